import TandemHTTP

struct Memo: Codable, Equatable, Identifiable, Sendable {
    let id: String
    var text: String
}

/// Stands for a generated client.
enum Office {
    struct Renewal: Decodable { let accessToken: Secret }

    static let memosTable = "CREATE TABLE memos (id TEXT PRIMARY KEY, text TEXT NOT NULL)"

    static func renew(refreshToken: Secret) -> Endpoint<Renewal> {
        Endpoint(.post, "renew", body: .json(["token": refreshToken.reveal()]))
    }

    static func listMemos(page: Int = 1) -> Endpoint<[Memo]> { Endpoint(.get, "memos", query: ["page": String(page)]) }
    static func getMemo(id: String) -> Endpoint<Memo> { Endpoint(.get, "memos/\(id)") }
    static func putMemo(_ memo: Memo) -> Endpoint<Void> { Endpoint(.put, "memos/\(memo.id)", body: .json(memo)) }
    static func putMemos(_ memos: [Memo]) -> Endpoint<Void> { Endpoint(.put, "memos", body: .json(memos)) }
}
