import TandemEssentials

/// Binds the properties of Encodable records to the parameters of a statement, in the order that they are encoded.
final class RowEncoder: Encoder {
    @exclusivity(unchecked) private var columns: [String] = []
    @exclusivity(unchecked) private var statement: Statement?
    @exclusivity(unchecked) private var position = 0
    private var fitsColumns = true
    private var isSupported = true

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    /// The names of the record's properties, which later records are expected to share.
    func learnColumns(of record: some Encodable) throws -> [String] {
        columns = []
        _ = try bind(record, to: nil)
        return columns
    }

    /// False if the record has other properties than those learnt, as one with its own `encode(to:)` may.
    func bind(_ record: some Encodable, to statement: Statement?) throws -> Bool {
        self.statement = statement
        position = 0
        fitsColumns = true
        try record.encode(to: self)
        guard isSupported else { throw DatabaseError.unsupportedShape }
        return fitsColumns && position == columns.count
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
        KeyedEncodingContainer(Properties(encoder: self))
    }

    func unkeyedContainer() -> any UnkeyedEncodingContainer { unsupported() }
    func singleValueContainer() -> any SingleValueEncodingContainer { unsupported() }

    private func unsupported() -> Discard {
        isSupported = false
        return Discard()
    }

    private func put(_ value: some SQLValue, _ name: String) {
        defer { position += 1 }
        guard let statement else { return columns.append(name) }
        guard position < columns.count, columns[position] == name else {
            fitsColumns = false
            return
        }
        value.bind(to: statement, at: position)
    }

    private func put(encodable value: some Encodable, _ name: String) throws {
        if let value = value as? any SQLValue { return put(value, name) }
        if let url = value as? URL { return put(url.absoluteString, name) }
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let json = try encoder.encode(value)
        let text = String(decoding: json, as: UTF8.self)
        // A value with no parts, such as an enum with a raw value, is stored as itself.
        switch text {
        case "null": put(String?.none, name)
        case "true", "false": put(text == "true", name)
        case _ where text.hasPrefix("\""): put(try JSONDecoder().decode(String.self, from: json), name)
        default:
            if let integer = Int64(text) { return put(integer, name) }
            if let real = Double(text) { return put(real, name) }
            put(text, name)
        }
    }

    private struct Properties<Key: CodingKey>: KeyedEncodingContainerProtocol {
        let encoder: RowEncoder
        var codingPath: [any CodingKey] { [] }

        func encodeNil(forKey key: Key) { encoder.put(String?.none, key.stringValue) }
        func encode(_ value: Bool, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encode(_ value: Int, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encode(_ value: Int64, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encode(_ value: Double, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encode(_ value: String, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encode(_ value: some Encodable, forKey key: Key) throws {
            try encoder.put(encodable: value, key.stringValue)
        }

        // Nil is written as NULL rather than skipped, so that an upsert can clear a column.
        func encodeIfPresent(_ value: Bool?, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encodeIfPresent(_ value: Int?, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encodeIfPresent(_ value: Int64?, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encodeIfPresent(_ value: Double?, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encodeIfPresent(_ value: String?, forKey key: Key) { encoder.put(value, key.stringValue) }
        func encodeIfPresent(_ value: Float?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: Int8?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: Int16?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: Int32?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: UInt?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: UInt8?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: UInt16?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: UInt32?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: UInt64?, forKey key: Key) throws { try encodeOptional(value, key) }
        func encodeIfPresent(_ value: (some Encodable)?, forKey key: Key) throws { try encodeOptional(value, key) }

        private func encodeOptional(_ value: (some Encodable)?, _ key: Key) throws {
            if let value { try encoder.put(encodable: value, key.stringValue) } else { encodeNil(forKey: key) }
        }

        func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key)
            -> KeyedEncodingContainer<Nested>
        { encoder.unsupported().nestedContainer(keyedBy: type) }
        func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer { encoder.unsupported() }
        func superEncoder() -> any Encoder { encoder }
        func superEncoder(forKey key: Key) -> any Encoder { encoder }
    }

    /// Stands in for a container that no row can hold, since asking for a container cannot throw.
    private struct Discard: UnkeyedEncodingContainer, SingleValueEncodingContainer {
        var codingPath: [any CodingKey] { [] }
        var count: Int { 0 }

        func encodeNil() {}
        func encode(_ value: some Encodable) {}
        func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
            RowEncoder().container(keyedBy: type)
        }
        func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { self }
        func superEncoder() -> any Encoder { RowEncoder() }
    }
}
