import TandemDatabase
import TandemEssentials

extension Migration {
    /// Creates the table that every ``Outbox`` of a database shares.
    public static let outbox = Migration(
        "tandem.outbox.1",
        sql: """
            CREATE TABLE tandemOutbox (
                position INTEGER PRIMARY KEY AUTOINCREMENT,
                outbox TEXT NOT NULL,
                thing TEXT NOT NULL,
                idempotencyKey TEXT NOT NULL,
                edit BLOB NOT NULL,
                wasAttempted INTEGER NOT NULL DEFAULT 0,
                refusal TEXT
            );
            CREATE INDEX tandemOutboxByThing ON tandemOutbox (outbox, thing, refusal);
            CREATE INDEX tandemOutboxInOrder ON tandemOutbox (outbox, refusal, position);
            """
    ).followed(by: outboxAttempts)

    private static let outboxAttempts = Migration(
        "tandem.outbox.2",
        sql: """
            ALTER TABLE tandemOutbox ADD COLUMN prerequisite TEXT;
            ALTER TABLE tandemOutbox ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
            ALTER TABLE tandemOutbox ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
            ALTER TABLE tandemOutbox ADD COLUMN lastError TEXT;
            ALTER TABLE tandemOutbox ADD COLUMN isUncertain INTEGER NOT NULL DEFAULT 0;
            UPDATE tandemOutbox SET attempts = wasAttempted;
            """)
}

/// The rows of one outbox. A row waits while its `refusal` is NULL.
struct OutboxTable: Sendable {
    struct Row: Decodable, Sendable {
        let position: Int64
        let thing: String
        let idempotencyKey: String
        let edit: Data
        /// Whether it may have reached the server.
        let wasAttempted: Bool
        let refusal: String?
        let attempts: Int
        /// How many attempts in a row have failed in a way that may be this edit's own.
        let failures: Int
        let lastError: String?
        /// Whether nobody knows if the server applied it, and sending it again could do so twice.
        let isUncertain: Bool
    }

    let name: String

    var waitingThings: SQL { "(SELECT thing FROM tandemOutbox WHERE outbox = \(name) AND refusal IS NULL)" }

    // MARK: Queueing

    /// An attempted edit may still be on its way, and could land on top of its successor. So it is not replaced: it
    /// is repeated until the server answers, after which the server knows its key.
    func replace(with edit: Data, for thing: String, after prerequisite: String?, in db: Connection) throws {
        try db.execute(
            """
            DELETE FROM tandemOutbox
            WHERE outbox = \(name) AND thing = \(thing) AND (NOT wasAttempted OR refusal IS NOT NULL)
            """)
        try append(edit, for: thing, after: prerequisite, in: db)
    }

    func append(_ edit: Data, for thing: String, after prerequisite: String?, in db: Connection) throws {
        try db.execute(
            """
            INSERT INTO tandemOutbox (outbox, thing, idempotencyKey, edit, prerequisite)
            VALUES (\(name), \(thing), \(UUID().uuidString), \(edit), \(prerequisite))
            """)
    }

    /// Moves the refused edit to `thing` to the end of the queue.
    func requeueRefused(for thing: String, in db: Connection) throws {
        let query: SQL = """
            SELECT edit, prerequisite FROM tandemOutbox
            WHERE outbox = \(name) AND thing = \(thing) AND refusal IS NOT NULL
            """
        guard let refused = try db.fetchOne(query, read: { (edit: $0.data(0), prerequisite: $0.optionalString(1)) })
        else { return }
        try replace(with: refused.edit, for: thing, after: refused.prerequisite, in: db)
    }

    /// Lets a refused edit wait again in its old place. If the server may have it, it keeps its key.
    func revive(_ position: Int64, in db: Connection) throws {
        try db.execute(
            """
            UPDATE tandemOutbox
            SET idempotencyKey = iif(isUncertain, idempotencyKey, \(UUID().uuidString)), refusal = NULL,
                wasAttempted = 0, attempts = 0, failures = 0, lastError = NULL, isUncertain = 0
            WHERE outbox = \(name) AND position = \(position) AND refusal IS NOT NULL
            """)
    }

    func setEdit(_ edit: Data, at position: Int64, in db: Connection) throws {
        try db.execute("UPDATE tandemOutbox SET edit = \(edit) WHERE position = \(position)")
    }

    func moveEdits(of thing: String, to other: String, in db: Connection) throws {
        try db.execute("UPDATE tandemOutbox SET thing = \(other) WHERE outbox = \(name) AND thing = \(thing)")
    }

    // MARK: Sending

    /// The oldest rows that may go now, other than those of the `passed` things.
    func oldest(_ count: Int, passing passed: Set<String> = [], in db: Connection) throws -> [Row] {
        try db.fetchAll(
            Row.self,
            """
            SELECT * FROM tandemOutbox AS own INDEXED BY tandemOutboxInOrder
            WHERE outbox = \(name) AND refusal IS NULL AND thing NOT IN \(set: passed) AND NOT EXISTS (
                SELECT 1 FROM tandemOutbox INDEXED BY tandemOutboxByThing
                WHERE outbox = own.outbox AND thing = own.prerequisite AND thing <> own.thing)
            ORDER BY position LIMIT \(count)
            """)
    }

