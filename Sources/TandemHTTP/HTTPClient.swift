import TandemEssentials

/// Sends requests over a transport, and owns redirects, retries, limits, credentials and the address policy.
///
/// A client is a value: copy it and change a property to get a variation.
public struct HTTPClient: Sendable {
    /// Sends a request and returns the reply, whatever its status.
    public typealias Send = @Sendable (HTTPRequest) async throws -> HTTPResponse
    /// Wraps each attempt at a request, redirects included: the place to time it, log it or add a token. Header fields
    /// added here are dropped on a redirect to another origin, like all others that could be credentials.
    public typealias Interceptor =
        @Sendable (_ request: HTTPRequest, _ send: @escaping Send) async throws -> HTTPResponse

    /// What the paths of endpoints are relative to.
    public var baseURL: URL?
    /// Fields for every request that does not set them itself.
    public var headers: HTTPHeaders = ["User-Agent": "Tandem"]
    /// What proves who is asking.
    public var credential: Credential?
    /// Which addresses may be fetched.
    public var addressPolicy = AddressPolicy.any
    /// When a request is repeated.
    public var retryPolicy = RetryPolicy()
    /// How long one attempt may take, from connecting to the last byte.
    public var deadline = Duration.seconds(30)
    /// The largest body accepted, in bytes, after decompression.
    public var maximumBodySize = 32 << 20
    /// How dates are spelled in the JSON of replies and of request bodies. Parameters are always in ISO 8601.
    public var dateFormat = JSONDateFormat.usual
    /// Hears of each optional field that was passed over because it could not be read.
    public var onUnreadableField: (@Sendable (UnreadableField) -> Void)?

    /// An outbox sets it. It counts its attempts, so that an app can look before it sends again to a server that
    /// ignores keys, and a POST or PATCH must not be repeated behind its back.
    @TaskLocal package static var callerRepeatsWrites = false

    let transport: any HTTPTransport
    private let clock: any Clock<Duration>
    private var interceptor: Interceptor = { try await $1($0) }

    /// Creates a client. The clock times deadlines and the waits between attempts.
    public init(
        transport: any HTTPTransport, baseURL: URL? = nil, credential: Credential? = nil,
        clock: any Clock<Duration> = ContinuousClock()
    ) {
        self.transport = transport
        self.baseURL = baseURL
        self.credential = credential
        self.clock = clock
    }

    /// A copy whose requests pass through `outer`, and then through any interceptors that this client has.
    public func intercepted(by outer: @escaping Interceptor) -> HTTPClient {
        var copy = self
        copy.interceptor = { [inner = interceptor] request, send in
            try await outer(request) { try await inner($0, send) }
        }
        return copy
    }

    /// A copy that reports each request, its outcome and its latency. Queries, headers and bodies are left out.
    public func logged(to log: @escaping @Sendable (String) -> Void) -> HTTPClient {
        intercepted { request, send in
            let start = ContinuousClock.now
            var outcome = "failed"
            defer { log("\(request): \(outcome) in \(Int((ContinuousClock.now - start) / .milliseconds(1))) ms") }
            let response = try await send(request)
            outcome = String(response.status)
            return response
        }
    }

    /// Performs an endpoint and reads its reply.
    ///
    /// - Throws: ``HTTPError``, `CancellationError`, or what the endpoint's own decoding throws.
    @discardableResult
    public func send<Response>(_ endpoint: Endpoint<Response>) async throws -> Response {
        let request = try endpoint.request(relativeTo: baseURL, dateFormat: dateFormat)
        let response = try await send(request)
        do {
            return try endpoint.decode(response)
        } catch var error as HTTPError {
            error.followsAcceptedWrite = request.method != .get && response.showsAcceptance
            throw error
        }
    }

    /// Sends a request and returns a reply whose status is 2xx or 304.
    ///
    /// - Throws: ``HTTPError`` or `CancellationError`.
    public func send(_ request: HTTPRequest) async throws -> HTTPResponse {
        var request = request
        guard let url = request.url.withASCIIHost else { throw HTTPError(.refusedAddress) }
        request.url = url
        for (name, value) in headers.fields where request.headers[name] == nil { request.headers[name] = value }
        credential?.apply(to: &request)
        request.isRepeatedByCaller = Self.callerRepeatsWrites && request.headers["Idempotency-Key"] != nil
        var repeats = 0
        while true {
            do {
                var response = try await interceptor(request, attempt)
                response.context.dateFormat = dateFormat
                response.context.onUnreadableField = onUnreadableField
                response.context.credential = credential
                if (200..<300).contains(response.status) || response.isNotModified { return response }
                throw HTTPError(.status(response))
            } catch var error as HTTPError {
                // That would be an interceptor's write, and not this one.
                error.followsAcceptedWrite = false
                guard request.isSafeToRepeat, let delay = retryPolicy.delay(after: error, repeats: repeats) else {
                    throw error.address == nil ? HTTPError(error.reason, cause: error.cause, url: request.url) : error
                }
                repeats += 1
                try await clock.sleep(for: delay)
            }
        }
    }

    /// Transports cannot be trusted with a deadline: a slow drip outlasts their timeouts.
    @Sendable private func attempt(_ request: HTTPRequest) async throws -> HTTPResponse {
        try await withThrowingTaskGroup(of: HTTPResponse.self) { group in
            group.addTask { try await followingRedirects(of: request) }
            group.addTask {
                try await clock.sleep(for: deadline)
                throw HTTPError(.timedOut)
            }
            defer { group.cancelAll() }
            guard let response = try await group.next() else { throw CancellationError() }
            return response
        }
    }
}

extension HTTPResponse {
    /// A 200 alone shows nothing, since a network's sign-in page gives one to any request.
    fileprivate var showsAcceptance: Bool {
        status != 200 || body.isEmpty || (try? JSONDecoder().decode(JSONValue.self, from: body)) != nil
    }
}
