import Foundation

/// A SQLite database in WAL mode, with one writer and a pool of readers, none of them on the main actor.
///
/// Creating one touches no file. The first read or write opens it and applies the migrations, and throws if that fails.
/// Several processes may use the same file at once. A write is on the disk when it returns.
public final class Database: Sendable {
    private struct Status {
        var isOpen = false
        var isDamaged = false
        var readerLoads: [Int]
        var dataVersion: Int64?
    }

    let changes = ChangeBroadcast()
    private let path: String
    private let writer: Lane
    private let readers: [Lane]
    private let status: Locked<Status>

    /// The database in `file`, which is created, with its folder, if need be.
    public convenience init(file: URL, migrations: [Migration]) {
        self.init(path: file.path, folder: file.deletingLastPathComponent(), migrations: migrations)
    }

    /// A database that lives only as long as this object: for tests and previews.
    public static func inMemory(migrations: [Migration]) -> Database {
        Database(path: ":memory:", folder: nil, migrations: migrations)
    }

    private init(path: String, folder: URL?, migrations: [Migration]) {
        self.path = path
        writer = Lane { try Connection.openWriter(path: path, folder: folder, migrations: migrations) }
        readers = (0..<(folder == nil ? 0 : 4)).map { _ in Lane { try Connection(path: path) } }
        status = Locked(Status(readerLoads: readers.map { _ in 0 }))
    }

    /// Opens the file and applies the migrations now, rather than at the first read or write.
    public func open() async throws {
        guard !status.withLock({ $0.isOpen }) else { return }
        try await noteOtherProcesses()
        status.withLock { $0.isOpen = true }
    }

    /// Lets go of the file, as before deleting it, once the jobs under way have ended. A later job opens it again.
    public func close() async {
        status.withLock { $0.isOpen = false }
        for lane in readers + [writer] { await lane.close() }
    }

    /// Runs `body` on a snapshot that no write disturbs. Reads run beside each other and beside a write.
    public func read<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws -> Value {
        try await open()
        guard !readers.isEmpty else { return try await writer.run { try $0.transaction(writing: false, body) } }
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

    /// Runs `body` in a transaction, which commits if it returns and rolls back if it throws. Writes run one by one.
    ///
    /// Cancelling the task does not stop a write. Once SQLite has reported damage, every write throws.
    @discardableResult
    public func write<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws -> Value {
        try await writer.run { [self] connection in
            guard !status.withLock({ $0.isDamaged }) else { throw DatabaseError(.damaged, path: path) }
            defer { noteDamage(on: connection) }
            let value = try connection.transaction(writing: true, body)
            changes.announce(connection.changedTables)
            return value
        }
    }

    /// Announces a commit by another process. Only the writer can tell: to a reader, our own writer is another too.
    func noteOtherProcesses() async throws {
        try await writer.run { [self] connection in
            let version = try connection.fetchOne("PRAGMA data_version") { $0.int64(0) }
            let hasChanged = status.withLock { status in
                defer { status.dataVersion = version }
                return status.dataVersion != nil && status.dataVersion != version
            }
            if hasChanged { changes.announce(.all) }
        }
    }

    /// Whether there is a file that another process could write.
    var isShared: Bool { !readers.isEmpty }

    private func noteDamage(on connection: Connection) {
        if connection.hasSeenDamage { status.withLock { $0.isDamaged = true } }
    }
}
