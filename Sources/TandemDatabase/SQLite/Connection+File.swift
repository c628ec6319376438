import CTandemSQLite
import TandemEssentials

/// Work on the file as a whole.
///
/// Bytes and locks are reached through SQLite's own file object. Closing any other descriptor for the file would drop
/// every lock that this process's connections hold on it.
extension Connection {
    /// Replaces all that this connection's database holds with a consistent copy of `source`.
    func copyEverything(from source: Connection) throws {
        let pageSize = try source.fetchOne(Int.self, "PRAGMA page_size") ?? 0
        try executeScript("PRAGMA page_size = \(pageSize)")
        guard let backup = sqlite3_backup_init(handle, "main", source.handle, "main") else {
            throw error(sqlite3_errcode(handle))
        }
        let status = sqlite3_backup_step(backup, -1)
        sqlite3_backup_finish(backup)
        guard status == SQLITE_DONE else { throw error(status) }
    }

    /// Whether no other connection, of any process, has the file open. It works on a damaged file too.
    ///
    /// Ask before this connection's first statement. In WAL mode, an idle connection still holds a shared lock.
    var isAlone: Bool {
        guard let file, let methods = file.pointee.pMethods?.pointee else { return false }
        defer { _ = methods.xUnlock(file, SQLITE_LOCK_NONE) }
        let steps = [SQLITE_LOCK_SHARED, SQLITE_LOCK_RESERVED, SQLITE_LOCK_EXCLUSIVE]
        return !steps.contains { methods.xLock(file, $0) == SQLITE_BUSY }
    }

    /// Whether the file's header says that it keeps no write-ahead log, as that of a backup does.
    var isMarkedAsHavingNoLog: Bool {
        guard let file, let methods = file.pointee.pMethods?.pointee else { return false }
        var versions: [UInt8] = [0, 0]
        return methods.xRead(file, &versions, 2, 18) == SQLITE_OK && versions == [1, 1]
    }

    /// Runs `body` with `sqlite_master` open to writing, and then reads the schema afresh.
    func editingSchema(_ body: () throws -> Void) throws {
        // Apple's SQLite forbids it by default.
        tandem_sqlite_set_option(handle, SQLITE_DBCONFIG_DEFENSIVE, 0)
        try executeScript("PRAGMA writable_schema = ON")
        let result = Result(catching: body)
        try executeScript("PRAGMA writable_schema = RESET")
        try result.get()
    }

    private var file: UnsafeMutablePointer<sqlite3_file>? {
        var file: UnsafeMutablePointer<sqlite3_file>?
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)
        return file
    }
}
