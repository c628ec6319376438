import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// The feeds that Headlines fetches itself.
struct OwnFeeds: ArticleSource {
    let database: Database
    let fetcher: FeedFetcher
    let now: @Sendable () -> Date

    init(database: Database, network: Network, passwords: FeedPasswords, now: @escaping @Sendable () -> Date) {
        self.database = database
        self.now = now
        fetcher = FeedFetcher(http: network.politeHTTP, passwords: passwords, now: now)
    }

    func isDue(for request: RefreshRequest) async throws -> Bool {
        let query: SQL = "SELECT 1 \(selection(for: request))"
        return try await database.read { try $0.fetchOne(Int.self, query) } != nil
    }

    func refresh(_ request: RefreshRequest, progress: @escaping ProgressHandler) async throws -> RefreshReport {
        let (due, pauses) = try await database.read { db in
            (try dueFeeds(for: request, db), try PoliteTransport.pauses(at: now(), db))
        }
        var pass = RefreshPass(of: self, feeds: due, pauses: pauses)
        return try await pass.run(progress: progress)
    }

    private func selection(for request: RefreshRequest) -> SQL {
        """
        FROM feeds \(Health.joinedToFeeds)
        WHERE kind = 'own' AND isSubscribed AND reason IS NOT 'gone' AND \(request.scope?.feedCondition ?? "0")
            AND \(Schedule.isDue(in: request.mode, at: now())) AND (NOT hasEnded OR \(request.mode == .forced))
        """
    }

    private func dueFeeds(for request: RefreshRequest, _ db: Connection) throws -> [DueFeed] {
        let query: SQL = "SELECT \(DueFeed.columns) \(selection(for: request)) ORDER BY coalesce(failures, 0), id"
        return try db.fetchAll(query, read: DueFeed.init).compactMap { $0 }
    }

    /// The feed that answered well most lately, of those on other hosts than these.
    func witness(besides hosts: Set<String>) async throws -> DueFeed? {
        let query: SQL = """
            SELECT \(DueFeed.columns) FROM feeds \(Health.joinedToFeeds)
            WHERE kind = 'own' AND isSubscribed AND reason IS NULL AND updatedAt NOTNULL ORDER BY updatedAt DESC
            """
        let working = try await database.read { try $0.fetchAll(query, read: DueFeed.init) }
        return working.compactMap { $0 }.first { !hosts.contains($0.url.server) }
    }
}

/// A feed as it stood before a fetch.
struct DueFeed: Sendable {
    let id: Int64
    let url: URL
    let title: String
    let user: String?
    let terms: FeedFetch.Terms
    let fingerprint: Int64?

    fileprivate static let columns: SQL =
        "id, url, coalesce(customTitle, title, url), user, etag, lastModified, lifetime, fingerprint"

    fileprivate init?(_ row: SQLRow) {
        guard let url = URL(address: row.string(1)) else { return nil }
        id = row.int64(0)
        self.url = url
        title = row.string(2)
        user = row.optionalString(3)
        let validators = Validators(etag: row.optionalString(4), lastModified: row.optionalString(5))
        terms = FeedFetch.Terms(validators: validators, lifetime: row.isNull(6) ? nil : row.double(6))
        fingerprint = row.isNull(7) ? nil : row.int64(7)
    }

    /// False if the user has given it another address since, so that what the old one answers must not count.
    func hasSameAddress(in db: Connection) throws -> Bool {
        try db.fetchOne(String.self, "SELECT url FROM feeds WHERE id = \(id)").flatMap { URL(address: $0) } == url
    }
}

extension ArticleQuery.Scope {
    /// What holds of the rows of `feeds` that are in scope.
    var feedCondition: SQL {
        switch self {
        case .everything: "1"
        case .feed(let id): "id = \(id)"
        case .folder(let name): "folder = \(name)"
        }
    }
}
