import HeadlinesSyncService
import TandemEssentials
import TandemHTTP

/// Talks to a self-hosted reader over the Fever API, which cannot change subscriptions.
package struct FeverClient: SyncService {
    package static let id = "fever"
    package static let name = "Fever"
    package static let pageSize = 50

    /// Where Miniflux and Coldsweat have it, and where FreshRSS does in its two layouts.
    private static let usualPaths = ["fever/", "api/fever.php", "p/api/fever.php"]

    let login: ServerLogin
    private var http: HTTPClient

    package init(http: HTTPClient, login: ServerLogin) {
        self.login = login
        self.http = http
        self.http.baseURL = login.endpoint
    }

    package static func signIn(http: HTTPClient, address: String, user: String, password: Secret) async throws
        -> ServerLogin
    {
        let finder = EndpointFinder(api: name, usualPaths: usualPaths, pathWord: "fever")
        let endpoint = try await finder.endpoint(for: address) { try await probe($0, http: http) }
        let key = Secret(MD5.hex(of: "\(user.trimmed):\(password.reveal())"))
        let login = ServerLogin(endpoint: endpoint, key: key)
        let _: Reply.Status = try await FeverClient(http: http, login: login).ask([:])
        return login
    }

    /// The address that answered, so that later requests, which carry the key, meet no redirect.
    private static func probe(_ url: URL, http: HTTPClient) async throws -> URL? {
        let request = HTTPRequest(.post, url: url.appending(queryItems: [URLQueryItem(name: "api", value: "")]))
        let response = try await http.send(request)
        guard (try? response.json(Reply.Status.self)) != nil else { return nil }
        var parts = URLComponents(url: response.url ?? url, resolvingAgainstBaseURL: true)
        parts?.query = nil
        return parts?.url
    }

    package func feeds() async throws -> [RemoteFeed] {
        // Not every server answers two questions in one request.
        let groups: Reply.Groups = try await ask(["groups": ""])
        let feeds: Reply.Feeds = try await ask(["feeds": ""])
        let folders = groups.foldersByFeed
        func name(_ sent: String?) -> String? { sent.map { login.restoringSigns(in: $0, "&<>'\"^?\\/,;") } }
        return feeds.feeds.map { feed in
            RemoteFeed(
                id: feed.id.value, title: name(login.plainText(feed.title.nonEmptyText)), url: feed.url.nonEmptyText,
                siteURL: feed.siteURL.nonEmptyText, folder: name(folders[feed.id.value]))
        }
    }

    package func listing() async throws -> Listing {
        let unread = try await unreadIDs()
        let saved: Reply.Saved = try await ask(["saved_item_ids": ""])
        return Listing(unread: unread, starred: saved.ids.values)
    }

    package func items(after id: Int64) async throws -> [RemoteItem] {
        guard id < 1 else { return try await page(after: id) }
        // Given 0, Miniflux sends any 50 items.
        return try await items(withIDs: [1]) + page(after: 1)
    }

    /// Coldsweat answers with any 50 items above `id` rather than the lowest, so paging on from its answer would skip
    /// some. A sample of the IDs that a full page leaves out shows this, and the page is then made up by ID. The sample
    /// can miss where IDs are sparse, though not an item that is unread or saved, since those are listed too.
    private func page(after id: Int64) async throws -> [RemoteItem] {
        let page = try await items(["items": "", "since_id": String(id)]).filter { $0.id > id }
        guard page.count >= Self.pageSize, let last = page.last?.id else { return page }
        let sent = Set(page.map(\.id))
        let step = Int((last - id) / Int64(Self.pageSize)) + 1
        let sample = stride(from: id + 1, to: last, by: step).compactMap { start in
            (start..<last).first { !sent.contains($0) }
        }
        if try await items(withIDs: sample).isEmpty { return page }

        for start in stride(from: id + 1, through: last, by: Self.pageSize) {
            let found = try await items(withIDs: Array((start...last).prefix(Self.pageSize)))
            if !found.isEmpty { return found }
        }
        return page
    }

    package func items(withIDs ids: [Int64]) async throws -> [RemoteItem] {
        var found: [RemoteItem] = []
        for page in Set(ids).sorted().pages(of: Self.pageSize) {
            let list = page.map(String.init).joined(separator: ",")
            found += try await items(["items": "", "with_ids": list]).filter { page.contains($0.id) }
        }
        return found
    }

    func unreadIDs() async throws -> Set<Int64> {
        let unread: Reply.Unread = try await ask(["unread_item_ids": ""])
        return unread.ids.values
    }

    private func items(_ query: KeyValuePairs<String, String?>) async throws -> [RemoteItem] {
        let reply: Reply.Items = try await ask(query)
        return reply.items.compactMap(\.value).map(item).sorted { $0.id < $1.id }
    }

    private func item(_ sent: Reply.Item) -> RemoteItem {
        let content = login.content(
            title: sent.title.nonEmptyText, author: sent.author.nonEmptyText, url: sent.url.nonEmptyText,
            html: sent.html.nonEmptyText, seconds: sent.created?.value?.value)
        return RemoteItem(
            id: sent.id.value, feedID: sent.feed.value, content: content, isRead: sent.isRead?.value?.value == 1,
            isStarred: sent.isSaved?.value?.value == 1)
    }

    func ask<Answer: Decodable & Sendable>(
        _ query: KeyValuePairs<String, String?>, fields: KeyValuePairs<String, String?> = [:],
        isSafeToRepeat: Bool = true
    ) async throws -> Answer {
        let form = HTTPBody.form(pairs: [("api_key", login.key.reveal())] + fields.map { ($0.key, $0.value) })
        var request = Endpoint<Answer>(.post, "", query: query, body: form) { response in
            guard try response.json(Reply.Status.self).isAuthorized else {
                throw SyncError.wrongPassword(api: Self.name)
            }
            return try response.json()
        }
        request.query.insert(("api", ""), at: 0)
        // Fever posts even its questions. This field lets them be retried, and share a connection.
        if isSafeToRepeat { request.headers["Idempotency-Key"] = UUID().uuidString }
        do {
            return try await http.send(request)
        } catch let error as HTTPError {
            throw SyncError.explaining(error, api: Self.name, at: login.endpoint)
        }
    }
}
