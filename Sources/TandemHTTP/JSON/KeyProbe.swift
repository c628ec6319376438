/// A decoder with nothing in it, which learns the `CodingKeys` of the type that tries to read from it.
struct KeyProbe: Decoder {
    private struct Answer: Error {
        let knownKeys: Set<String>?
    }

    private let keys: [String]
    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    /// Those of `keys` that `type` has a field for, or nil if it has no fixed fields.
    static func keys(among keys: [String], knownTo type: any Decodable.Type) -> Set<String>? {
        do {
            _ = try type.init(from: KeyProbe(keys: keys))
            return nil
        } catch {
            return (error as? Answer)?.knownKeys
        }
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
        let takesAnyKey = Key(stringValue: "\0") != nil
        throw Answer(knownKeys: takesAnyKey ? nil : Set(keys.filter { Key(stringValue: $0) != nil }))
    }

    func unkeyedContainer() throws -> any UnkeyedDecodingContainer { throw Answer(knownKeys: nil) }

    func singleValueContainer() throws -> any SingleValueDecodingContainer { throw Answer(knownKeys: nil) }
}
