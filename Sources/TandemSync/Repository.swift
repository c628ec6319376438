import TandemDatabase
import TandemEssentials

extension Migration {
    /// The table in which a ``Repository`` notes when it last fetched. Put it among the app's migrations.
    public static let tandemRepositories = Migration(
        "tandemRepositories",
        sql: """
            CREATE TABLE tandemFetches (
                repository TEXT NOT NULL, key TEXT NOT NULL, fetchedAt REAL NOT NULL, PRIMARY KEY (repository, key)
            ) WITHOUT ROWID
            """)
}

/// A stored value, and how bringing it up to date stands.
public struct Resource<Value: Equatable & Sendable>: Equatable, Sendable {
    /// What the database holds.
    public let value: Value
    /// Whether this observation's fetch is under way.
    public let isRefreshing: Bool
    /// Why that fetch failed. It is cleared when a later one succeeds.
    public let failure: SyncFailure?
}

/// Serves values from the database, and keeps them fresh from a server. It needs `Migration.tandemRepositories`.
///
///     let profiles = Repository(
///         "profiles", in: database, freshness: .minutes(10),
///         fetch: { (id: Int) in try await client.send(API.profile(id)) },
///         store: { _, profile, db in try db.upsert([profile], into: "profiles") },
///         load: { id, db in try db.fetchOne(Profile.self, "SELECT * FROM profiles WHERE id = \(id)") })
///
/// A key's description is stored, so it must be stable, differ for each key and hold no secret.
public struct Repository<Key: Hashable & Sendable & CustomStringConvertible, Value: Equatable & Sendable>: Sendable {
    private struct Stored: Equatable {
        let value: Value
        let fetchedAt: Date?
    }

    var turn = Turn()
    let fetches = SharedWork<Key, Void>()
    private let name: String
    private let database: Database
    private let freshness: Freshness
    private let now: @Sendable () -> Date
    private let fetchAndStore: @Sendable (Key) async throws -> Void
    private let load: @Sendable (Key, Connection) throws -> Value

    /// Creates a repository. Copies of it share their fetches.
    ///
    /// - Parameters:
    ///   - name: Tells its keys from those of other repositories in the database.
    ///   - database: Where the values live.
    ///   - freshness: Whether a refresh fetches at all.
    ///   - now: The time.
    ///   - fetch: Asks the server.
    ///   - store: Writes the reply, in the transaction that notes the time of the fetch.
    ///   - load: Reads what is stored.
    public init<Reply: Sendable>(
        _ name: String, in database: Database, freshness: Freshness,
        now: @escaping @Sendable () -> Date = { Date() }, fetch: @escaping @Sendable (Key) async throws -> Reply,
        store: @escaping @Sendable (Key, Reply, Connection) throws -> Void,
        load: @escaping @Sendable (Key, Connection) throws -> Value
    ) {
        self.name = name
        self.database = database
        self.freshness = freshness
        self.now = now
        self.load = load
        fetchAndStore = { key in
            let reply = try await fetch(key)
            try Task.checkCancellation()
            try await database.write { db in
                try store(key, reply, db)
                try db.execute("INSERT OR REPLACE INTO tandemFetches VALUES (\(name), \(key.description), \(now()))")
            }
        }
    }

    /// When `key` was last fetched with success.
    func refreshedAt(_ key: Key) async throws -> Date? { try await database.read { try fetchedAt(key, $0) } }

    /// Fetches and stores `key` unless it is fresh, and returns whether it did. Equal requests share one fetch.
    ///
    /// - Throws: ``SyncFailure`` or `CancellationError`.
    @discardableResult
    public func refresh(_ key: Key, force: Bool = false) async throws -> Bool {
        try await SyncFailure.classifying(now: now) {
            let fetchedAt = try await refreshedAt(key)
            guard force || freshness.isStale(fetchedAt: fetchedAt, now: now()) else { return false }
            try await fetches.value(for: key) { try await turn.take { try await fetchAndStore(key) } }
            return true
        }
    }

    /// Yields the stored value at once, refreshes it if it is stale, and then yields each resource that differs.
    ///
    /// A failed fetch keeps the value and adds the reason. The stream throws only if the database cannot be read.
    public func observe(_ key: Key, force: Bool = false) -> AsyncThrowingStream<Resource<Value>, any Error> {
        AsyncThrowingStream(bufferingPolicy: .bufferingNewest(16)) { continuation in
            let task = Task {
                do {
                    try await follow(key, force: force) { continuation.yield($0) }
                    continuation.finish()
                } catch {
                    continuation.finish(throwing: error)
                }
            }
            continuation.onTermination = { _ in task.cancel() }
        }
    }

    private func follow(_ key: Key, force: Bool, yield: @escaping @Sendable (Resource<Value>) -> Void) async throws {
        let query = database.observe { Stored(value: try load(key, $0), fetchedAt: try fetchedAt(key, $0)) }
        let first = try await query.current
        var failure: SyncFailure?
        if force || freshness.isStale(fetchedAt: first.fetchedAt, now: now()) {
            yield(Resource(value: first.value, isRefreshing: true, failure: nil))
            failure = try await withThrowingTaskGroup(of: Void.self) { group in
                // The user's own edits show while the server is slow.
                group.addTask {
                    var shown = first
                    for try await stored in query where stored != shown && stored.fetchedAt == first.fetchedAt {
                        shown = stored
                        yield(Resource(value: stored.value, isRefreshing: true, failure: nil))
                    }
                }
                defer { group.cancelAll() }
                do {
                    try await refresh(key, force: force)
                    return nil
                } catch let failure as SyncFailure {
                    return failure
                }
            }
        }
        var shown: Resource<Value>?
        for try await stored in query {
            if stored.fetchedAt != first.fetchedAt { failure = nil }
            let resource = Resource(value: stored.value, isRefreshing: false, failure: failure)
            if resource != shown { yield(resource) }
            shown = resource
        }
    }

    private func fetchedAt(_ key: Key, _ db: Connection) throws -> Date? {
        try db.fetchOne(
            Date.self, "SELECT fetchedAt FROM tandemFetches WHERE repository = \(name) AND key = \(key.description)")
    }
}