    /// The oldest row that may go now, as it was before this attempt.
    func claimNext(passing passed: Set<String>, in db: Connection) throws -> Row? {
        let rows = try oldest(1, passing: passed, in: db)
        try noteAttempt(of: rows, in: db)
        return rows.first
    }

    func noteAttempt(of rows: [Row], in db: Connection) throws {
        try db.execute(
            """
            UPDATE tandemOutbox SET wasAttempted = 1, attempts = attempts + 1
            WHERE position IN \(set: rows.map(\.position))
            """)
    }

    func noteFailure(of row: Row, message: String, failures: Int, reach: Reach, in db: Connection) throws {
        try db.execute(
            """
            UPDATE tandemOutbox
            SET lastError = \(message), failures = \(failures), wasAttempted = \(row.wasAttempted || reach != .neverSent),
                isUncertain = isUncertain OR \(reach == .mayHaveCreated)
            WHERE position = \(row.position)
            """)
    }

    /// Whether the row was still there.
    @discardableResult
    func refuse(_ row: Row, reason: String, isUncertain: Bool = false, in db: Connection) throws -> Bool {
        let update: SQL = """
            UPDATE tandemOutbox SET refusal = \(reason), isUncertain = \(isUncertain) WHERE position = \(row.position)
            """
        return try db.execute(update) > 0
    }

    func rewrite(_ row: Row, as edit: Data, in db: Connection) throws {
        try db.execute(
            """
            UPDATE tandemOutbox
            SET edit = \(edit), idempotencyKey = \(UUID().uuidString), wasAttempted = 0, attempts = 0, isUncertain = 0
            WHERE position = \(row.position)
            """)
    }

    // MARK: Removing

    func remove(positions: [Int64], in db: Connection) throws {
        try db.execute("DELETE FROM tandemOutbox WHERE position IN \(set: positions) AND +outbox = \(name)")
    }

    /// Removes the row if the user has edited the same thing since, which makes its fate moot.
    func removeIfSuperseded(_ row: Row, in db: Connection) throws {
        try db.execute(
            """
            DELETE FROM tandemOutbox WHERE position = \(row.position) AND EXISTS (
                SELECT 1 FROM tandemOutbox
                WHERE outbox = \(name) AND thing = \(row.thing) AND position > \(row.position))
            """)
    }

    func removeRefused(for thing: String?, in db: Connection) throws {
        let which: SQL = thing.map { "AND thing = \($0)" } ?? ""
        try db.execute("DELETE FROM tandemOutbox WHERE outbox = \(name) AND refusal IS NOT NULL \(which)")
    }

    func remove(thing: String, in db: Connection) throws {
        try db.execute("DELETE FROM tandemOutbox WHERE outbox = \(name) AND thing = \(thing)")
    }

    func removeAll(in db: Connection) throws { try db.execute("DELETE FROM tandemOutbox WHERE outbox = \(name)") }

    // MARK: Reading

    /// The rows that meet `condition`, waiting or refused, oldest first.
    func rows(where condition: SQL = "1", in db: Connection) throws -> [Row] {
        try db.fetchAll(
            Row.self, "SELECT * FROM tandemOutbox WHERE outbox = \(name) AND \(condition) ORDER BY position")
    }

    func rows(for things: [String], in db: Connection) throws -> [Row] {
        try db.fetchAll(
            Row.self,
            """
            SELECT * FROM tandemOutbox INDEXED BY tandemOutboxByThing
            WHERE outbox = \(name) AND thing IN \(set: things) ORDER BY position
            """)
    }

    func count(in db: Connection) throws -> Int {
        try db.fetchOne(Int.self, "SELECT count(*) FROM tandemOutbox WHERE outbox = \(name)") ?? 0
    }

    func waiting(among things: [String], in db: Connection) throws -> Set<String> {
        let query: SQL = """
            SELECT thing FROM tandemOutbox INDEXED BY tandemOutboxByThing
            WHERE outbox = \(name) AND thing IN \(set: things) AND refusal IS NULL
            """
        return Set(try db.fetchAll(query) { $0.string(0) })
    }

    func status(in db: Connection) throws -> OutboxStatus {
        let count: SQL = """
            SELECT count(DISTINCT thing) FROM tandemOutbox INDEXED BY tandemOutboxByThing
            WHERE outbox = \(name) AND refusal IS NULL
            """
        let refused: SQL = """
            SELECT thing, refusal FROM tandemOutbox INDEXED BY tandemOutboxInOrder
            WHERE outbox = \(name) AND refusal IS NOT NULL ORDER BY position
            """
        return OutboxStatus(
            waiting: try db.fetchOne(count) { $0.int(0) } ?? 0,
            refused: try db.fetchAll(refused) { OutboxStatus.Refusal(thing: $0.string(0), reason: $0.string(1)) })
    }
}
