import TandemEssentials

/// What a reply needs to know of the client that fetched it. It has no part in whether two replies are equal.
struct ResponseContext: Equatable, Sendable {
    var dateFormat = JSONDateFormat.usual
    var onUnreadableField: (@Sendable (UnreadableField) -> Void)?
    var credential: Credential?
    /// The request as it was sent, if it was refused.
    var refusedRequest: HTTPRequest?

    static func == (left: Self, right: Self) -> Bool { true }

    /// The keys and passwords of the refused request, as a server might repeat them.
    var secrets: [String] {
        // A short value under a name such as `key` is more likely a plain word, whose hiding would garble a message.
        let guessed = refusedRequest?.namedValues.filter { Self.soundsSecret($0.name) && $0.value.count >= 4 } ?? []
        let values = guessed.map(\.value) + (credential?.secrets ?? [])
        // `Bearer abc` and `session=abc; lang=en` may come back as just `abc`.
        let words = values.flatMap { $0.split { " =;".contains($0) } }.filter { $0.count >= 8 }.map(String.init)
        return (values + words).filter { !$0.isEmpty }.flatMap { [$0, $0.percentEncoded] }
    }

    private static func soundsSecret(_ name: String) -> Bool {
        let endings = ["authorization", "auth", "cookie", "credential", "key", "pin", "pwd", "signature", "token"]
        let lowered = name.lowercased()
        return endings.contains(where: lowered.hasSuffix) || ["pass", "secret"].contains { lowered.contains($0) }
    }
}

extension Credential {
    fileprivate var secrets: [String] {
        switch self {
        case .bearer(let secret), .basic(_, let secret), .query(_, let secret):
            return [secret.reveal()]
        case .header(_, let secret):
            // The key may follow a scheme, or the name of a cookie.
            let key = String(secret.reveal().drop { !" =".contains($0) }.dropFirst())
            return key.count < 4 ? [secret.reveal()] : [secret.reveal(), key.percentDecoded ?? key]
        }
    }
}

extension HTTPRequest {
    /// The header fields, the query items, and the text fields of the body.
    fileprivate var namedValues: [(name: String, value: String)] {
        let fields = headers.fields.map { (name: $0.key, value: $0.value) }
        return fields + Self.items(ofForm: url.query(percentEncoded: true) ?? "") + bodyFields
    }

    private var bodyFields: [(name: String, value: String)] {
        guard let body, let type = headers["Content-Type"] else { return [] }
        if type.contains("urlencoded") { return Self.items(ofForm: String(decoding: body, as: UTF8.self)) }
        if type.hasPrefix("multipart/form-data") { return HTTPBody.Part.textFields(in: body) }
        return (try? JSONDecoder().decode(JSONValue.self, from: body))?.texts(named: "") ?? []
    }

    private static func items(ofForm form: String) -> [(name: String, value: String)] {
        form.split(separator: "&").map { item in
            let parts = item.split(separator: "=", maxSplits: 1).map { $0.percentDecoded ?? String($0) }
            return (name: parts.first ?? "", value: parts.dropFirst().first ?? "")
        }
    }
}

extension JSONValue {
    fileprivate func texts(named name: String) -> [(name: String, value: String)] {
        switch self {
        case .string(let text): [(name, text)]
        case .array(let values): values.flatMap { $0.texts(named: name) }
        case .object(let properties): properties.flatMap { $0.value.texts(named: $0.key) }
        case .null, .bool, .integer, .number: []
        }
    }
}
