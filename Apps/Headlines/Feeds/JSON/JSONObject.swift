import HeadlinesMarkup
import TandemEssentials

/// A JSON object whose fields are decoded on demand. A field of the wrong type is converted, or else counts as absent.
struct JSONObject: Decodable {
    private struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    private let fields: KeyedDecodingContainer<Key>?
    /// The value itself, where a string or a number stands in place of an object.
    let text: String?

    init(from decoder: any Decoder) {
        fields = try? decoder.container(keyedBy: Key.self)
        let value = fields == nil ? try? decoder.singleValueContainer() : nil
        text = (try? value?.decode(String.self))?.trimmedOrNil ?? (try? value?.decode(Decimal.self))?.description
    }

    var isObject: Bool { fields != nil }

    func text(_ name: String) -> String? {
        let key = Key(stringValue: name)
        guard let fields, fields.contains(key) else { return nil }
        if let string = try? fields.decode(String.self, forKey: key) { return string.trimmedOrNil }
        return (try? fields.decode(Decimal.self, forKey: key))?.description
    }

    func isTrue(_ name: String) -> Bool { (try? fields?.decode(Bool.self, forKey: Key(stringValue: name))) == true }

    /// The values of an array, decoded one at a time. A lone value counts as an array of one.
    func list(_ name: String) -> AnyIterator<JSONObject> {
        let key = Key(stringValue: name)
        guard let fields, fields.contains(key) else { return AnyIterator { nil } }
        guard var array = try? fields.nestedUnkeyedContainer(forKey: key) else {
            return AnyIterator([try? fields.decode(JSONObject.self, forKey: key)].compactMap { $0 }.makeIterator())
        }
        return AnyIterator { array.isAtEnd ? nil : try? array.decode(JSONObject.self) }
    }
}
