import Foundation
import HeadlinesFeeds
import HeadlinesMarkup
import HeadlinesNewsAPI
import TandemDatabase
import TandemHTTP
import TandemSync

/// NewsAPI's lists: top headlines by country and category, and its own search.
package final class News: Sendable {
    package enum List: Hashable, Sendable {
        case top(country: String, category: String)
        case search(String)

        fileprivate var name: String {
            switch self {
            case .top(let country, let category): "top/\(country)/\(category)"
            case .search(let words): "search/\(words)"
            }
        }
    }

    /// The categories of top headlines, the broadest first.
    package static let categories = NewsAPIClient.categories

    package let key: NewsKey
    private static let feedID: Int64 = 1
    private static let pageSize = 20
    private let database: Database
    private let http: HTTPClient
    private let baseURL: URL?
    private let now: @Sendable () -> Date

    init(_ setup: Library.Setup, database: Database, http: HTTPClient) {
        key = NewsKey(setup.newsKey, store: setup.remembersNewsKey ? setup.secrets : nil)
        self.database = database
        self.http = http
        baseURL = setup.newsURL
        now = setup.now
    }

    /// The free plan allows 100 requests a day, so a list is fresh for 30 minutes.
    package func pager(for list: List) -> Pager {
        Pager(
            list.name, in: database, policy: .accumulate, freshness: .minutes(30), now: now,
            source: .numbered(size: Self.pageSize) { [self] in try await page($0, of: list) },
            store: PageStore(save: { [self] in try store($0, in: $1) }))
    }

    /// The articles of a pager's list, in the server's order.
    package func window(of pager: Pager) -> Window<Int64, Article> {
        pager.window { clause, db in
            try db.fetchAll(
                """
                SELECT \(Article.columns), position
                FROM tandemListItems CROSS JOIN articles ON articles.id = item CROSS JOIN feeds ON feeds.id = feedID
                WHERE mutedBy IS NULL AND \(clause)
                """
            ) { ($0.int64(Article.columnCount), Article($0)) }
        }
    }

    /// In the list's order, beginning after the article `start` and going round.
    package static func unreadIDs(in list: List, after start: Int64? = nil, _ db: Connection) throws -> [Int64] {
        try db.fetchAll(
            Int64.self,
            """
            SELECT id FROM tandemListItems CROSS JOIN articles ON id = item
            WHERE list = \(list.name) AND readAt IS NULL
            ORDER BY position <= (SELECT position FROM tandemListItems WHERE list = \(list.name) AND item = \(start)),
                position
            """)
    }

    /// Whether the last request failed for want of a connection.
    package static func isUnreachable(_ db: Connection) throws -> Bool {
        try db.fetchOne(Bool.self, "SELECT isUnreachable FROM feeds WHERE id = \(feedID)") ?? false
    }

    private func page(_ number: Int, of list: List) async throws -> Page<Arrival> {
        guard let key = try await key.current else { throw SyncFailure(.unauthorized, message: NewsKey.howToGetOne) }
        let client = NewsAPIClient(http: http, baseURL: baseURL, key: key, now: now)
        do {
            let page =
                switch list {
                case .top(let country, let category):
                    try await client.topHeadlines(
                        country: country, category: category, page: number, pageSize: Self.pageSize)
                case .search(let words):
                    try await client.everything(query: words, page: number, pageSize: Self.pageSize)
                }
            // The total can overcount, so it only ever saves a request: a short page ends the list too.
            let isLast = page.total.map { $0 <= number * Self.pageSize } == true
            return page.isCapped
                ? .capped
                : Page(page.articles.map(Arrival.init), sentCount: page.sentCount, end: isLast ? .complete : nil)
        } catch let error as NewsAPIError {
            try await database.write { try Self.setUnreachable(error.kind == .offline, in: $0) }
            throw SyncFailure(error.kind.reason, message: error.description)
        }
    }

    private func store(_ arrivals: [Arrival], in db: Connection) throws -> [Int64] {
        // Its address is what lets pictures come from a NewsAPI server on a private host.
        let url = baseURL.map { "\($0.scheme ?? "https")://\($0.server)" } ?? ""
        try db.execute("UPDATE feeds SET url = \(url) WHERE id = \(Self.feedID) AND url != \(url)")
        try Self.setUnreachable(false, in: db)
        var intake = try Intake(db, now: now())
        return try intake.merge(arrivals, into: Self.feedID, byLinkAlone: true).ids
    }

    private static func setUnreachable(_ value: Bool, in db: Connection) throws {
        try db.execute("UPDATE feeds SET isUnreachable = \(value) WHERE id = \(feedID) AND isUnreachable != \(value)")
    }
}

extension Arrival {
    /// NewsAPI has no IDs, but an article there keeps its link, so that alone is its identity.
    fileprivate init(_ article: NewsArticle) {
        let url = article.url?.absoluteString
        var paragraphs = [article.summary, article.content].compactMap { $0.map(HTMLText.plain) }
        // The content is the first 200 characters of the text, which the summary often repeats.
        if paragraphs.count == 2, paragraphs[1].hasPrefix(paragraphs[0].prefix(60)) {
            paragraphs.remove(at: paragraphs[0].count > paragraphs[1].count ? 1 : 0)
        }
        var item = FeedItem(
            title: HTMLText.line(fromPossibleHTML: article.title), url: url,
            author: article.author.map(HTMLText.line(fromPossibleHTML:)), published: article.published)
        item.summaryHTML = article.summary
        item.contentHTML = paragraphs.map { "<p>\(HTMLText.escape($0))</p>" }.joined()
        item.imageURL = article.imageURL?.absoluteString
        self.init(item, feedURL: nil, source: article.source.map { HTMLText.line($0) }, isExcerpt: true)
        let link = url == nil ? Fingerprint.of(title + (source ?? "")) : identity.link
        identity = Identity(guid: 0, link: link, title: 0, date: 0, body: 0)
    }
}

extension NewsAPIError.Kind {
    fileprivate var reason: SyncFailure.Reason {
        switch self {
        case .unauthorized: .unauthorized
        case .rateLimited(let until): .rateLimited(until: until)
        case .planLimit, .server, .badRequest: .server
        case .malformed: .malformed
        case .offline: .offline
        }
    }
}
