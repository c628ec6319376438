import TandemEssentials
import TandemHTTP

/// The default transport. It keeps no cache, cookies or credentials.
///
/// It runs on URLSession, except on Linux, where it calls the libcurl beneath URLSession directly: URLSession there
/// goes on reading a fast body after it is cancelled, and starves every other request meanwhile.
///
/// Make one and share it. The first request sets it up, which keeps that out of an app's start-up.
public final class URLSessionTransport: HTTPTransport {
    #if canImport(CTandemCurl)
        private let transfers = CurlTransfers()
    #else
        private let transfers = SessionTransfers()
    #endif

    /// Creates the transport.
    public init() {}

    deinit { transfers.invalidate() }

    /// Makes one hop, to an http(s) address only.
    public func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        try Task.checkCancellation()
        guard ["http", "https"].contains(request.url.scheme?.lowercased()) else { throw HTTPError(.refusedAddress) }
        return try await transfers.send(request, limit: maximumBodySize)
    }
}
