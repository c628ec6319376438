import TandemEssentials

/// A column's value in SQLite's own terms, for code that moves rows without knowing what they mean.
package enum StoredValue: Hashable, SQLValue {
    case null
    case integer(Int64)
    case real(Double)
    case text(String)
    case blob(Data)

    package func bind(to statement: Statement, at index: Int) {
        switch self {
        case .null: statement.bindNull(at: index)
        case .integer(let value): value.bind(to: statement, at: index)
        case .real(let value): value.bind(to: statement, at: index)
        case .text(let value): value.bind(to: statement, at: index)
        case .blob(let value): value.bind(to: statement, at: index)
        }
    }
}

/// Some or all of the columns of one row.
struct StoredRow {
    var columns: [String]
    var values: [StoredValue]

    subscript(column: String) -> StoredValue { columns.firstIndex(of: column).map { values[$0] } ?? .null }
}

extension Connection {
    /// Hands each row of a query to `body`, without holding them all.
    func forEachStoredRow(_ sql: SQL, _ body: (StoredRow) throws -> Void) throws {
        var columns: [String] = []
        try bound(sql).forEachRow { row in
            if columns.isEmpty { columns = row.columnNames }
            try body(StoredRow(columns: columns, values: columns.indices.map(row.value)))
        }
    }

    /// Adds a row unless it breaks a constraint, and returns whether it did.
    @discardableResult
    func insertIfAllowed(_ row: StoredRow, into table: String) throws -> Bool {
        let names = SQL.list(row.columns.map { "\(name: $0)" })
        let values = SQL.list(row.values.map { "\($0)" })
        return try execute("INSERT OR IGNORE INTO \(name: table) (\(names)) VALUES (\(values))") > 0
    }
}
