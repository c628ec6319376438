import TandemDatabase
import TandemEssentials
import TandemHTTP

/// A durable queue of the user's edits, which go to the server in order and at least once.
///
///     try await database.write { db in
///         try db.execute("UPDATE notes SET text = \(note.text) WHERE id = \(note.id)")
///         try outbox.enqueue(note, for: "note/\(note.id)", in: db)
///     }
///
/// A later edit replaces an earlier one to the same thing, so an edit must carry the whole state wanted for its thing.
/// If both must arrive, name a different thing for each. The database needs `Migration.outbox`.
public struct Outbox<Edit: Codable & Sendable>: Sendable {
    let database: Database
    let table: OutboxTable
    var turns: Turns
    let alarm: Alarm
    let now: @Sendable () -> Date
    var patience = Patience.ordered
    /// False if each edit holds only a part of its thing's state, so that all must arrive.
    var laterEditsReplace = true
    var defaults: [String: JSONValue] = [:]

    /// Creates an outbox. Make one and share it: copies act as one.
    ///
    /// - Parameters:
    ///   - database: Where the edits wait, beside the data that they change.
    ///   - name: Tells the outboxes of one database apart.
    ///   - lockFile: Where several processes share the database, a file beside it by which they take turns to send.
    ///   - clock: Times the waits between attempts.
    ///   - now: The time of day, for a server that names a time to come back.
    public init(
        database: Database, name: String = "edits", lockFile: URL? = nil,
        clock: any Clock<Duration> = ContinuousClock(), now: @escaping @Sendable () -> Date = Date.init
    ) {
        self.database = database
        table = OutboxTable(name: name)
        turns = Turns(lockFile: lockFile)
        alarm = Alarm(clock: clock)
        self.now = now
    }

    // MARK: Editing

    /// Puts an edit at the end of the queue, in the transaction that applies it locally.
    public func enqueue(_ edit: Edit, for thing: String, in db: Connection) throws {
        try table.replace(with: JSONEncoder().encode(edit), for: thing, after: nil, in: db)
    }

    /// Queues an edit that is not sent while `prerequisite` has an edit waiting or refused, as a comment needs its post.
    public func enqueue(_ edit: Edit, for thing: String, after prerequisite: String, in db: Connection) throws {
        try table.replace(with: JSONEncoder().encode(edit), for: thing, after: prerequisite, in: db)
    }

    /// Forgets the edits to `thing`, as when it is no more. One that is being sent may still arrive.
    public func withdraw(_ thing: String, in db: Connection) throws { try table.remove(thing: thing, in: db) }

    /// Whether an edit to `thing` that is still here may have reached the server.
    package func mayHaveSent(_ thing: String, in db: Connection) throws -> Bool {
        try table.rows(for: [thing], in: db).contains(where: \.wasAttempted)
    }

    /// Forgets every edit, waiting or refused, as on signing out.
    public func removeAll(in db: Connection) throws { try table.removeAll(in: db) }

    // MARK: Pulling

    /// Runs a pull, from its request to its write, while no edit is being sent by any process.
    ///
    /// Every edit that the reply may lack is then still waiting when the reply is stored. So a pull that leaves the
    /// waiting things alone undoes nothing. Do not send from inside `pull`: it would wait for itself.
    public func whileNotSending<Value>(
        isolation: isolated (any Actor)? = #isolation, _ pull: () async throws -> Value
    ) async throws -> Value {
        try await turns.take(pull)
    }

    /// ``whileNotSending(isolation:_:)`` as a value, for a pager or a repository.
    var turn: Turn { Turn(turns: turns) }

    /// How many tasks wait for another's request to end, by which a test knows that they have come to rest.
    package var waitingForTurnCount: Int {
        get async { await turns.waitingCount }
    }

    /// The things that have an edit waiting, as the right side of `IN` or `NOT IN`.
    public var waitingThings: SQL { table.waitingThings }

    /// Those of `things` that have an edit waiting.
    public func waiting(among things: some Sequence<String>, in db: Connection) throws -> Set<String> {
        try table.waiting(among: Array(things), in: db)
    }

    // MARK: Showing

    /// The waiting count and the refused edits, live.
    public var status: LiveQuery<OutboxStatus> { database.observe { try status(in: $0) } }

    /// The waiting count and the refused edits, as part of a larger query.
    public func status(in db: Connection) throws -> OutboxStatus { try table.status(in: db) }

    /// Forgets the refused edit to `thing`, or all refused edits.
    public func dismissRefused(for thing: String? = nil) async throws {
        try await database.write { try table.removeRefused(for: thing, in: $0) }
    }

    /// Queues the refused edit to `thing` again, if there is one.
    public func retryRefused(for thing: String) async throws {
        try await database.write { try table.requeueRefused(for: thing, in: $0) }
    }
}
