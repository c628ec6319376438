import TandemEssentials

/// Creates, opens and upgrades a database's file.
///
/// Every opening takes the folder's lock, so none can begin on a file that is being created or replaced.
struct DatabaseFile: Sendable {
    let url: URL
    let migrations: [Migration]
    let safeguards: Safeguards
    let seed: @Sendable (Connection) throws -> Void
    let patience = Patience()

    var snapshots: Snapshots? { safeguards.snapshots.map { Snapshots(of: self, plan: $0) } }

    /// Opens the one connection that writes, and brings the schema up to date.
    func openWriter() throws -> Connection {
        try url.reportingFailure { try url.folder.create() }
        let connection = try whileLocked {
            if !url.exists { try create() }
            let connection = try connect()
            // This comes before anything that writes, so that a newer version's file stays as it is.
            _ = try connection.pending(of: migrations)
            try connection.executeScript("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 33554432")
            // The first read in WAL mode takes the lock by which others know that the file is in use.
            _ = try connection.appliedMigrations()
            return connection
        }
        try connection.requireDurableCommits()
        // Some systems write zeros over each freed page, which these files give back instead.
        if safeguards.shrinks { try connection.executeScript("PRAGMA secure_delete = FAST") }
        try upgrade(connection)
        try connection.executeScript("PRAGMA foreign_keys = ON")
        return connection
    }

    func openReader() throws -> Connection { try whileLocked(connect) }

    func whileLocked<Value>(_ body: () throws -> Value) throws -> Value {
        try url.folder.whileLocked(patience, path: url.path, body)
    }

    /// Opens the file without reading it.
    func openUnread() throws -> Connection { try Connection(url.absoluteString, path: url.path, patience: patience) }

    private func connect() throws -> Connection {
        try url.requireWholePages()
        let connection = try openUnread()
        if url.log.exists, connection.isMarkedAsHavingNoLog {
            // A backup has been copied over the file, and the log belongs to the file that was here.
            try url.reportingFailure { try url.log.move(over: url.sibling("-wal.old")) }
            url.removeLog()
        }
        return connection
    }

    private func create() throws {
        if let snapshots, !snapshots.newestFirst.isEmpty {
            if safeguards.rebuildsIfMissing {
                _ = try Repair(of: self).run()
                return
            }
            // The snapshots of a new database would push out those of the lost one.
            let words =
                "\(url.path) is missing. \(safeguards.advice) To start afresh, delete \(snapshots.folder.url.path)."
            throw DatabaseError(.damaged, saying: words)
        }
        let draft = try Draft(of: url)
        if safeguards.shrinks { try draft.connection.makeShrinkable() }
        try draft.connection.transaction(writing: true) { db in
            try db.migrate(migrations)
            try seed(db)
        }
        try draft.putInPlace()
        forgetDamage()
    }

    /// The steps are a snapshot, each migration, and making the file shrinkable.
    private func upgrade(_ connection: Connection) throws {
        let pendingCount = try connection.pending(of: migrations).count
        let needsRewriting = try safeguards.shrinks && !connection.canShrink && hasRoomForCopy && !damageNote.exists
        guard pendingCount > 0 || needsRewriting else { return }
        let total = pendingCount + 2
        safeguards.onUpgrade(0, total)
        defer { safeguards.onUpgrade(total, total) }
        if pendingCount > 0 { try migrate(connection) { safeguards.onUpgrade(1 + $0, total) } }
        safeguards.onUpgrade(total - 1, total)
        // The file works as it is, and the next opening tries again.
        if needsRewriting { try? connection.withTemporaryFiles(in: url.folder.url, connection.makeShrinkable) }
    }

    private func migrate(_ connection: Connection, progress: (_ doneCount: Int) -> Void) throws {
        guard try !isKnownToBeDamaged(connection) else { throw DatabaseError(.damaged, path: url.path) }
        try connection.transaction(writing: true) { db in
            // Another process may have got there first.
            guard try !db.pending(of: migrations).isEmpty else { return }
            try snapshots?.takeBeforeUpgrade(from: db)
            try db.migrate(migrations, progress: progress)
        }
        for file in [url, url.log, url.sibling("-shm")] { file.makePrivate() }
    }

    private var hasRoomForCopy: Bool {
        let disk = try? FileManager.default.attributesOfFileSystem(forPath: url.path)
        let freeBytes = disk?[.systemFreeSize].flatMap { Int("\($0)") } ?? 0
        let neededBytes = 2 * (url.byteCount ?? 0)
        return freeBytes > neededBytes
    }

    // MARK: Damage

    /// An empty file that tells other processes, and later runs, that damage has been found.
    private var damageNote: URL { url.sibling("-damaged") }

    func noteDamage() {
        // If the note cannot be written, the database cannot be either.
        try? damageNote.createPrivateFile()
    }

    func forgetDamage() { damageNote.removeIfPresent() }

    /// Whether damage has been noted, and is still there: someone may have put a sound file in its place.
    func isKnownToBeDamaged(_ connection: Connection) throws -> Bool {
        guard damageNote.exists else { return false }
        guard try connection.isSound() else {
            connection.hasSeenDamage = true
            return true
        }
        forgetDamage()
        return false
    }
}

extension URL {
    /// Throws if the database in this file has been cut. SQLite takes an empty file for a new database, and pads a partial page.
    func requireWholePages() throws {
        guard let size = byteCount else { return }
        let smallestPage = 512
        // A crash can cut a page that is being copied from the log, which still has all of it.
        let isCut = size % smallestPage != 0 && log.byteCount ?? 0 == 0
        guard size >= smallestPage, !isCut else { throw DatabaseError(.damaged, path: path) }
    }
}
