import TandemEssentials

/// Why a request gave no usable reply. Its description is fit to show: it never holds a query, a header or a body.
public struct HTTPError: Error, Equatable, Sendable, CustomStringConvertible {
    /// The kinds of failure.
    public enum Reason: Equatable, Sendable {
        /// No connection could be made.
        case unreachable
        /// The server's certificate was not accepted.
        case untrusted
        /// The deadline passed.
        case timedOut
        /// The connection ended before the reply did.
        case cutOff
        /// The body is larger than `limit` bytes.
        case tooLarge(limit: Int)
        /// The redirects did not end.
        case tooManyRedirects
        /// The address is not http(s), or the client may not send this request there.
        case refusedAddress
        /// The server answered with a status other than success.
        case status(HTTPResponse)
        /// The reply is not what the endpoint expects; the text says how.
        case malformed(String)
    }

    /// A closer account of a ``Reason``, where the transport has one. Later versions may add more.
    public struct Cause: Hashable, Sendable {
        private let name: String

        /// With ``Reason/untrusted``: no secure connection could be agreed, whatever the certificate.
        public static let handshake = Cause(name: "handshake")
        /// With ``Reason/unreachable``: it is the device's proxy that could not be used.
        public static let proxy = Cause(name: "proxy")
    }

    /// What went wrong.
    public let reason: Reason
    /// The host and path of the request, when known.
    public let address: String?
    /// More on what went wrong, when known.
    public let cause: Cause?
    /// Whether the server accepted a write, and only its reply could not be read.
    package var followsAcceptedWrite = false

    /// Creates an error. A transport leaves out `url`; the client adds it.
    public init(_ reason: Reason, url: URL? = nil) { self.init(reason, cause: nil, url: url) }

    /// Creates an error with a cause.
    public init(_ reason: Reason, cause: Cause?, url: URL? = nil) {
        self.reason = reason
        self.cause = cause
        address = url?.printable
    }

    /// Whether the two have the same reason, address and cause.
    public static func == (first: HTTPError, second: HTTPError) -> Bool {
        first.reason == second.reason && first.address == second.address && first.cause == second.cause
    }

    /// The reply, when the failure is its status.
    public var response: HTTPResponse? {
        if case .status(let response) = reason { response } else { nil }
    }

    /// What happened, to what, and what to do.
    public var description: String {
        let subject = address.flatMap { $0.isEmpty ? nil : $0 } ?? "The address"
        return switch reason {
        case .unreachable where cause == .proxy:
            "\(subject) could not be reached through this device's proxy. Check the proxy's settings."
        case .untrusted where cause == .handshake:
            "\(subject) would not make a secure connection. Check the address and its port."
        case .unreachable: "\(subject) could not be reached. Check the connection and the address."
        case .untrusted: "\(subject) has a certificate that is not trusted. Check the address and this device's clock."
        case .timedOut: "\(subject) took too long to answer. Try again later."
        case .cutOff: "\(subject) sent a reply that was cut off. Try again."
        case .tooLarge(let limit): "\(subject) sent more than the limit of \(Self.size(limit)). Check the address."
        case .tooManyRedirects: "\(subject) redirects without end. Check the address."
        case .refusedAddress: "\(subject) leads to an address that may not be fetched."
        case .status(let response): "\(subject) answered \(response.status). \(Self.advice(for: response.status))"
        case .malformed(let detail): "\(subject) sent \(detail). Check the address, or try again later."
        }
    }

    private static func size(_ bytes: Int) -> String {
        bytes >= 1 << 20 ? "\(bytes >> 20) MB" : "\(bytes) bytes"
    }

    private static func advice(for status: Int) -> String {
        switch status {
        case 401, 403: "Check the key or password."
        case 404, 410: "Check the address."
        case 429: "It has had too many requests; try again later."
        case 500...: "The server has a problem; try again later."
        default: "It did not accept the request."
        }
    }
}
