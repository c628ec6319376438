import HeadlinesFeeds
import HeadlinesMarkup
import HeadlinesNewsAPI
import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// NewsAPI's lists: top headlines by country and category, and its own search.
package final class News: ArticleSource {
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
            source: .numbered(size: nil) { [self] in try await page($0, of: list) },
            store: PageStore(save: { [self] in try store($0, of: list, in: $1) }))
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

    struct Item: Decodable {
        let id: Int64
        let rank: Int64
        let isUnread: Bool
    }

    /// In the list's order.
    static func items(in list: List, _ db: Connection) throws -> [Item] {
        try db.fetchAll(
            Item.self,
            """
            SELECT id, rank, readAt IS NULL AS isUnread FROM tandemListItems CROSS JOIN articles ON id = item
            WHERE list = \(list.name) AND mutedBy IS NULL ORDER BY position
            """)
    }

    func isDue(for request: RefreshRequest) -> Bool { request.scope == nil }

    /// The pager knows whether the list is still fresh.
    func refresh(_ request: RefreshRequest, progress: @escaping ProgressHandler) async throws -> RefreshReport {
        var report = RefreshReport()
        guard case .news(let list) = request.target else { return report }
        do {
            if try await pager(for: list).refresh(force: request.mode == .forced) { report.updatedCount = 1 }
        } catch let failure as SyncFailure where failure.reason != .storage {
            report.failures = [NamedFailure(name: "NewsAPI", failure: failure)]
        }
        return report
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
            // A page in mid-list can be short, and the total can overcount, in which case an empty page is the end.
            let isLast = page.total.map { $0 <= number * Self.pageSize } ?? (page.sentCount < Self.pageSize)
            return page.isCapped
                ? .capped
                : Page(page.articles.map(Arrival.init), sentCount: page.sentCount, end: isLast ? .complete : nil)
        } catch let error as NewsAPIError {
            let failure = SyncFailure(error.kind.reason, message: error.description)
            let problem = Problem(failure, address: "NewsAPI")
            try await database.write { [now = now()] in try Health.record(problem, of: .news, now: now, in: $0) }
            throw failure
        }
    }

    private func store(_ arrivals: [Arrival], of list: List, in db: Connection) throws -> [Int64] {
        // Its address is what lets pictures come from a NewsAPI server on a private host.
        let url = baseURL.map { "\($0.scheme ?? "https")://\($0.server)" } ?? ""
        let feedID = try db.fetchOne(Int64.self, "SELECT id FROM feeds WHERE kind = 'news'") ?? 0
        try db.execute("UPDATE feeds SET url = \(url) WHERE id = \(feedID) AND url != \(url)")
        try Health.recordSuccess(of: .news, wait: 0, now: now(), in: db)
        var intake = try Intake(db, now: now())
        switch list {
        case .search:
            // The user looked for these, and did not subscribe to them. So they are stored as read, and expire as such.
            let outcome = try intake.merge(arrivals, into: feedID, asRead: true, byLinkAlone: true)
            try db.execute("INSERT INTO searchFinds SELECT id FROM articles WHERE id IN \(set: outcome.newIDs)")
            return outcome.ids
        case .top:
            let ids = try intake.merge(arrivals, into: feedID, byLinkAlone: true).ids
            let found = try db.fetchAll(
                Int64.self, "DELETE FROM searchFinds WHERE articleID IN \(set: ids) RETURNING articleID")
            try db.execute("UPDATE articles SET readAt = NULL WHERE id IN \(set: found) AND mutedBy IS NULL")
            return ids
        }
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
