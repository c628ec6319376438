import Foundation
import TandemDatabase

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
            """)
}

/// The rows of one outbox. A row waits while its `refusal` is NULL.
struct OutboxTable: Sendable {
    struct Row: Sendable {
        let position: Int64
        let thing: String
        let idempotencyKey: String
        let edit: Data
    }

    let name: String

    var waitingThings: SQL { "(SELECT thing FROM tandemOutbox WHERE outbox = \(name) AND refusal IS NULL)" }

    /// An attempted edit may still be on its way, and could land on top of its successor. So it is not replaced: it
    /// is repeated until the server answers, after which the server knows its key.
    func append(_ edit: Data, for thing: String, in db: Connection) throws {
        try db.execute(
            """
            DELETE FROM tandemOutbox
            WHERE outbox = \(name) AND thing = \(thing) AND (NOT wasAttempted OR refusal IS NOT NULL)
            """)
        try db.execute(
            """
            INSERT INTO tandemOutbox (outbox, thing, idempotencyKey, edit)
            VALUES (\(name), \(thing), \(UUID().uuidString), \(edit))
            """)
    }

    /// The oldest waiting row, which counts as attempted from now on.
    func claimNext(in db: Connection) throws -> Row? {
        let rows = try oldest(1, in: db)
        try noteAttempt(of: rows, in: db)
        return rows.first
    }

    func oldest(_ count: Int, in db: Connection) throws -> [Row] {
        let query: SQL = """
            SELECT position, thing, idempotencyKey, edit FROM tandemOutbox
            WHERE outbox = \(name) AND refusal IS NULL ORDER BY position LIMIT \(count)
            """
        return try db.fetchAll(query) {
            Row(position: $0.int64(0), thing: $0.string(1), idempotencyKey: $0.string(2), edit: $0.data(3))
        }
    }

    func noteAttempt(of rows: [Row], in db: Connection) throws {
        try db.execute(
            "UPDATE tandemOutbox SET wasAttempted = 1 WHERE position IN \(set: rows.map(\.position)) AND NOT wasAttempted"
        )
    }

    func remove(_ rows: [Row], in db: Connection) throws {
        try db.execute("DELETE FROM tandemOutbox WHERE position IN \(set: rows.map(\.position))")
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

    /// Whether the row was still there.
    func refuse(_ row: Row, reason: String, in db: Connection) throws -> Bool {
        try db.execute("UPDATE tandemOutbox SET refusal = \(reason) WHERE position = \(row.position)") > 0
    }

    func rewrite(_ row: Row, as edit: Data, in db: Connection) throws {
        try db.execute(
            """
            UPDATE tandemOutbox SET edit = \(edit), idempotencyKey = \(UUID().uuidString), wasAttempted = 0
            WHERE position = \(row.position)
            """)
    }

    func refusedEdit(for thing: String, in db: Connection) throws -> Data? {
        try db.fetchOne(
            "SELECT edit FROM tandemOutbox WHERE outbox = \(name) AND thing = \(thing) AND refusal IS NOT NULL"
        ) { $0.data(0) }
    }

    func removeRefused(for thing: String?, in db: Connection) throws {
        let which: SQL = thing.map { "AND thing = \($0)" } ?? ""
        try db.execute("DELETE FROM tandemOutbox WHERE outbox = \(name) AND refusal IS NOT NULL \(which)")
    }

    func remove(thing: String, in db: Connection) throws {
        try db.execute("DELETE FROM tandemOutbox WHERE outbox = \(name) AND thing = \(thing)")
    }

    func removeAll(in db: Connection) throws { try db.execute("DELETE FROM tandemOutbox WHERE outbox = \(name)") }

    func waiting(among things: [String], in db: Connection) throws -> Set<String> {
        let query: SQL = """
            SELECT thing FROM tandemOutbox INDEXED BY tandemOutboxByThing
            WHERE outbox = \(name) AND thing IN \(set: things) AND refusal IS NULL
            """
        return Set(try db.fetchAll(query) { $0.string(0) })
    }

    func hasWaiting(in db: Connection) throws -> Bool {
        try db.fetchOne("SELECT EXISTS \(waitingThings)") { $0.bool(0) } ?? false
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
