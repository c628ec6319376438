import TandemEssentials

/// A SQLite database in WAL mode, with one writer and a pool of readers, none of them on the main actor.
///
/// Creating one touches no file. The first read or write opens it and applies the migrations, and throws if that fails.
/// Several processes may use the same file at once. A write is on the disk when it returns.
public final class Database: Sendable {
    enum Access {
        case closed
        case open
        /// The file could not be opened for writing, so reads open it by themselves.
        case readOnly
    }

    enum Health {
        case sound
        /// SQLite has reported damage, and rebuilding the derived tables has yet to be tried.
        case suspect
        case damaged
    }

    struct Status {
        var access = Access.closed
        var health = Health.sound
        var readerLoads: [Int]
        var dataVersion: Int64?
        /// Whether there has been a write since snapshots were last seen to.
        var owesSnapshot = false
    }

    let changes = ChangeBroadcast()
    /// Nil for a database in memory.
    let file: DatabaseFile?
    let writer: Lane
    let status: Locked<Status>
    /// Whether live queries look for commits by other processes.
    let isShared: Bool
    private let readers: [Lane]

    /// A file beside the database by which processes can take turns at a job. Nil if there is only one process.
    package func lockFile(for job: String) -> URL? {
        isShared ? file?.url.appendingPathExtension("\(job).lock") : nil
    }

    /// False on iOS and Android, where an app is one process, and true elsewhere.
    public static var isSharedByDefault: Bool {
        #if os(iOS) || os(Android)
            false
        #else
            true
        #endif
    }

    /// The database in `file`, which is created, with its folder, if need be.
    public convenience init(file: URL, migrations: [Migration]) {
        self.init(file: file, migrations: migrations, safeguards: Safeguards())
    }

    /// The database in `file`, which is created, with its folder, if need be.
    ///
    /// - Parameters:
    ///   - file: Where it lives.
    ///   - migrations: The history of its schema.
    ///   - safeguards: What snapshots hold, and how to recover from damage.
    ///   - isShared: Whether another process, such as an app extension, may write to it. Live queries then look for
    ///     its commits four times a second.
    ///   - seed: Adds the first rows of a new file, after all the migrations.
    public init(
        file: URL, migrations: [Migration], safeguards: Safeguards, isShared: Bool = isSharedByDefault,
        seed: @escaping @Sendable (Connection) throws -> Void = { _ in }
    ) {
        let file = DatabaseFile(
            url: file.followingLink, migrations: migrations.steps, safeguards: safeguards, seed: seed)
        self.file = file
        self.isShared = isShared
        writer = Lane(open: file.openWriter)
        readers = (0..<4).map { _ in Lane(open: file.openReader) }
        status = Locked(Status(readerLoads: readers.map { _ in 0 }))
    }

    /// A database that lives only as long as this object: for tests and previews.
    public static func inMemory(migrations: [Migration]) -> Database { Database(inMemoryWith: migrations) }

    private init(inMemoryWith migrations: [Migration]) {
        file = nil
        isShared = false
        writer = Lane {
            let connection = try Connection(":memory:", path: ":memory:")
            try connection.transaction(writing: true) { try $0.migrate(migrations.steps) }
            try connection.executeScript("PRAGMA foreign_keys = ON")
            return connection
        }
        readers = []
        status = Locked(Status(readerLoads: []))
    }

    // MARK: Opening and closing

    /// Opens the file and applies the migrations now, rather than at the first read or write.
    public func open() async throws {
        guard status.withLock({ $0.access }) != .open else { return }
        try await recoveringFromDamage {
            try await writer.run { [self] connection in
                try noteOtherProcesses(on: connection)
                status.withLock { $0.access = .open }
            }
        }
    }

    /// Lets go of the file, as before deleting it, once the jobs under way have ended. A later job opens it again.
    public func close() async {
        // It throws only if the database is shut down, and so closed already.
        try? await whileClosed {}
    }

    /// Closes the database for good, as a program must before it exits, and leaves its file whole by itself.
    ///
    /// Jobs under way get five seconds to end, and are then rolled back. Later ones throw `CancellationError`.
    public func shutDown() async {
        file?.patience.hurry()
        // This waits for the writes under way, which the snapshot must see.
        try? await writer.runWithoutOpening { _ in }
        await takeOwedSnapshot()
        try? await whileClosed(forGood: true) {}
    }

