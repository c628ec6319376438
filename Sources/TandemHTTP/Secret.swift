import TandemEssentials

/// A key, token or password. It never prints, and it cannot be encoded by accident.
///
/// A secret decodes from a plain string, so that an Intent can carry one in from a view. Encoding throws, other than
/// in an ``HTTPBody``, which keeps secrets out of State, logs and the database.
public struct Secret: Hashable, Sendable, Codable, CustomStringConvertible, CustomReflectable {
    private let value: String

    /// The `userInfo` key by which an encoder asks for secrets as they are.
    package static let revealingKey = CodingUserInfoKey(rawValue: "tandem.revealsSecrets")

    /// Wraps `value`.
    public init(_ value: String) { self.value = value }

    /// Reads a secret from a string.
    public init(from decoder: any Decoder) throws { value = try String(from: decoder) }

    /// Whether there is no text in it.
    public var isEmpty: Bool { value.isEmpty }

    /// The text, for the moment of sending or storing it safely.
    public func reveal() -> String { value }

    /// Writes the text if the encoder has asked for secrets, and throws otherwise.
    public func encode(to encoder: any Encoder) throws {
        guard let key = Self.revealingKey, encoder.userInfo[key] as? Bool == true else {
            let context = EncodingError.Context(
                codingPath: encoder.codingPath, debugDescription: "A Secret may not be saved or sent to a view.")
            throw EncodingError.invalidValue(self, context)
        }
        try value.encode(to: encoder)
    }

    /// Always `<secret>`.
    public var description: String { "<secret>" }

    /// A mirror with no children, so that `dump` shows nothing either.
    public var customMirror: Mirror { Mirror(self, children: []) }
}

/// How a client proves who it is. A credential goes only to the origin that the request names.
public enum Credential: Equatable, Sendable {
    /// `Authorization: Bearer …`.
    case bearer(Secret)
    /// `Authorization: Basic …`.
    case basic(user: String, password: Secret)
    /// A key in the named header field.
    case header(String, Secret)
    /// A key in the named query item.
    case query(String, Secret)

    /// `Authorization` with a scheme other than the two above, such as `Token`.
    public static func authorization(scheme: String, _ token: Secret) -> Credential {
        .header("Authorization", Secret("\(scheme) \(token.reveal())"))
    }

    /// A key in the named cookie.
    public static func cookie(_ name: String, _ key: Secret) -> Credential {
        .header("Cookie", Secret(HTTPHeaders.cookie(named: name, key.reveal())))
    }

    /// Adds the credential to `request`.
    package func apply(to request: inout HTTPRequest) {
        switch self {
        case .bearer(let token):
            request.headers["Authorization"] = "Bearer \(token.reveal())"
        case .basic(let user, let password):
            request.headers["Authorization"] =
                "Basic \(Data("\(user):\(password.reveal())".utf8).base64EncodedString())"
        case .header(let name, let key) where name.lowercased() == "cookie":
            request.headers.addCookies(key.reveal())
        case .header(let name, let key):
            request.headers[name] = key.reveal()
        case .query(let name, let key):
            request.url = request.url.appending(path: "", query: [(name, key.reveal())]) ?? request.url
        }
    }
}
