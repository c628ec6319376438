import TandemEssentials

/// Reads Decodable records from the rows of one statement.
final class RowDecoder {
    @exclusivity(unchecked) private var columns: [String] = []
    /// A record asks for its properties in the same order on every row, so the answers for one row serve the next.
    @exclusivity(unchecked) private var lookups: [(name: String, column: Int?)] = []
    @exclusivity(unchecked) private var position = 0
    @exclusivity(unchecked) private var hasCheckedSpelling = false

    func decode<Record: Decodable>(_ type: Record.Type, from row: SQLRow) throws -> Record {
        if columns.isEmpty { columns = row.columnNames }
        position = 0
        if type == Date.self || type == Data.self {
            return try Column(row: row, index: 0, name: columns[0]).decode(type)
        }
        let record = try Record(from: WholeRow(decoder: self, row: row))
        if !hasCheckedSpelling { try checkSpelling() }
        return record
    }

    /// A query may leave out the column of an optional property. But if it has an unread one with nearly that name,
    /// nil is not what was meant.
    private func checkSpelling() throws {
        hasCheckedSpelling = true
        let unread = columns.filter { column in !lookups.contains { $0.name == column } }
        for (property, column) in lookups where column == nil {
            guard let misspelt = unread.first(where: { Self.areNearlyEqual($0, property) }) else { continue }
            let detail = "property \(property) has no column, and column \(misspelt) no property. Give them one name"
            throw DatabaseError(.statement, detail: detail)
        }
    }

    /// Letter case and underscores aside, they are equal or differ by a slip of the fingers. Short names that differ by
    /// a letter are as a rule two words, as `date` and `data` are. So are `line1` and `line2`, and `tag` and `tags`.
    private static func areNearlyEqual(_ first: String, _ second: String) -> Bool {
        let names = [first, second].map { $0.lowercased().filter { $0 != "_" } }.sorted { $0.count < $1.count }
        guard names[0].filter(\.isNumber) == names[1].filter(\.isNumber), names[1] != names[0] + "s" else {
            return false
        }
        let changes = names[1].difference(from: names[0])
        guard changes.insertions.count <= 1, changes.removals.count <= 1 else { return false }
        let hasSameLetters = names[0].sorted() == names[1].sorted()
        let shortestWithSlip = names[0].count == names[1].count ? 7 : 5
        return hasSameLetters || names[1].count >= shortestWithSlip
    }

    /// The index of the named column, unless it is absent or NULL.
    private func present(_ name: String, in row: SQLRow) -> Int? {
        column(named: name).flatMap { row.isNull($0) ? nil : $0 }
    }

    // NULL reads as zero, so only a zero costs a second call to tell the two apart.
    private func int64(_ name: String, in row: SQLRow) -> Int64? {
        guard let index = column(named: name) else { return nil }
        let value = row.int64(index)
        return value == 0 && row.isNull(index) ? nil : value
    }

    private func double(_ name: String, in row: SQLRow) -> Double? {
        guard let index = column(named: name) else { return nil }
        let value = row.double(index)
        return value == 0 && row.isNull(index) ? nil : value
    }

    private func string(_ name: String, in row: SQLRow) -> String? {
        column(named: name).flatMap { row.optionalString($0) }
    }

    private func column(named name: String) -> Int? {
        defer { position += 1 }
        if position < lookups.count, lookups[position].name == name { return lookups[position].column }
        let column = columns.firstIndex(of: name)
        if position == lookups.count { lookups.append((name, column)) }
        return column
    }

    fileprivate struct WholeRow: Decoder {
        let decoder: RowDecoder
        let row: SQLRow
        var codingPath: [any CodingKey] { [] }
        var userInfo: [CodingUserInfoKey: Any] { [:] }

        func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
            KeyedDecodingContainer(Properties(decoder: decoder, row: row))
        }

