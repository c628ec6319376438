import CTandemSQLite
import TandemEssentials

/// A compiled statement: the direct path, for loops where speed counts. Use it only in the block that prepared it.
///
///     let insert = try db.prepare("INSERT INTO people (id, name) VALUES (?, ?)")
///     for person in people {
///         insert.bind(person.id, at: 0)
///         insert.bind(person.name, at: 1)
///         try insert.execute()
///     }
public final class Statement {
    // This file wraps sqlite3_stmt, hence its pointers.
    private let handle: OpaquePointer
    private unowned let connection: Connection
    private let tables: TableAccess
    private var bindingStatus = SQLITE_OK

    init(handle: OpaquePointer, connection: Connection, tables: TableAccess) {
        self.handle = handle
        self.connection = connection
        self.tables = tables
    }

    deinit { sqlite3_finalize(handle) }

    /// Binds `value` to the parameter at `index`, counted from 0. It stays bound until it is replaced.
    @inlinable public func bind(_ value: some SQLValue, at index: Int) { value.bind(to: self, at: index) }

    /// Runs the statement to its end, and returns how many rows it changed.
    @discardableResult
    public func execute() throws -> Int {
        try forEachRow { _ in }
        return connection.changedRowCount
    }

    /// Runs the statement and hands each row to `body`. A row is valid only during that call.
    public func forEachRow(_ body: (SQLRow) throws -> Void) throws {
        try forRows { row in
            try body(row)
            return true
        }
    }

    /// Runs the statement until its rows end or `body` returns false.
    func forRows(_ body: (SQLRow) throws -> Bool) throws {
        if bindingStatus != SQLITE_OK {
            defer { bindingStatus = SQLITE_OK }
            throw DatabaseError(.statement, detail: String(cString: sqlite3_errstr(bindingStatus)))
        }
        if sqlite3_stmt_readonly(handle) == 0, sqlite3_stmt_isexplain(handle) == 0 { try connection.requireWriting() }
        let changesBefore = connection.totalChanges
        defer {
            sqlite3_reset(handle)
            connection.record(tables, didChangeRows: connection.totalChanges != changesBefore)
        }
        while true {
            let status = sqlite3_step(handle)
            if status == SQLITE_DONE { return }
            guard status == SQLITE_ROW else { throw connection.error(status) }
            guard try body(SQLRow(handle: handle)) else { return }
        }
    }

    var isRunning: Bool { sqlite3_stmt_busy(handle) != 0 }

    // MARK: Binding

    private static var copying: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

    @usableFromInline func bindNull(at index: Int) { note(sqlite3_bind_null(handle, Int32(index + 1))) }

    func bindInteger(_ value: Int64, at index: Int) { note(sqlite3_bind_int64(handle, Int32(index + 1), value)) }

    func bindReal(_ value: Double, at index: Int) { note(sqlite3_bind_double(handle, Int32(index + 1), value)) }

    func bindText(_ value: String, at index: Int) {
        guard !value.isEmpty else { return note(sqlite3_bind_text(handle, Int32(index + 1), "", 0, Self.copying)) }
        // Passing the string itself would copy a short one to the heap first.
        var value = value
        value.withUTF8 { bytes in
            let text = UnsafeRawPointer(bytes.baseAddress)?.assumingMemoryBound(to: CChar.self)
            note(
                sqlite3_bind_text64(
                    handle, Int32(index + 1), text, UInt64(bytes.count), Self.copying, UInt8(SQLITE_UTF8)))
        }
    }

    func bindBlob(_ value: Data, at index: Int) {
        guard !value.isEmpty else { return note(sqlite3_bind_zeroblob(handle, Int32(index + 1), 0)) }
        value.withUnsafeBytes {
            note(sqlite3_bind_blob64(handle, Int32(index + 1), $0.baseAddress, UInt64($0.count), Self.copying))
        }
    }

    private func note(_ status: Int32) {
        if status != SQLITE_OK { bindingStatus = status }
    }
}

/// The current row of a running statement. Columns count from 0, and NULL reads as zero or as empty.
public struct SQLRow {
    fileprivate let handle: OpaquePointer

    /// Only a row knows these: if the schema has changed, `SELECT *` is compiled again when it runs.
    var columnNames: [String] {
        (0..<sqlite3_column_count(handle)).map { sqlite3_column_name(handle, $0).map { String(cString: $0) } ?? "" }
    }

    var columnCount: Int { Int(sqlite3_column_count(handle)) }

    /// Whether the column is NULL.
    public func isNull(_ column: Int) -> Bool { sqlite3_column_type(handle, Int32(column)) == SQLITE_NULL }

    /// The column as a 64-bit integer.
    public func int64(_ column: Int) -> Int64 { sqlite3_column_int64(handle, Int32(column)) }

    /// The column as an integer.
    public func int(_ column: Int) -> Int { Int(clamping: int64(column)) }

    /// Whether the column is other than zero.
    public func bool(_ column: Int) -> Bool { int64(column) != 0 }

    /// The column as a real number.
    public func double(_ column: Int) -> Double { sqlite3_column_double(handle, Int32(column)) }

    /// The column as seconds since 1970.
    public func date(_ column: Int) -> Date { Date(timeIntervalSince1970: double(column)) }

    /// The column as text.
    public func string(_ column: Int) -> String { optionalString(column) ?? "" }

    /// The column as text, or nil if it is NULL.
    public func optionalString(_ column: Int) -> String? {
        guard let text = sqlite3_column_text(handle, Int32(column)) else { return nil }
        let count = Int(sqlite3_column_bytes(handle, Int32(column)))
        return String(decoding: UnsafeBufferPointer(start: text, count: count), as: UTF8.self)
    }

    /// The column as whatever it holds.
    func value(_ column: Int) -> StoredValue {
        switch sqlite3_column_type(handle, Int32(column)) {
        case SQLITE_INTEGER: .integer(int64(column))
        case SQLITE_FLOAT: .real(double(column))
        case SQLITE_TEXT: .text(string(column))
        case SQLITE_BLOB: .blob(data(column))
        default: .null
        }
    }

    /// The column as bytes.
    public func data(_ column: Int) -> Data {
        guard let bytes = sqlite3_column_blob(handle, Int32(column)) else { return Data() }
        return Data(bytes: bytes, count: Int(sqlite3_column_bytes(handle, Int32(column))))
    }
}
