import Foundation
import TandemHTTP

/// Talks to a self-hosted reader over the Fever API. Every method throws ``FeverError`` or `CancellationError`.
package struct FeverClient: Sendable {
    /// A change to one item.
    package enum Mark: String, Codable, Sendable {
        case read, unread, saved, unsaved
    }

    /// The most items that a server sends at once.
    package static let pageSize = 50

    /// The address of the API. Save it with the account.
    package let endpoint: URL
    /// What proves the sign-in. Save it in a secret store; the password is not needed again.
    package let key: Secret
    private var http: HTTPClient

    /// Creates a client for an account that has signed in before.
    package init(http: HTTPClient, endpoint: URL, key: Secret) {
        self.endpoint = endpoint
        self.key = key
        self.http = http
        self.http.baseURL = endpoint
    }

    /// Finds the API from the server's address as a user would type it, and checks the user name and password.
    package static func signIn(
        http: HTTPClient, address: String, user: String, password: Secret
    ) async throws -> FeverClient {
        let endpoint = try await EndpointFinder(http: http).endpoint(for: address)
        let key = Secret(MD5.hex(of: "\(user.trimmingCharacters(in: .whitespaces)):\(password.reveal())"))
        let client = FeverClient(http: http, endpoint: endpoint, key: key)
        let _: Reply.Status = try await client.ask([:])
        return client
    }

    /// The subscriptions, each with its folder.
    package func feeds() async throws -> [FeverFeed] {
        // Not every server answers two questions in one request.
        let groups: Reply.Groups = try await ask(["groups": ""])
        let feeds: Reply.Feeds = try await ask(["feeds": ""])
        let folders = groups.foldersByFeed
        return feeds.feeds.map { FeverFeed($0, folder: folders[$0.id.value]) }
    }

    /// The next page of items whose IDs are above `id`, lowest first. None means that there are no more.
    ///
    /// Coldsweat answers with any 50 of them rather than the lowest, so paging on from its answer would skip items.
    /// A sample of the IDs that a full page leaves out shows this, and the page is then made up by ID. The sample can
    /// miss where IDs are sparse, so also ask for the unread and saved items that never arrived.
    package func items(since id: Int64) async throws -> [FeverItem] {
        let id = max(0, id)
        let page = try await items(["items": "", "since_id": String(id)]).filter { $0.id > id }
        guard page.count >= Self.pageSize, let last = page.last?.id else { return page }
        let sent = Set(page.map(\.id))
        let sample = stride(from: id + 1, to: last, by: Int((last - id) / Int64(Self.pageSize)) + 1).compactMap {
            ($0..<last).first { !sent.contains($0) }
        }
        if try await items(withIDs: sample).isEmpty { return page }

        for start in stride(from: id + 1, through: last, by: Self.pageSize) {
            let found = try await items(withIDs: (start...last).prefix(Self.pageSize))
            if !found.isEmpty { return found }
        }
        return page
    }

    /// Those of the items that the server still has, in as many requests as it takes.
    package func items(withIDs ids: some Sequence<Int64>) async throws -> [FeverItem] {
        let ids = Set(ids).sorted()
        var found: [FeverItem] = []
        for start in stride(from: 0, to: ids.count, by: Self.pageSize) {
            let batch = ids[start...].prefix(Self.pageSize)
            let list = batch.map(String.init).joined(separator: ",")
            found += try await items(["items": "", "with_ids": list]).filter { batch.contains($0.id) }
        }
        return found
    }

    /// The IDs of all unread items.
    package func unreadIDs() async throws -> Set<Int64> {
        try await (ask(["unread_item_ids": ""]) as Reply.Unread).ids.values
    }

    /// The IDs of all saved items.
    package func savedIDs() async throws -> Set<Int64> {
        try await (ask(["saved_item_ids": ""]) as Reply.Saved).ids.values
    }

    /// Marks an item. Doing so twice is harmless.
    package func mark(_ id: Int64, as mark: Mark) async throws {
        // A server may treat both of these as a toggle, so that a repeat would undo the first.
        let mayToggle = mark == .saved || mark == .unsaved
        if mayToggle {
            guard let item = try await items(withIDs: [id]).first else { throw FeverError.itemGone }
            guard item.isSaved != (mark == .saved) else { return }
        }
        let form = HTTPBody.form(["api_key": key.reveal(), "mark": "item", "as": mark.rawValue, "id": String(id)])
        do {
            let _: Reply.Status = try await ask([:], form: form, isSafeToRepeat: !mayToggle)
        } catch FeverError.request(let error) where error.response?.status == 404 {
            // A proxy also says 404 while the server behind it is down.
            throw try await items(withIDs: [id]).isEmpty ? FeverError.itemGone : FeverError.request(error)
        }
    }

    private func items(_ query: KeyValuePairs<String, String?>) async throws -> [FeverItem] {
        try await (ask(query) as Reply.Items).items.compactMap { $0.value.map(FeverItem.init) }.sorted { $0.id < $1.id }
    }

    private func ask<Answer: Decodable & Sendable>(
        _ query: KeyValuePairs<String, String?>, form: HTTPBody? = nil, isSafeToRepeat: Bool = true
    ) async throws -> Answer {
        var request = Endpoint<Answer>(.post, "", query: query, body: form ?? .form(["api_key": key.reveal()])) {
            guard try $0.json(Reply.Status.self).isAuthorized else { throw FeverError.wrongPassword }
            return try $0.json()
        }
        request.query.insert(("api", ""), at: 0)
        // Fever posts even its questions. This field lets them be retried, and share a connection.
        if isSafeToRepeat { request.headers["Idempotency-Key"] = UUID().uuidString }
        do {
            return try await http.send(request)
        } catch let error as HTTPError {
            throw error.response?.status == 401 ? FeverError.wrongPassword : FeverError.request(error)
        }
    }
}
