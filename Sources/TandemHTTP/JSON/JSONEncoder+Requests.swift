import TandemEssentials

extension JSONEncoder {
    private static let dateFormatKey = CodingUserInfoKey(rawValue: "tandem.dateFormat")

    /// An encoder for what is sent to a server, which writes secrets as they are.
    static func forRequest(dateFormat: JSONDateFormat = .usual) -> JSONEncoder {
        var userInfo: [CodingUserInfoKey: Any] = [:]
        if let key = Secret.revealingKey { userInfo[key] = true }
        if let key = dateFormatKey { userInfo[key] = dateFormat }
        return JSONEncoder(userInfo: userInfo)
    }

    /// An encoder that treats dates and secrets as the one that has `userInfo` does.
    convenience init(userInfo given: [CodingUserInfoKey: Any]) {
        self.init()
        outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        if let key = Secret.revealingKey { userInfo[key] = given[key] as? Bool }
        if let key = Self.dateFormatKey, let format = given[key] as? JSONDateFormat {
            userInfo[key] = format
            dateEncodingStrategy = .custom { date, encoder in try format.write(date).encode(to: encoder) }
        }
    }
}

extension JSONValue {
    init(_ value: some Encodable, writtenBy encoder: JSONEncoder) throws {
        self = try JSONDecoder().decode(JSONValue.self, from: encoder.encode(value))
    }

    /// A string, a number or a Boolean, as text.
    var scalarText: String? {
        if case .bool(let value) = self { String(value) } else { text }
    }
}