        func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw DatabaseError.unsupportedShape }

        func singleValueContainer() -> any SingleValueDecodingContainer {
            Column(row: row, index: 0, name: decoder.columns[0])
        }
    }

    /// The work is done by the decoder, which is not generic: this type is never specialized for an app's keys.
    private struct Properties<Key: CodingKey>: KeyedDecodingContainerProtocol {
        let decoder: RowDecoder
        let row: SQLRow
        var codingPath: [any CodingKey] { [] }
        var allKeys: [Key] { decoder.columns.compactMap(Key.init) }

        func contains(_ key: Key) -> Bool { decoder.columns.contains(key.stringValue) }
        func decodeNil(forKey key: Key) -> Bool { decoder.present(key.stringValue, in: row) == nil }

        func decode(_ type: Bool.Type, forKey key: Key) throws -> Bool { try decode(Int64.self, forKey: key) != 0 }
        func decode(_ type: Int.Type, forKey key: Key) throws -> Int {
            Int(clamping: try decode(Int64.self, forKey: key))
        }

        func decode(_ type: Int64.Type, forKey key: Key) throws -> Int64 {
            if let value = decoder.int64(key.stringValue, in: row) { value } else { throw missing(key) }
        }

        func decode(_ type: Double.Type, forKey key: Key) throws -> Double {
            if let value = decoder.double(key.stringValue, in: row) { value } else { throw missing(key) }
        }

        func decode(_ type: String.Type, forKey key: Key) throws -> String {
            if let value = decoder.string(key.stringValue, in: row) { value } else { throw missing(key) }
        }

        func decodeIfPresent(_ type: Int.Type, forKey key: Key) -> Int? {
            decoder.int64(key.stringValue, in: row).map { Int(clamping: $0) }
        }
        func decodeIfPresent(_ type: Int64.Type, forKey key: Key) -> Int64? { decoder.int64(key.stringValue, in: row) }
        func decodeIfPresent(_ type: Double.Type, forKey key: Key) -> Double? {
            decoder.double(key.stringValue, in: row)
        }
        func decodeIfPresent(_ type: String.Type, forKey key: Key) -> String? {
            decoder.string(key.stringValue, in: row)
        }

        func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
            guard let index = decoder.present(key.stringValue, in: row) else { throw missing(key) }
            return try Column(row: row, index: index, name: key.stringValue).decode(type)
        }

        private func missing(_ key: Key) -> DatabaseError { .noValue(in: key.stringValue) }

        func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) throws
            -> KeyedDecodingContainer<Nested>
        { throw DatabaseError.unsupportedShape }
        func nestedUnkeyedContainer(forKey key: Key) throws -> any UnkeyedDecodingContainer {
            throw DatabaseError.unsupportedShape
        }
        func superDecoder() -> any Decoder { WholeRow(decoder: decoder, row: row) }
        func superDecoder(forKey key: Key) -> any Decoder { superDecoder() }
    }
}

/// One column as a value of its own.
private struct Column: Decoder, SingleValueDecodingContainer {
    let row: SQLRow
    let index: Int
    let name: String
    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> { throw NeedsJSON() }
    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw NeedsJSON() }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    func decodeNil() -> Bool { row.isNull(index) }
    func decode(_ type: Bool.Type) throws -> Bool { try checked.bool(index) }
    func decode(_ type: String.Type) throws -> String { try checked.string(index) }
    func decode(_ type: Double.Type) throws -> Double { try checked.double(index) }
    func decode(_ type: Float.Type) throws -> Float { Float(try checked.double(index)) }
    func decode(_ type: Int.Type) throws -> Int { try integer() }
    func decode(_ type: Int8.Type) throws -> Int8 { try integer() }
    func decode(_ type: Int16.Type) throws -> Int16 { try integer() }
    func decode(_ type: Int32.Type) throws -> Int32 { try integer() }
    func decode(_ type: Int64.Type) throws -> Int64 { try integer() }
    func decode(_ type: UInt.Type) throws -> UInt { try integer() }
    func decode(_ type: UInt8.Type) throws -> UInt8 { try integer() }
    func decode(_ type: UInt16.Type) throws -> UInt16 { try integer() }
    func decode(_ type: UInt32.Type) throws -> UInt32 { try integer() }
    func decode(_ type: UInt64.Type) throws -> UInt64 { try integer() }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        if type == Date.self, let date = try checked.date(index) as? Value { return date }
        if type == Data.self, let data = try checked.data(index) as? Value { return data }
        if type == URL.self, let url = URL(address: try checked.string(index)) as? Value { return url }
        do {
            return try Value(from: self)
        } catch is NeedsJSON {
            return try JSONDecoder().decode(type, from: row.data(index))
        }
    }

    private var checked: SQLRow {
        get throws {
            guard !row.isNull(index) else { throw DatabaseError.noValue(in: name) }
            return row
        }
    }

    private func integer<Integer: BinaryInteger>() throws -> Integer {
        guard let value = Integer(exactly: try checked.int64(index)) else {
            throw DatabaseError(.statement, detail: "column \(name) does not fit \(Integer.self)")
        }
        return value
    }
}

/// Thrown when a value turns out to have parts, so that it is stored as JSON text.
private struct NeedsJSON: Error {}

extension DatabaseError {
    static let unsupportedShape = DatabaseError(.statement, detail: "a record must be a struct of named properties")

    fileprivate static func noValue(in column: String) -> DatabaseError {
        DatabaseError(.statement, detail: "column \(column) is absent or NULL, and its property is not optional")
    }
}
