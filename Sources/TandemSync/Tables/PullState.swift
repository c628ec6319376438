import TandemDatabase
import TandemEssentials

extension Migration {
    static let pullStates = Migration(
        "tandemSyncedTables",
        sql: """
            CREATE TABLE tandemSyncedTables (
                name TEXT PRIMARY KEY, newestChange REAL, nextMark REAL, mark REAL, pulledAt REAL, passedAt REAL
            ) WITHOUT ROWID
            """)
}

/// How far a synced table has been pulled.
struct PullState: Codable, Sendable {
    let name: String
    /// The latest change met in any page, by the server's clock.
    var newestChange: Date?
    /// What ``newestChange`` was after the first page of the walk under way. A later one would not be safe, since a
    /// row of an early page may change before a row of a late one does.
    var nextMark: Date?
    /// Every change before this is stored.
    var mark: Date?
    /// When a pull last ended, by this device's clock.
    var pulledAt: Date?
    /// When a pass over the whole list last ended.
    var passedAt: Date?

    /// What to ask for changes since. It overlaps, as a server may count whole seconds and leave out the first.
    var since: Date? { mark?.addingTimeInterval(-1) }

    static func of(_ table: String, in db: Connection) throws -> PullState {
        try db.fetchOne(PullState.self, "SELECT * FROM tandemSyncedTables WHERE name = \(table)")
            ?? PullState(name: table)
    }

    static func update(_ table: String, in db: Connection, _ change: (inout PullState) -> Void) throws {
        var state = try of(table, in: db)
        change(&state)
        try db.upsert([state], into: "tandemSyncedTables", key: "name")
    }
}

/// How much a pull is to do.
struct PullRequest: Sendable {
    enum Urgency {
        case ifStale
        /// The user has asked.
        case now
        case wholePass
    }

    let urgency: Urgency
    let freshness: Freshness
    let wholePassFreshness: Freshness
}
