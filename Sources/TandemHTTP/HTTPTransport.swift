import TandemEssentials

/// Carries one request to one server and brings back its reply.
///
/// A transport makes one hop: it follows no redirect, retries nothing, caches nothing and adds no credentials.
/// ``HTTPClient`` does all of that, so that every transport behaves alike.
public protocol HTTPTransport: Sendable {
    /// Returns the reply, whatever its status.
    ///
    /// - Throws: `CancellationError` promptly when the task is cancelled; otherwise an ``HTTPError``, with
    ///   ``HTTPError/Reason/tooLarge(limit:)`` once the decompressed body passes `maximumBodySize` bytes.
    func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse

    /// The numeric addresses that `host` stands for, which an ``AddressPolicy`` checks. By default the system's
    /// resolver answers; a transport that opens no sockets returns none.
    func addresses(of host: String) async -> [String]
}

extension HTTPTransport {
    /// Asks the system's resolver.
    public func addresses(of host: String) async -> [String] {
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async { continuation.resume(returning: IPAddress.resolve(host)) }
        }
    }
}

/// A transport that makes no request: each one fails as it would with no connection.
public struct OfflineTransport: HTTPTransport {
    /// Creates the transport.
    public init() {}

    /// Always throws ``HTTPError/Reason/unreachable``.
    public func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        throw HTTPError(.unreachable)
    }

    /// Looks nothing up.
    public func addresses(of host: String) async -> [String] { [] }
}
