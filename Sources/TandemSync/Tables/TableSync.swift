import TandemDatabase
import TandemEssentials

/// Keeps the synced tables of one database in step with their server. Their edits share one queue.
///
///     let sync = TableSync(database: database)
///     let tickets = sync.table(ticketServer)
///     let comments = sync.table(commentServer, childOf: tickets)
///     Task { await sync.keepSending() }
///
/// Make one for a database, and declare its tables before anything is sent. Several processes may each have their own.
public final class TableSync: Sendable {
    static let outboxName = "syncedTables"

    /// Where the tables are.
    public let database: Database
    let outbox: Outbox<RowEdit>
    private let pulls: Turns
    private let freshness: Freshness
    private let wholePassFreshness: Freshness
    private let links = Locked<[any AnyTableLink]>([])

    /// Creates a sync with no tables. It touches neither the database nor the network.
    ///
    /// - Parameters:
    ///   - database: Has a `Migration.syncedTable` for each table.
    ///   - freshness: Whether a refresh that is not forced pulls at all.
    ///   - wholePass: Whether a pull may ask only for changes. Deletions are found by a pass over the whole list.
    ///   - clock: Times the waits between attempts.
    ///   - now: The time of day.
    public init(
        database: Database, freshness: Freshness = .minutes(1), wholePass: Freshness = .minutes(60),
        clock: any Clock<Duration> = ContinuousClock(), now: @escaping @Sendable () -> Date = { Date() }
    ) {
        var outbox = Outbox<RowEdit>(database: database, name: Self.outboxName, clock: clock, now: now)
        outbox.turns = Turns(lockFileInExistingFolder: database.lockFile(for: "sending"))
        outbox.patience = .independent
        outbox.laterEditsReplace = false
        self.outbox = outbox
        self.database = database
        self.freshness = freshness
        wholePassFreshness = wholePass
        pulls = Turns(lockFileInExistingFolder: database.lockFile(for: "pulling"))
    }

    // MARK: Tables

    /// Declares the table of a record's type, given its endpoints.
    public func table<Record>(_ server: TableServer<Record>) -> SyncedTable<Record> { table(server, parent: nil) }

    /// Declares a table whose rows each belong to a row of `parent`, wait for it to be sent, and go when it goes.
    public func table<Record>(_ server: TableServer<Record>, childOf parent: SyncedTable<some SyncedRecord>)
        -> SyncedTable<Record>
    {
        table(server, parent: parent.rows)
    }

    private func table<Record>(_ server: TableServer<Record>, parent: RowStore?) -> SyncedTable<Record> {
        let rows = RowStore(
            name: Record.tableName, searchedColumns: Record.searchedColumns, parent: parent, queue: outbox.table)
        let link = TableLink(rows: rows, server: server.handlingMarkers, outbox: outbox)
        links.withLock { $0.append(link) }
        return SyncedTable(sync: self, link: link)
    }

    func links(under parent: String) -> [any AnyTableLink] { allLinks.filter { $0.rows.parentName == parent } }

    private var allLinks: [any AnyTableLink] { links.withLock { $0 } }

    private func link(for name: RowName) -> (any AnyTableLink)? { allLinks.first { $0.rows.name == name.table } }

    // MARK: Sending and pulling

    /// Sends edits as they are made, by any process, until the task is cancelled. It backs off as an ``Outbox`` does.
    public func keepSending() async {
        // The lock file needs the database's folder. If that cannot be made, each pass fails and is tried again.
        try? await database.open()
        await outbox.keepSending(by: courier)
    }

    /// Sends what it can now. An edit that fails holds back only the later edits of its row, and a row's children.
    ///
    /// - Throws: `CancellationError`, or an error of the database. A failure to send is in the report.
    @discardableResult
    public func send() async throws -> OutboxReport {
        try await database.open()
        var report = try await outbox.send(by: courier)
        // A lost reply is settled by the next pass, so only two in a row that send nothing end the work.
        var fruitlessPasses = report.sent == 0 ? 1 : 0
        while let failure = report.failure, failure.mayPassAtOnce, fruitlessPasses < 2 {
            let earlier = report
            report = try await outbox.send(by: courier)
            fruitlessPasses = report.sent == 0 ? fruitlessPasses + 1 : 0
            report.sent += earlier.sent
            report.refused = earlier.refused + report.refused
        }
        return report
    }

