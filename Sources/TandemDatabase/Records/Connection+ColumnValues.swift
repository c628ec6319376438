import TandemEssentials

/// Some or all of a row's values, by column. Unlike an encoded record, they can be read whatever the app's types are.
package typealias ColumnValues = [String: StoredValue]

extension Connection {
    /// The values that storing `record` would write.
    package func columnValues(of record: some Encodable) throws -> ColumnValues {
        let encoder = RowEncoder()
        let columns = try encoder.learnColumns(of: record)
        let statement = try prepare("SELECT " + columns.map { _ in "?" }.joined(separator: ", "))
        _ = try encoder.bind(record, to: statement)
        var values = ColumnValues()
        try statement.forEachRow { row in
            for (index, column) in columns.enumerated() { values[column] = row.value(index).withWholeNumberAsInteger }
        }
        return values
    }

    /// The values of a query's first row. It is empty if there is none.
    package func columnValues(ofFirstRow sql: SQL) throws -> ColumnValues {
        let pairs = try fetchOne(sql) { row in
            row.columnNames.enumerated().map { index, name in (name, row.value(index).withWholeNumberAsInteger) }
        }
        return ColumnValues(pairs ?? []) { first, _ in first }
    }

    /// The record that a row with these values would give.
    package func record<Record: Decodable>(_ type: Record.Type, from values: ColumnValues) throws -> Record {
        let columns = values.inOrder.map { column, value -> SQL in "\(value) AS \(name: column)" }
        guard let record = try fetchAll(type, "SELECT \(SQL.list(columns))").first else {
            throw DatabaseError.unsupportedShape
        }
        return record
    }

    /// Adds a row with these values.
    package func insert(values: ColumnValues, into table: String) throws {
        let names = SQL.list(values.inOrder.map { "\(name: $0.key)" })
        let bound = SQL.list(values.inOrder.map { "\($0.value)" })
        try execute("INSERT INTO \(name: table) (\(names)) VALUES (\(bound))")
    }

    /// Gives these values to the rows that meet `condition` and differ, and returns how many did.
    @discardableResult
    package func update(_ table: String, with values: ColumnValues, where condition: SQL) throws -> Int {
        let names = SQL.list(values.inOrder.map { "\(name: $0.key)" })
        let bound = SQL.list(values.inOrder.map { "\($0.value)" })
        return try execute(
            "UPDATE \(name: table) SET (\(names)) = (\(bound)) WHERE \(condition) AND (\(names)) IS NOT (\(bound))")
    }

    /// The names of a table's columns, other than generated ones.
    package func columnNames(of table: String) throws -> Set<String> {
        Set(try fetchAll(String.self, "SELECT name FROM pragma_table_info(\(table))"))
    }

    /// Each row of a query as a `Record`, beside the values of its first `count` columns.
    package func fetchAll<Record: Decodable>(_ type: Record.Type, withFirst count: Int, _ sql: SQL) throws
        -> [(first: [StoredValue], record: Record)]
    {
        let decoder = RowDecoder()
        return try fetchAll(sql) { row in ((0..<count).map(row.value), try decoder.decode(type, from: row)) }
    }
}

extension ColumnValues {
    /// A steady order keeps a statement's text, and so its cached form, the same.
    fileprivate var inOrder: [Element] { sorted { $0.key < $1.key } }
}

extension StoredValue: Codable {
    private struct Blob: Codable {
        let blob: Data
    }

    /// JSON does not tell 2.0 from 2, so values that are to be compared must not either.
    fileprivate var withWholeNumberAsInteger: StoredValue {
        guard case .real(let number) = self, let integer = Int64(exactly: number) else { return self }
        return .integer(integer)
    }

    package init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let text = try? container.decode(String.self) {
            self = .text(text)
        } else if let integer = try? container.decode(Int64.self) {
            self = .integer(integer)
        } else if let number = try? container.decode(Double.self) {
            self = .real(number)
        } else {
            self = .blob(try container.decode(Blob.self).blob)
        }
    }

    package func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .integer(let integer): try container.encode(integer)
        case .real(let number): try container.encode(number)
        case .text(let text): try container.encode(text)
        case .blob(let data): try container.encode(Blob(blob: data))
        }
    }
}
