import Foundation
import TandemHTTP

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// The default transport, on URLSession. It keeps no cache, cookies or credentials.
///
/// Make one and share it. The session is created by the first request, which keeps it out of an app's start-up.
public final class URLSessionTransport: HTTPTransport {
    private let transfers = Transfers()

    /// Creates the transport.
    public init() {}

    deinit { transfers.invalidate() }

    /// Makes one hop.
    public func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        try Task.checkCancellation()
        var message = URLRequest(url: request.url)
        message.httpMethod = request.method.rawValue
        message.httpBody = request.body
        for (name, value) in request.headers.fields {
            // Capitalized, because that is the spelling by which URLSession on Linux replaces its own defaults.
            message.setValue(value, forHTTPHeaderField: name.capitalized)
        }
        let task = transfers.makeTask(message)
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                transfers.start(task, limit: maximumBodySize, continuation: continuation)
                if Task.isCancelled { transfers.abandon(task, with: .failure(CancellationError())) }
            }
        } onCancel: {
            transfers.abandon(task, with: .failure(CancellationError()))
        }
    }
}
