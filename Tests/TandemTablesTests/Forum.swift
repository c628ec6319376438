import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting

struct Post: SyncedRecord {
    static let tableName = "posts"
    static let searchedColumns = ["title", "body"]

    var title = ""
    var body = ""
}

struct Reply: SyncedRecord {
    static let tableName = "replies"

    var body = ""
}

/// A small app on an ordinary REST API, with a choice of the mistakes that such apps make.
struct Forum {
    enum Rule: CaseIterable { case marker, find, askUser }

    enum Bug: CaseIterable {
        case trustsIdempotencyKey, neverFindsCreation, sendsWholeRow, failureCountsAsSent, replyHasOldValue,
            childUnderWrongParent, shortPageEndsList, refusesOnServerError
    }

    typealias Row = TableSimulation.Server.Row

    static let migrations: [Migration] = [
        .syncedTable("posts", columns: "title TEXT NOT NULL, body TEXT NOT NULL"),
        .syncedTable("replies", columns: "body TEXT NOT NULL"),
    ]

    var rule = Rule.marker
    var settlesClashes = false
    var bug: Bug?

    var simulation: TableSimulation {
        TableSimulation(
            migrations: Self.migrations,
            table: .init(blank: Post(), fields: ["title": \.title, "body": \.body], server: posts),
            children: .init(blank: Reply(), fields: ["body": \.body], server: replies), api: Self.answer)
    }

    @Sendable func posts(_ http: HTTPClient) -> TableServer<Post> {
        var server = endpoints("posts", http, body: \.body) { Post(title: $0["title"] ?? "", body: $0["body"] ?? "") }
        server.update = { change in
            var texts = ["title": change[\.title], "body": change[\.body]].compactMapValues(\.self)
            if bug == .sendsWholeRow { texts = try Self.texts(of: change.value) }
            return try await update(change.address, texts, http) {
                Post(title: $0["title"] ?? "", body: $0["body"] ?? "")
            }
        }
        if settlesClashes { server.settleClash = { _ in throw EditRefused("Someone else changed it.") } }
        return server
    }

    @Sendable func replies(_ http: HTTPClient) -> TableServer<Reply> {
        var server = endpoints("replies", http, body: \.body) { Reply(body: $0["body"] ?? "") }
        server.update = {
            try await update($0.address, Self.texts(of: $0.value), http) { Reply(body: $0["body"] ?? "") }
        }
        server.listChildren = { post in
            let rows = try await http.send(Endpoint<[Row]>(.get, "rows/\(post.id)/replies"))
            return rows.map { Self.row($0, Reply(body: $0.texts["body"] ?? "")) }
        }
        return server
    }

    private func endpoints<Record>(
        _ list: String, _ http: HTTPClient, body: WritableKeyPath<Record, String> & Sendable,
        record: @escaping @Sendable ([String: String]) -> Record
    ) -> TableServer<Record> {
        let row: @Sendable (Row) -> ServerRow<Record> = { Self.row($0, record($0.texts)) }
        var server = TableServer<Record>()
        server.list = { since in
            .numbered(size: 100) { page in
                let query: KeyValuePairs = ["page": "\(page)", "since": since.map { "\($0.timeIntervalSince1970)" }]
                let rows = try await http.send(Endpoint<[Row]>(.get, "\(list)", query: query))
                return Page(rows.map(row), end: bug == .shortPageEndsList ? .complete : nil)
            }
        }
        server.read = { row(try await http.send(Endpoint<Row>(.get, "rows/\($0.id)"))) }
        server.delete = { try await http.send(Endpoint<Void>(.delete, "rows/\($0.id)")) }
        server.create = { new in
            let texts = try Self.texts(of: new.value)
            let parent = bug == .childUnderWrongParent && list == "replies" ? "1" : new.parent.id
            return row(try await http.send(Endpoint<Row>(.post, "rows", query: ["parent": parent], body: .json(texts))))
        }
        switch (bug, rule) {
        case (.trustsIdempotencyKey, _): server.lostCreation = .repeatKey
        case (.neverFindsCreation, _): server.lostCreation = .match { _, _ in false }
        case (_, .marker): server.lostCreation = .marker(in: body)
        case (_, .askUser): server.lostCreation = .askUser
        case (_, .find):
            server.lostCreation = .find { new in
                let start = String(new.value[keyPath: body].prefix { $0 != "." })
                return try await http.send(Endpoint<[Row]>(.get, "search", query: ["q": start + "."])).first.map(row)
            }
        }
        return server
    }

    private func update<Record>(
        _ address: RowAddress, _ texts: [String: String], _ http: HTTPClient, record: ([String: String]) -> Record
    ) async throws -> ServerRow<Record>? {
        let before = bug == .replyHasOldValue ? try await http.send(Endpoint<Row>(.get, "rows/\(address.id)")) : nil
        do {
            let after = try await http.send(Endpoint<Row>(.patch, "rows/\(address.id)", body: .json(texts)))
            return Self.row(after, record((before ?? after).texts))
        } catch is HTTPError where bug == .failureCountsAsSent {
            return nil
        } catch is HTTPError where bug == .refusesOnServerError {
            throw EditRefused("It failed.")
        }
    }

    private static func row<Record>(_ row: Row, _ value: Record) -> ServerRow<Record> {
        ServerRow(id: "\(row.id)", parentID: row.parentID.map(String.init), changedAt: row.changedAt, value: value)
    }

    private static func texts(of record: some Encodable) throws -> [String: String] {
        try JSONDecoder().decode([String: String].self, from: JSONEncoder().encode(record))
    }

    @Sendable static func answer(_ request: HTTPRequest, _ server: inout TableSimulation.Server) throws -> HTTPResponse
    {
        let path = request.url.path().split(separator: "/")
        let id = path.dropFirst().first.flatMap { Int($0) } ?? 0
        let page = request.query("page").flatMap { Int($0) } ?? 1
        let since = request.query("since").flatMap { Double($0) }.map(Date.init(timeIntervalSince1970:))
        let texts = try request.body.map { try JSONDecoder().decode([String: String].self, from: $0) } ?? [:]
        switch (request.method, path.last) {
        case (.post, _): return try .json(server.create(texts, under: request.query("parent").flatMap { Int($0) }))
        case (.patch, _): return try .json(server.update(id, texts))
        case (.delete, _):
            try server.delete(id)
            return HTTPResponse(status: 204)
        case (_, "search"):
            let all = server.rows() + server.children()
            return try .json(all.filter { $0.texts["body"]?.hasPrefix(request.query("q") ?? "") == true })
        case (_, "posts"): return try .json(server.page(page, of: server.rows(since: since)))
        case (_, "replies") where path.count == 1:
            return try .json(server.page(page, of: server.children(since: since)))
        case (_, "replies"): return try .json(server.children(of: id))
        default: return try .json(server.row(id))
        }
    }
}