    /// Pulls the server's changes unless the tables are fresh, and wakes ``keepSending()``. It is what a list calls.
    ///
    /// With `force` it sends first, and always pulls.
    ///
    /// - Throws: ``SyncFailure`` or `CancellationError`. The pages before a failure stay stored.
    @Sendable public func refresh(force: Bool = false) async throws {
        try await SyncFailure.classifying(now: outbox.now) {
            if force { try await send() }
            await outbox.retryNow()
            try await pull(force ? .now : .ifStale)
        }
    }

    /// Sends what waits, and then passes over the whole of each table, which also finds what has been deleted.
    ///
    /// - Throws: ``SyncFailure`` if the pull fails, or `CancellationError`. A failure to send is in the report.
    @discardableResult
    public func syncAll() async throws -> OutboxReport {
        try await SyncFailure.classifying(now: outbox.now) {
            let report = try await send()
            try await pull(.wholePass)
            return report
        }
    }

    private func pull(_ urgency: PullRequest.Urgency) async throws {
        let request = PullRequest(urgency: urgency, freshness: freshness, wholePassFreshness: wholePassFreshness)
        try await database.open()
        try await pulls.take {
            for link in allLinks { try await link.pull(request) }
        }
    }

    package var waitingForTurnCount: Int {
        get async { await outbox.waitingForTurnCount }
    }

    private var courier: Courier<RowEdit> {
        Courier(deliver: { [self] entry in
            guard let link = link(for: RowName(thing: entry.thing)) else {
                return Delivery(.refused("It was made by another version of the app, which had a table for it."))
            }
            return try await link.deliver(entry)
        })
    }

    // MARK: What is waiting

    /// The edits that are waiting, refused or uncertain, oldest first, live.
    public var edits: LiveQuery<[WaitingEdit]> {
        database.observe { [self] db in
            try outbox.table.rows(in: db).map(PendingEdit.init).map { pending in
                let rows = link(for: pending.name)?.rows
                let values = try rows?.shownValues(of: pending.name.id, in: db)
                return WaitingEdit(
                    pending, row: values ?? [:], parentID: try rows?.row(pending.name.id, in: db)?.parentID)
            }
        }
    }

    /// How many ``edits`` there are, live.
    public var editCount: LiveQuery<Int> { database.observe { [outbox] in try outbox.table.count(in: $0) } }

    /// Queues a refused or uncertain edit again, and cuts short the wait of ``keepSending()``.
    ///
    /// An uncertain creation is then sent without looking, and a change replaces whatever it clashed with.
    ///
    /// - Throws: ``NoSuchRow`` while the row, or a new row's parent, is gone from the server.
    public func retry(_ id: WaitingEdit.ID) async throws {
        try await withEdit(id) { rows, pending, db in try rows?.retry(pending, in: db) }
        await outbox.retryNow()
    }

    /// Forgets an edit, and undoes it here. With a creation go its row and its children. One that is being sent may
    /// still arrive.
    public func discard(_ id: WaitingEdit.ID) async throws {
        try await withEdit(id) { [outbox] rows, pending, db in
            try rows?.discard(pending, in: db)
            try outbox.table.remove(positions: [id], in: db)
        }
    }

    private func withEdit(
        _ id: WaitingEdit.ID, _ body: @escaping @Sendable (RowStore?, PendingEdit, Connection) throws -> Void
    ) async throws {
        try await database.write { [self] db in
            for pending in try outbox.table.rows(where: "position = \(id)", in: db).map(PendingEdit.init) {
                try body(link(for: pending.name)?.rows, pending, db)
            }
        }
    }
}

extension SyncFailure {
    fileprivate var mayPassAtOnce: Bool { [.offline, .server, .malformed].contains(reason) }
}
