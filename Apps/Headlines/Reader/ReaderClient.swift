import HeadlinesFeeds
import HeadlinesMarkup
import HeadlinesSyncService
import TandemEssentials
import TandemHTTP

/// Talks to Miniflux or FreshRSS over the Google Reader API.
package struct ReaderClient: FeedEditingService {
    package static let id = "reader"
    package static let name = "Google Reader"
    package static let pageSize = 250

    let wire: Wire

    package init(http: HTTPClient, login: ServerLogin) { wire = Wire(http: http, login: login) }

    package static func signIn(http: HTTPClient, address: String, user: String, password: Secret) async throws
        -> ServerLogin
    {
        try await Wire.signIn(http: http, address: address, user: user, password: password)
    }

    package func feeds() async throws -> [RemoteFeed] {
        let reply: Reply.Subscriptions = try await wire.get("subscription/list")
        return reply.subscriptions.compactMap { feed in
            guard let id = Stream.feedID(of: feed.id) else { return nil }
            return RemoteFeed(
                id: id, title: wire.login.plainText(feed.title), url: feed.url, siteURL: feed.htmlUrl?.trimmedOrNil,
                folder: feed.categories?.first?.label)
        }
    }

    /// Asking only for what is newer than last time would miss an old article that Miniflux has just fetched.
    package func listing() async throws -> Listing {
        let unread = try await unreadIDs()
        let starred = try await ids(in: Stream.starred)
        return Listing(unread: unread, starred: starred, all: try await ids(in: Stream.readingList))
    }

    package func items(after id: Int64) async throws -> [RemoteItem] { [] }

    package func items(withIDs ids: [Int64]) async throws -> [RemoteItem] {
        var found: [RemoteItem] = []
        for page in Set(ids).sorted().pages(of: Self.pageSize) {
            let asked = Set(page)
            found += try await pageOfItems(page).filter { asked.contains($0.id) }
        }
        return found
    }

    func unreadIDs() async throws -> Set<Int64> { try await ids(in: Stream.readingList, excluding: Stream.read) }

    /// Both servers lose IDs between pages, so this asks for all at once, and pages only if the server insists.
    private func ids(in stream: String, excluding excluded: String? = nil) async throws -> Set<Int64> {
        var ids: Set<Int64> = []
        var continuation: String?
        repeat {
            let page: Reply.IDs = try await wire.get(
                "stream/items/ids", ["s": stream, "xt": excluded, "n": "1000000", "c": continuation])
            let countBefore = ids.count
            ids.formUnion(page.values)
            continuation = ids.count > countBefore ? page.continuation?.text?.trimmedOrNil : nil
        } while continuation != nil
        return ids
    }

    /// Miniflux 2.2.6 answers with an error of its own if it has none of the items. That is told from a failure by
    /// asking again with one that it has.
    private func pageOfItems(_ ids: [Int64]) async throws -> [RemoteItem] {
        do {
            return try await contents(of: ids)
        } catch let error as HTTPError where (try? error.response?.json(Reply.Failure.self)) != nil {
            let known: Reply.IDs = try await wire.get("stream/items/ids", ["s": Stream.readingList, "n": "1"])
            guard let anchor = known.values.first else { return [] }
            return try await contents(of: ids + [anchor])
        }
    }

    private func contents(of ids: [Int64]) async throws -> [RemoteItem] {
        let response = try await wire.post("stream/items/contents", Stream.fields(for: ids), isSafeToRepeat: true)
        return try response.json(Reply.Contents.self).items.compactMap(\.value).compactMap(item)
    }

    private func item(_ sent: Reply.Item) -> RemoteItem? {
        guard let id = Stream.itemID(of: sent.id), let feedID = Stream.feedID(of: sent.origin.streamId) else {
            return nil
        }
        let html = sent.summary?.content ?? sent.content?.content
        var content = wire.login.content(
            title: sent.title, author: sent.author, url: (sent.canonical?.first ?? sent.alternate?.first)?.href,
            html: html, seconds: sent.published?.text.flatMap { Int64($0) })
        for file in sent.enclosure?.compactMap(\.value) ?? [] {
            guard let url = (file.href ?? file.url).flatMap({ WebAddress.resolve($0, against: nil) }) else { continue }
            if file.type?.hasPrefix("image") == true { content.imageURL = content.imageURL ?? url }
            // FreshRSS has put it in the body already.
            let isInBody = [url, HTMLText.escape(url)].contains { html?.contains($0) == true }
            if !isInBody { content.enclosures.append(Enclosure(url: url, type: file.type)) }
        }
        return RemoteItem(
            id: id, feedID: feedID, content: content, isRead: Stream.isAmong(Stream.read, sent.categories),
            isStarred: Stream.isAmong(Stream.starred, sent.categories))
    }
}