    /// Closes every connection, and runs `body` before any opens again.
    func whileClosed<Value: Sendable>(forGood: Bool = false, _ body: @escaping @Sendable () throws -> Value)
        async throws -> Value
    {
        try await writer.runWithoutOpening { [self] slot in
            try Lane.closing(readers[...], forGood: forGood) {
                // The last connection to close folds the log into the file, so that has to be the writer.
                if status.withLock({ $0.health }) != .sound { slot.connection?.hasSeenDamage = true }
                slot.close()
                slot.isShutDown = forGood
                status.withLock { $0.access = .closed }
                return try body()
            }
        }
    }

    // MARK: Reading and writing

    /// Runs `body` on a snapshot that no write disturbs. Reads run beside each other and beside a write.
    ///
    /// They also work on a full disk and in a read-only folder, one at a time.
    public func read<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws -> Value {
        if status.withLock({ $0.access }) == .closed {
            do {
                try await open()
            } catch let error as DatabaseError where error.preventsOnlyWriting && file?.url.exists == true {
                status.withLock { $0.access = .readOnly }
            }
        }
        return try await recoveringFromDamage {
            guard let file else { return try await writer.run { try $0.transaction(writing: false, body) } }
            let isReadOnly = status.withLock { $0.access == .readOnly }
            return isReadOnly ? try await readWithoutWriter(file, body) : try await readOnIdlestLane(body)
        }
    }

    /// Runs `body` in a transaction, which commits if it returns and rolls back if it throws. Writes run one by one.
    ///
    /// Cancelling the task does not stop a write. Once damage has been found that cannot be mended, every write throws.
    @discardableResult
    public func write<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws -> Value {
        try await recoveringFromDamage {
            try await writer.run { [self] connection in
                status.withLock { if $0.access == .readOnly { $0.access = .closed } }
                try requireNoKnownDamage(connection)
                defer { noteDamage(on: connection) }
                if file?.safeguards.shrinks == true { try connection.fitCacheToFile() }
                let value = try connection.transaction(writing: true, body)
                changes.announce(connection.changedTables)
                oweSnapshot()
                return value
            }
        }
    }

    private func readOnIdlestLane<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value)
        async throws -> Value
    {
        let lane = status.withLock { status in
            let idlest = status.readerLoads.indices.min { status.readerLoads[$0] < status.readerLoads[$1] } ?? 0
            status.readerLoads[idlest] += 1
            return idlest
        }
        defer { status.withLock { $0.readerLoads[lane] -= 1 } }
        return try await readers[lane].run { connection in
            defer { self.noteDamage(on: connection) }
            return try connection.transaction(writing: false, body)
        }
    }

    /// This takes the writer's lane, since a connection with no locks must not be open beside one that has them.
    private func readWithoutWriter<Value: Sendable>(
        _ file: DatabaseFile, _ body: @escaping @Sendable (Connection) throws -> Value
    ) async throws -> Value {
        try await writer.runWithoutOpening { slot in
            if let open = slot.connection ?? slot.upgradedCopy { return try open.transaction(writing: false, body) }
            try file.url.requireWholePages()
            let connection = try Connection.readOnly(file.url)
            if try !connection.pending(of: file.migrations).isEmpty {
                let copy = try connection.upgradedCopy(migrations: file.migrations)
                try copy.transaction(writing: true, file.safeguards.finishUpgrade)
                slot.upgradedCopy = copy
            }
            return try (slot.upgradedCopy ?? connection).transaction(writing: false, body)
        }
    }

    // MARK: Other processes

    /// Announces a commit by another process. Only the writer can tell: to a reader, our own writer is another too.
    func noteOtherProcesses() async throws {
        guard status.withLock({ $0.access }) != .readOnly else { return }
        // Looking must not open a closed database, whose file may have been deleted on purpose.
        try await writer.runWithoutOpening { [self] slot in try slot.connection.map(noteOtherProcesses) }
    }

    private func noteOtherProcesses(on connection: Connection) throws {
        let version = try connection.fetchOne("PRAGMA data_version") { $0.int64(0) }
        let hasChanged = status.withLock { status in
            defer { status.dataVersion = version }
            return status.dataVersion != nil && status.dataVersion != version
        }
        if hasChanged { changes.announce(.all) }
    }
}
