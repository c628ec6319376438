import TandemEssentials

extension Connection {
    /// Opens a file for reading, even where nothing can be written: on a full disk, or in a read-only folder.
    ///
    /// There SQLite cannot make the index through which processes share a write-ahead log, and the connection takes no
    /// locks. So use it for one read, and let it go.
    static func readOnly(_ file: URL) throws -> Connection {
        do {
            return try readOnly(file, options: "", setUp: "")
        } catch let error as DatabaseError where error.preventsOnlyWriting {
            let hasLog = file.log.byteCount ?? 0 > 0
            // In exclusive mode, the log's index is kept in memory.
            return hasLog
                ? try readOnly(file, options: "?vfs=unix-none", setUp: "PRAGMA locking_mode = EXCLUSIVE;")
                : try readOnly(file, options: "?immutable=1", setUp: "")
        }
    }

    private static func readOnly(_ file: URL, options: String, setUp: String) throws -> Connection {
        let connection = try Connection(file.absoluteString + options, path: file.path, isReadOnly: true)
        try connection.executeScript("\(setUp) PRAGMA temp_store = MEMORY; SELECT count(*) FROM sqlite_master")
        return connection
    }

    /// A copy in memory, to which the pending migrations have been applied.
    func upgradedCopy(migrations: [Migration]) throws -> Connection {
        let copy = try Connection(":memory:", path: path)
        try copy.copyEverything(from: self)
        try copy.transaction(writing: true) { try $0.migrate(migrations) }
        return copy
    }
}
