import TandemEssentials

/// The key of any property.
struct AnyCodingKey: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
}

extension Decoder {
    /// Reads the properties of an object that `Named` has no key for.
    ///
    /// In a server's reply, one that is unreadable is left out and reported to ``HTTPClient/onUnreadableField``.
    public func decodeProperties<Value: Decodable, Named: CodingKey>(besides: Named.Type) throws -> [String: Value] {
        let container = try container(keyedBy: AnyCodingKey.self)
        var properties: [String: Value] = [:]
        for key in container.allKeys where Named(stringValue: key.stringValue) == nil {
            properties[key.stringValue] = try container.decodeOrPassOver(Value.self, forKey: key)
        }
        return properties
    }
}

extension Encoder {
    /// Adds properties to the object that is being written, other than those that `Named` has a key for.
    public func encodeProperties<Named: CodingKey>(_ properties: [String: some Encodable], besides: Named.Type) throws {
        var container = container(keyedBy: AnyCodingKey.self)
        for (name, value) in properties where Named(stringValue: name) == nil {
            try container.encode(value, forKey: AnyCodingKey(stringValue: name))
        }
    }

    /// Writes one object with the properties of all `values`. Of two with one name, the first is kept.
    ///
    /// - Throws: `EncodingError` if a value is not an object.
    public func encodeAsOneObject(_ values: [some Encodable]) throws {
        let encoder = JSONEncoder(userInfo: userInfo)
        var merged: [String: JSONValue] = [:]
        for value in values {
            guard case .object(let properties) = try JSONValue(value, writtenBy: encoder) else {
                let context = EncodingError.Context(codingPath: codingPath, debugDescription: "Only objects can join.")
                throw EncodingError.invalidValue(value, context)
            }
            merged.merge(properties) { first, _ in first }
        }
        try merged.encode(to: self)
    }
}
