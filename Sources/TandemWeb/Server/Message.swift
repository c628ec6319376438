import TandemEssentials
import TandemScreens

/// What a browser asked for.
struct Request: Sendable {
    var method = "GET"
    var path = "/"
    var query: [String: String] = [:]
    /// By lower-case name.
    var headers: [String: String] = [:]
    var body = Data()
    /// The ID of the paired device that sent it, once the ``Gate`` has found that.
    var device: String?

    var host: String { headers["host"]?.lowercased() ?? "" }

    /// The value of a cookie. libmicrohttpd's own reading gives up at the first that breaks the rules, whosever it is.
    func cookie(named name: String) -> String? {
        let cookies = (headers["cookie"] ?? "").split(separator: ";").map { $0.trimmed }
        return cookies.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
    }
}

/// What the server answers.
struct Response: Sendable {
    var status = 200
    var body = Data()
    /// If set, the body is whatever is sent to it until it closes.
    var stream: EventStream?
    /// If set, the body is this file.
    var file: OpenFile?
    var headers = [
        "Cache-Control": "no-store",
        "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            + "media-src http: https:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
            + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        // With `no-referrer`, browsers would also blank the Origin of the page's own requests.
        "Referrer-Policy": "same-origin",
        // Tells the page that the app has answered, and not a proxy in its place.
        "Tandem": "true",
        "X-Content-Type-Options": "nosniff",
        "X-DNS-Prefetch-Control": "off",
    ]

    static let empty = Response(status: 204)
}

extension Response {
    init(_ body: Data, type: String) {
        self.init(body: body)
        headers["Content-Type"] = type
    }

    init(json value: some Encodable) throws { self.init(try Wire.encode(value), type: "application/json") }

    static func redirect(to path: String) -> Response {
        var response = Response(status: 303)
        response.headers["Location"] = path
        return response
    }

    init(_ status: Int, _ text: String) {
        self.init(Data(text.utf8), type: "text/plain; charset=utf-8")
        self.status = status
    }
}

/// 128 random bits, for whatever must not be guessed.
func makeToken() -> String {
    UInt64.random(in: 0 ... .max).hexadecimal + UInt64.random(in: 0 ... .max).hexadecimal
}
