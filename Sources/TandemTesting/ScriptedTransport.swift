import Foundation
import TandemHTTP

/// A transport that answers from a script and remembers what it was asked. It opens no socket.
///
/// A request takes the next queued reply; with none queued it goes to the handler, if there is one, and otherwise
/// waits for the test to queue a reply. That wait is how a test holds a reply back.
public actor ScriptedTransport: HTTPTransport {
    /// Answers a request, or throws an `HTTPError`.
    public typealias Handler = @Sendable (HTTPRequest) async throws -> HTTPResponse

    /// Every request so far, in order.
    public private(set) var requests: [HTTPRequest] = []

    private let hosts: [String: [String]]
    private var handler: Handler?
    private var replies: [Result<HTTPResponse, HTTPError>] = []
    private var waiting: [(number: Int, continuation: CheckedContinuation<HTTPResponse, any Error>)] = []

    /// Creates a transport. `hosts` gives the numeric addresses of host names, for an address policy to check.
    public init(hosts: [String: [String]] = [:], handler: Handler? = nil) {
        self.hosts = hosts
        self.handler = handler
    }

    /// Replaces the handler.
    public func handle(_ handler: Handler?) { self.handler = handler }

    /// Answers the oldest waiting requests, or else the next ones to come.
    public func reply(_ responses: HTTPResponse...) {
        for response in responses { deliver(.success(response)) }
    }

    /// Fails the oldest waiting request, or else the next one to come.
    public func fail(_ reason: HTTPError.Reason) { deliver(.failure(HTTPError(reason))) }

    /// Answers the waiting request that is at `number` in ``requests``, ahead of older ones.
    public func reply(to number: Int, with response: HTTPResponse) { take(number)?.resume(returning: response) }

    /// Returns once `count` requests have been made in all.
    public func waitForRequests(_ count: Int) async throws {
        try await waitUntil("\(count) requests were made") { requests.count >= count }
    }

    /// Answers by the script.
    public func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        try Task.checkCancellation()
        let number = requests.count
        requests.append(request)
        if !replies.isEmpty { return try replies.removeFirst().get() }
        if let handler { return try await handler(request) }
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { waiting.append((number, $0)) }
        } onCancel: {
            Task { await take(number)?.resume(throwing: CancellationError()) }
        }
    }

    /// Answers from `hosts`.
    public func addresses(of host: String) -> [String] { hosts[host] ?? [] }

    private func deliver(_ result: Result<HTTPResponse, HTTPError>) {
        if waiting.isEmpty { replies.append(result) } else { waiting.removeFirst().continuation.resume(with: result) }
    }

    private func take(_ number: Int) -> CheckedContinuation<HTTPResponse, any Error>? {
        waiting.firstIndex { $0.number == number }.map { waiting.remove(at: $0).continuation }
    }
}

extension HTTPResponse {
    /// A reply whose body is `text`.
    public static func text(_ text: String, status: Int = 200, headers: HTTPHeaders = [:]) -> HTTPResponse {
        HTTPResponse(status: status, headers: headers, body: Data(text.utf8))
    }

    /// A reply whose body is `value` as JSON, in the form that a generated client reads.
    public static func json(_ value: some Encodable & Sendable, status: Int = 200) throws -> HTTPResponse {
        HTTPResponse(
            status: status, headers: ["Content-Type": "application/json"], body: try HTTPBody.json(value).encode())
    }
}
