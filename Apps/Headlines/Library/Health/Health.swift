import TandemDatabase
import TandemEssentials

/// How a source stands: one row of `health`. A source with no row has never been asked.
struct Health: Equatable, Sendable {
    enum Subject: Equatable, Sendable {
        case feed(Int64)
        case account
        case news
        /// The device's own connection, so that its faults are charged to no source.
        case device

        var key: String {
            switch self {
            case .feed(let id): "feed/\(id)"
            case .account: "account"
            case .news: "news"
            case .device: "device"
            }
        }
    }

    /// Joins each row of `feeds` to its own health, or else to that of the account or of NewsAPI.
    static let joinedToFeeds: SQL = "LEFT JOIN health ON subject = iif(kind = 'own', 'feed/' || feeds.id, kind)"
    /// The columns that `init(_:from:)` reads.
    static let columns: SQL = "reason, address, status, detail, failures, dueAt, updatedAt"

    /// Nil if the last attempt went well.
    var problem: Problem?
    /// How many attempts in a row have failed.
    var failures = 0
    /// When it is next fetched by itself. Nil for at once.
    var dueAt: Date?
    /// When it last answered well.
    var updatedAt: Date?

    static func fetch(_ subject: Subject, _ db: Connection) throws -> Health {
        try db.fetchOne("SELECT \(columns) FROM health WHERE subject = \(subject.key)") { Health($0, from: 0) }
            ?? Health()
    }

    /// A server has answered well, which also shows that the device is connected.
    static func recordSuccess(of subject: Subject, wait: TimeInterval, now: Date, in db: Connection) throws {
        try db.execute("REPLACE INTO health (subject, dueAt, updatedAt) VALUES (\(subject.key), \(now + wait), \(now))")
        if subject != .news { try forget(.device, in: db) }
    }

    static func record(_ problem: Problem, of subject: Subject, now: Date, in db: Connection) throws {
        let old = try fetch(subject, db)
        let wait = Schedule.wait(after: problem, of: subject, inARow: old.failures + 1)
        try db.execute(
            """
            REPLACE INTO health (subject, \(columns))
            VALUES (\(subject.key), \(problem.reason), \(problem.address), \(problem.status), \(problem.detail),
                \(old.failures + 1), \(max(now + wait, problem.retryAt ?? now)), \(old.updatedAt))
            """)
    }

    /// Has the next refresh fetch it. Its problem stays until then.
    static func makeDue(_ subject: Subject, in db: Connection) throws {
        try db.execute("UPDATE health SET dueAt = NULL WHERE subject = \(subject.key)")
    }

    /// Forgets its problem, if it has one, and makes it due then.
    static func clearProblem(of subject: Subject, in db: Connection) throws {
        try db.execute(
            "UPDATE health SET reason = NULL, failures = 0, dueAt = NULL WHERE subject = \(subject.key) AND reason NOTNULL"
        )
    }

    /// Takes back each first failure to answer that has yet to be retried, now that the device proves to be offline.
    static func forgiveLatestSilences(now: Date, in db: Connection) throws {
        try db.execute(
            """
            UPDATE health SET reason = NULL, failures = 0, dueAt = NULL
            WHERE reason IN ('unreachable', 'timedOut') AND failures = 1 AND dueAt > \(now) AND subject NOT IN ('device', 'news')
            """)
    }

    static func forget(_ subject: Subject, in db: Connection) throws {
        try db.execute("DELETE FROM health WHERE subject = \(subject.key)")
    }
}

extension Health {
    init(_ row: SQLRow, from first: Int) {
        problem = row.optionalString(first).map { name in
            Problem(
                reason: Problem.Reason(rawValue: name) ?? .refused, address: row.string(first + 1),
                status: row.isNull(first + 2) ? nil : row.int(first + 2), detail: row.optionalString(first + 3))
        }
        failures = row.int(first + 4)
        dueAt = row.isNull(first + 5) ? nil : row.date(first + 5)
        updatedAt = row.isNull(first + 6) ? nil : row.date(first + 6)
    }
}
