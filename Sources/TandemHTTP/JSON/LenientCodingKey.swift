import TandemEssentials

/// The `CodingKeys` of a type whose optional fields are nil where a server's reply has something unreadable.
///
/// Generated models use it. Each such field is reported to ``HTTPClient/onUnreadableField``. Outside
/// ``HTTPResponse/json(_:)`` it changes nothing.
///
/// A list that is not inside another list may be the rows of a page. So an unreadable element of it fails the reply,
/// even if the list is optional.
public protocol LenientCodingKey: CodingKey {}

// The compiler's own `init(from:)` picks these, as they are more specific than the standard library's.
extension KeyedDecodingContainer where Key: LenientCodingKey {
    /// The value, or nil if it is missing, null or unreadable.
    public func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
        try decodeIfReadable(type, forKey: key)
    }

    /// The text, or nil if it is missing, null or unreadable.
    public func decodeIfPresent(_ type: String.Type, forKey key: Key) throws -> String? {
        try decodeIfReadable(type, forKey: key)
    }

    /// The integer, or nil if it is missing, null or unreadable.
    public func decodeIfPresent(_ type: Int.Type, forKey key: Key) throws -> Int? {
        try decodeIfReadable(type, forKey: key)
    }

    /// The number, or nil if it is missing, null or unreadable.
    public func decodeIfPresent(_ type: Double.Type, forKey key: Key) throws -> Double? {
        try decodeIfReadable(type, forKey: key)
    }

    /// The Boolean, or nil if it is missing, null or unreadable.
    public func decodeIfPresent(_ type: Bool.Type, forKey key: Key) throws -> Bool? {
        try decodeIfReadable(type, forKey: key)
    }

    /// The date, or nil if it is missing, null or unreadable.
    public func decodeIfPresent(_ type: Date.Type, forKey key: Key) throws -> Date? {
        try decodeIfReadable(type, forKey: key)
    }
}

extension KeyedDecodingContainer {
    /// The date, or nil if it is missing or null. In a server's reply an unreadable one is nil too, whatever the keys.
    public func decodeIfPresent(_ type: Date.Type, forKey key: Key) throws -> Date? {
        try decodeIfReadable(type, forKey: key)
    }

    fileprivate func decodeIfReadable<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
        guard contains(key), try !decodeNil(forKey: key) else { return nil }
        return try decodeOrPassOver(type, forKey: key)
    }

    func decodeOrPassOver<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value? {
        do {
            return try decode(type, forKey: key)
        } catch let error as DecodingError {
            guard let log = try superDecoder(forKey: key).readingLog, !isInRowOfPage(error) else { throw error }
            log.add([(codingPath + [key], error)])
            return nil
        }
    }

    /// Whether the fault is in an element of a list that no other list holds. Without that list a page would seem to be
    /// empty, and an app would delete what it has stored.
    private func isInRowOfPage(_ error: DecodingError) -> Bool {
        let isOutsideLists = codingPath.allSatisfy { $0.intValue == nil }
        return isOutsideLists && error.path.contains { $0.intValue != nil }
    }
}
