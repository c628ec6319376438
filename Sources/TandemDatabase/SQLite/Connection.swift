import CTandemSQLite
import TandemEssentials

/// The tables that a statement reads and may write, its triggers included, as SQLite reports while compiling it.
final class TableAccess {
    var read: Set<String> = []
    var written: Set<TableWrite> = []
    /// The last transaction in which each set was counted, so that a statement in a loop is counted once.
    var readIn = 0
    var writtenIn = 0
}

/// Access to the database within one transaction. Use it only in the block that received it.
public final class Connection {
    // This file and Connection+File.swift wrap sqlite3, hence their pointers.
    let handle: OpaquePointer
    let path: String
    private let patience: Patience
    private var waitingSince = ContinuousClock.now
    private var statements: [String: Statement] = [:]
    private var compiling: TableAccess?
    private var transactionNumber = 1
    private var isReading = false

    /// The tables that the current transaction has read.
    private(set) var readTables: Set<String> = []
    /// The tables in which the current transaction has changed rows.
    private(set) var changedTables = ChangedTables.some([])
    /// Whether SQLite has reported damage, even if the caller swallowed the error.
    var hasSeenDamage = false

    private static let statementCacheLimit = 200

    /// Opens a file that exists, `":memory:"` or a `file:` address. Errors name `path`.
    init(_ address: String, path: String, isReadOnly: Bool = false, patience: Patience = Patience()) throws {
        try Self.requireSupportedLibrary()
        var opened: OpaquePointer?
        let access = isReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE
        let status = sqlite3_open_v2(address, &opened, access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nil)
        guard status == SQLITE_OK, let opened else {
            sqlite3_close(opened)
            throw DatabaseError(.notWritable, path: path)
        }
        handle = opened
        self.path = path
        self.patience = patience
        // SQLite's own handler backs off to 100 ms, and then keeps missing the gaps between another process's writes.
        sqlite3_busy_handler(
            handle,
            { context, attempts in
                guard let context else { return 0 }
                let connection = Unmanaged<Connection>.fromOpaque(context).takeUnretainedValue()
                if attempts == 0 { connection.waitingSince = .now }
                return connection.patience.pause(waitingSince: connection.waitingSince) ? 1 : 0
            }, Unmanaged.passUnretained(self).toOpaque())
        sqlite3_progress_handler(
            handle, 100_000,
            { context in
                guard let context else { return 0 }
                return Unmanaged<Connection>.fromOpaque(context).takeUnretainedValue().patience.isExhausted ? 1 : 0
            }, Unmanaged.passUnretained(self).toOpaque())
        sqlite3_set_authorizer(
            handle,
            { context, action, table, column, _, _ in
                guard let context, let table else { return SQLITE_OK }
                let connection = Unmanaged<Connection>.fromOpaque(context).takeUnretainedValue()
                connection.authorize(action, table: table, column: column)
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit {
        sqlite3_set_authorizer(handle, nil, nil)
        statements = [:]
        // Closing would copy the write-ahead log into the file, and either may hold the only sound copy of a page.
        if hasSeenDamage { tandem_sqlite_set_option(handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1) }
        sqlite3_close_v2(handle)
    }

    /// `RETURNING` came with 3.35.
    private static func requireSupportedLibrary() throws {
        guard sqlite3_libversion_number() < 3_035_000 else { return }
        let version = String(cString: sqlite3_libversion())
        throw DatabaseError(.statement, saying: "SQLite 3.35 or later is needed, and this system has \(version).")
    }

    /// Compiles one statement with `?` for each parameter, or finds it in the connection's cache.
    public func prepare(_ sql: String) throws -> Statement {
        if let cached = statements[sql], !cached.isRunning { return cached }
        let tables = TableAccess()
        compiling = tables
        defer { compiling = nil }
        var compiled: OpaquePointer?
        let (status, hasMore) = sql.withCString { text in
            var rest: UnsafePointer<CChar>?
            let status = sqlite3_prepare_v3(handle, text, -1, UInt32(SQLITE_PREPARE_PERSISTENT), &compiled, &rest)
            return (status, rest.map { !String(cString: $0).allSatisfy(\.isWhitespace) } ?? false)
        }
        guard status == SQLITE_OK else { throw error(status) }
        guard let compiled, !hasMore else {
            sqlite3_finalize(compiled)
            throw DatabaseError(.statement, detail: "give exactly one statement, or use executeScript", path: path)
        }
        let statement = Statement(handle: compiled, connection: self, tables: tables)
        if statements.count >= Self.statementCacheLimit { statements = [:] }
        statements[sql] = statement
        return statement
    }

    /// Runs any number of statements that take no values, such as a schema. Every live query is then run again.
    public func executeScript(_ sql: String) throws {
        try requireWriting()
        changedTables = .all
        // A new trigger or view changes which tables the compiled statements touch.
        statements = [:]
        let status = sqlite3_exec(handle, sql, nil, nil, nil)
        guard status == SQLITE_OK else { throw error(status) }
    }

    /// The row ID of the last row inserted.
    public var lastInsertedRowID: Int64 { sqlite3_last_insert_rowid(handle) }

    // MARK: Transactions

    func transaction<Value>(writing: Bool, _ body: (Connection) throws -> Value) throws -> Value {
        transactionNumber += 1
        isReading = !writing
        defer { isReading = false }
        readTables = []
        changedTables = .some([])
        try prepare(writing ? "BEGIN IMMEDIATE" : "BEGIN").execute()
        do {
            let value = try body(self)
            try prepare("COMMIT").execute()
            return value
        } catch {
            // After some errors, such as a full disk, SQLite has rolled back already.
            if sqlite3_get_autocommit(handle) == 0 { sqlite3_exec(handle, "ROLLBACK", nil, nil, nil) }
            throw error
        }
    }

    // MARK: Tracking tables

    var changedRowCount: Int { Int(sqlite3_changes(handle)) }
    var totalChanges: Int32 { sqlite3_total_changes(handle) }

    /// The update hook would miss `WITHOUT ROWID` tables and a bare `DELETE`. The authorizer misses neither.
    private func authorize(_ action: Int32, table: UnsafePointer<CChar>, column: UnsafePointer<CChar>?) {
        func name(_ text: UnsafePointer<CChar>) -> String { String(cString: text).lowercased() }
        switch action {
        case SQLITE_READ: compiling?.read.insert(name(table))
        case SQLITE_INSERT, SQLITE_DELETE: compiling?.written.insert(TableWrite(table: name(table)))
        case SQLITE_UPDATE: compiling?.written.insert(TableWrite(table: name(table), column: column.map(name)))
        default: break
        }
    }

    func record(_ tables: TableAccess, didChangeRows: Bool) {
        if tables.readIn != transactionNumber {
            tables.readIn = transactionNumber
            readTables.formUnion(tables.read)
        }
        if didChangeRows, tables.writtenIn != transactionNumber {
            tables.writtenIn = transactionNumber
            changedTables.formUnion(.some(tables.written))
        }
    }

    func error(_ status: Int32) -> DatabaseError {
        let reason: DatabaseError.Reason =
            switch status & 0xFF {
            case SQLITE_CORRUPT, SQLITE_NOTADB: .damaged
            case SQLITE_FULL, SQLITE_IOERR: .diskFull
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM: .notWritable
            case SQLITE_BUSY, SQLITE_PROTOCOL, SQLITE_INTERRUPT: .busy
            case SQLITE_CONSTRAINT: .constraint
            default: .statement
            }
        if reason == .damaged { hasSeenDamage = true }
        return DatabaseError(reason, detail: String(cString: sqlite3_errmsg(handle)), path: path)
    }

    /// Throws inside a read. Switching `PRAGMA query_only` would do too, but discards every compiled statement.
    func requireWriting() throws {
        if isReading { throw DatabaseError(.statement, detail: "a read may not write", path: path) }
    }
}
