import TandemEssentials

/// One operation of an API: the request to make, relative to a client's base address, and how to read its reply.
///
///     let people = Endpoint<[Person]>(.get, "people", query: ["page": "2"])
///     try await client.send(people)
public struct Endpoint<Response>: Sendable {
    /// The method.
    let method: HTTPMethod
    /// The path below the base address.
    let path: EndpointPath
    /// The query items, in order. Those with no value are left out.
    public var query: [(name: String, value: String?)]
    /// The header fields.
    public var headers: HTTPHeaders
    /// The body, if any.
    let body: HTTPBody?
    let decode: @Sendable (HTTPResponse) throws -> Response
    /// Why a parameter could not be encoded.
    var failure: (any Error)?

    /// Creates an endpoint whose successful reply `decode` reads.
    public init(
        _ method: HTTPMethod, _ path: EndpointPath, query: KeyValuePairs<String, String?> = [:],
        headers: HTTPHeaders = [:], body: HTTPBody? = nil,
        decode: @escaping @Sendable (HTTPResponse) throws -> Response
    ) {
        self.method = method
        self.path = path
        self.query = query.map { ($0.key, $0.value) }
        self.headers = headers
        self.body = body
        self.decode = decode
    }

    func request(relativeTo base: URL?, dateFormat: JSONDateFormat = .usual) throws -> HTTPRequest {
        if let failure { throw failure }
        guard !path.hasEmptyValue, let url = base?.appending(path: path.encoded, query: query) else {
            throw HTTPError(.refusedAddress, url: base)
        }
        var request = HTTPRequest(method, url: url, headers: headers, body: try body?.encode(dateFormat: dateFormat))
        if let body { request.headers["Content-Type"] = body.contentType }
        return request
    }
}

extension Endpoint where Response: Decodable & Sendable {
    /// Creates an endpoint that answers with JSON.
    public init(
        _ method: HTTPMethod, _ path: EndpointPath, query: KeyValuePairs<String, String?> = [:],
        headers: HTTPHeaders = [:], body: HTTPBody? = nil
    ) {
        self.init(method, path, query: query, headers: headers, body: body) { try $0.json() }
        if headers["Accept"] == nil { self.headers["Accept"] = "application/json" }
    }
}

extension Endpoint where Response == Void {
    /// Creates an endpoint whose reply has nothing to read.
    public init(
        _ method: HTTPMethod, _ path: EndpointPath, query: KeyValuePairs<String, String?> = [:],
        headers: HTTPHeaders = [:], body: HTTPBody? = nil
    ) {
        self.init(method, path, query: query, headers: headers, body: body) { _ in }
    }
}

/// A path such as `"people/\(id)/photos"`, in which each interpolated value stays one segment, whatever it holds.
public struct EndpointPath: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    /// What RFC 3986 allows in a segment. A server may read the `;` of `a;b=1` or the `:` of `a:send` only unescaped.
    static let plainPunctuation = "-._~!$&'()*+,;=:@"

    var encoded = ""
    /// With an empty ID, a request for one thing would become a request for them all.
    var hasEmptyValue = false

    /// Creates a path with no values in it.
    public init(stringLiteral value: String) { appendLiteral(value) }

    /// Creates a path from an interpolated literal.
    public init(stringInterpolation: Self) { self = stringInterpolation }

    /// Starts an interpolation.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Adds fixed text, whose slashes separate segments.
    public mutating func appendLiteral(_ literal: String) {
        encoded += literal.percentEncoded(keeping: Self.plainPunctuation + "/")
    }

    /// Adds a value, escaped. A request whose path has an empty value, or one of only a dot or two, is refused.
    public mutating func appendInterpolation(_ value: some CustomStringConvertible) {
        encoded += value.description.percentEncoded
        if value.description.isEmpty { hasEmptyValue = true }
    }
}

extension URL {
    /// Nil if a segment of `path` is a dot or two, with which a value could climb out of its place.
    func appending(path: String, query: [(name: String, value: String?)]) -> URL? {
        guard var parts = URLComponents(url: self, resolvingAgainstBaseURL: true),
            !path.split(separator: "/").contains(where: { $0 == "." || $0 == ".." })
        else { return nil }
        if !path.isEmpty {
            if !parts.percentEncodedPath.hasSuffix("/") { parts.percentEncodedPath += "/" }
            parts.percentEncodedPath += path.drop { $0 == "/" }
        }
        let items = [parts.percentEncodedQuery ?? "", HTTPBody.formText(query)].filter { !$0.isEmpty }
        parts.percentEncodedQuery = items.isEmpty ? nil : items.joined(separator: "&")
        return parts.url
    }
}
