import TandemEssentials

extension HTTPError {
    private static let longestMessage = 500
    /// A longer body is not a message.
    private static let largestBody = 256 << 10

    /// What the server said when it refused the request, as one line of at most 500 characters.
    ///
    /// It comes from a body of plain text, or from the usual fields of a JSON error, such as `message` and `detail`.
    /// It is nil for a web page. Keys and passwords of the request that the server repeats are hidden. Show it as
    /// text, never as markup.
    public var serverMessage: String? {
        guard let response, response.body.count <= Self.largestBody, var message = response.refusalText else {
            return nil
        }
        for secret in response.context.secrets.sorted(by: { $0.count > $1.count }) {
            message = message.replacing(secret, with: "<secret>")
        }
        message = message.asOnePlainLine
        if message.isEmpty { return nil }
        return message.count > Self.longestMessage ? message.prefix(Self.longestMessage - 1) + "…" : message
    }
}

extension HTTPResponse {
    fileprivate var refusalText: String? {
        if let json = try? JSONDecoder().decode(JSONValue.self, from: body) { return json.message }
        guard let text = String(data: body, encoding: .utf8), let first = text.first(where: { !$0.isWhitespace })
        else { return nil }
        let isMarkup = first == "<" || headers["Content-Type"]?.lowercased().contains("html") == true
        return isMarkup || first == "{" ? nil : text
    }
}

extension JSONValue {
    /// Where APIs put the words of an error, with the most telling first. Letter case and `_` are ignored.
    private static let messageKeys = [
        "message", "errormessage", "errordescription", "detail", "msg", "errormessages", "errors", "error",
    ]
    /// These count only as text. With a list, they name a field of the request that is wrong.
    private static let lesserKeys = ["description", "title", "reason"]

    fileprivate var message: String? {
        switch self {
        case .string(let text):
            return text.isEmpty ? nil : text
        case .array(let values):
            let messages = values.compactMap(\.message)
            return messages.isEmpty ? nil : messages.joined(separator: "; ")
        case .object(let properties):
            let plainKeys = properties.map { ($0.key.lowercased().filter { $0 != "_" }, $0.value) }
            let byKey = Dictionary(plainKeys) { first, _ in first }
            if let message = Self.messageKeys.firstNonNil({ byKey[$0]?.message }) { return message }
            return Self.lesserKeys.firstNonNil { byKey[$0]?.text } ?? messageByField
        case .null, .bool, .integer, .number:
            return nil
        }
    }

    /// Rails and Django list what is wrong with each field: `{"title": ["is blank"]}`.
    private var messageByField: String? {
        guard case .object(let properties) = self else { return nil }
        let messages = properties.sorted { $0.key < $1.key }.compactMap { field, value -> String? in
            guard case .array(let values) = value, let text = values.first?.text else { return nil }
            return "\(field): \(text)"
        }
        return messages.isEmpty ? nil : messages.joined(separator: "; ")
    }
}

extension Array {
    fileprivate func firstNonNil<Value>(_ transform: (Element) -> Value?) -> Value? {
        for element in self {
            if let value = transform(element) { return value }
        }
        return nil
    }
}

extension String {
    /// Without line breaks, or the characters that command a terminal or turn the direction of text.
    var asOnePlainLine: String {
        let scalars = unicodeScalars.map { scalar in
            scalar.properties.generalCategory == .control || scalar.properties.isBidiControl ? " " : scalar
        }
        return String(UnicodeScalarView(scalars)).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
}
