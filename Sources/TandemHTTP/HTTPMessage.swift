import TandemEssentials

/// An HTTP request method.
public enum HTTPMethod: String, Sendable {
    case get = "GET"
    case head = "HEAD"
    case post = "POST"
    case put = "PUT"
    case patch = "PATCH"
    case delete = "DELETE"
    case options = "OPTIONS"
    case trace = "TRACE"
}

/// Header fields. Names match in any letter case. Line breaks and other control characters are removed.
public struct HTTPHeaders: Equatable, Sendable, ExpressibleByDictionaryLiteral, CustomStringConvertible {
    /// Every field, by its lower-cased name.
    public private(set) var fields: [String: String] = [:]

    /// Creates headers from names and values.
    public init(_ fields: [String: String] = [:]) {
        for (name, value) in fields { self[name] = value }
    }

    /// Creates headers from a literal.
    public init(dictionaryLiteral fields: (String, String)...) {
        for (name, value) in fields { self[name] = value }
    }

    /// The value of the field called `name`. Setting nil removes the field.
    public subscript(name: String) -> String? {
        get { fields[name.lowercased()] }
        set {
            fields[Self.printable(name).lowercased()] = newValue.map(Self.printable)
        }
    }

    private static func printable(_ text: String) -> String {
        String(decoding: text.utf8.filter { $0 >= 0x20 && $0 != 0x7F }, as: UTF8.self)
    }

    /// The names alone, since values may be credentials.
    public var description: String { "\(fields.keys.sorted())" }
}

/// One request, ready to send.
public struct HTTPRequest: Equatable, Sendable, CustomStringConvertible {
    /// The method.
    public var method: HTTPMethod
    /// The absolute address.
    public var url: URL
    /// The header fields.
    public var headers: HTTPHeaders
    /// The body, if any.
    public var body: Data?
    /// See ``HTTPClient/callerRepeatsWrites``.
    var isRepeatedByCaller = false

    /// Creates a request. With `validators` it is conditional, and an unchanged resource answers 304.
    public init(
        _ method: HTTPMethod = .get, url: URL, headers: HTTPHeaders = [:], body: Data? = nil,
        validators: Validators? = nil
    ) {
        self.method = method
        self.url = url
        self.headers = headers
        self.body = body
        if let etag = validators?.etag { self.headers["If-None-Match"] = etag }
        if let date = validators?.lastModified { self.headers["If-Modified-Since"] = date }
    }

    /// The method, host and path: safe to log, as it leaves out the query, the headers and the body.
    public var description: String { "\(method.rawValue) \(url.printable)" }

    /// The value of the first query item called `name`, for code that stands in for a server.
    public func query(_ name: String) -> String? {
        URLComponents(url: url, resolvingAgainstBaseURL: true)?.queryItems?.first { $0.name == name }?.value
    }

    /// Whether sending it twice does no harm: its method is idempotent, or it has an `Idempotency-Key` field.
    package var isSafeToRepeat: Bool {
        (method != .post && method != .patch) || (headers["Idempotency-Key"] != nil && !isRepeatedByCaller)
    }
}

/// A server's whole reply.
public struct HTTPResponse: Equatable, Sendable {
    /// The status code.
    public var status: Int
    /// The header fields.
    public var headers: HTTPHeaders
    /// The body, decompressed.
    public var body: Data
    /// The address that answered, after redirects. ``HTTPClient`` sets it.
    public internal(set) var url: URL?
    /// Where the resource lives from now on, if the request met permanent redirects before any temporary one.
    /// A move from https to http never counts as permanent.
    public internal(set) var permanentURL: URL?
    var context = ResponseContext()

    /// Creates a reply, as a transport does.
    public init(status: Int = 200, headers: HTTPHeaders = [:], body: Data = Data()) {
        self.status = status
        self.headers = headers
        self.body = body
    }
}

extension URL {
    /// Host, port and path. The user, the password and the query can all hold secrets.
    var printable: String {
        let path = path(percentEncoded: true)
        return (host() ?? "") + (port.map { ":\($0)" } ?? "") + (path == "/" ? "" : path)
    }
}
