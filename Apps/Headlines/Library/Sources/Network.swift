import TandemDatabase
import TandemEssentials
import TandemHTTP

/// The library's ways out.
package struct Network: Sendable {
    static let userAgent = "Headlines/\(Library.version) (feed reader)"

    /// Whether the library was told to make no request.
    package let isSwitchedOff: Bool
    /// For a request that the user waits for.
    let http: HTTPClient
    /// For the requests that go out in numbers: it leaves alone a host that has sent `Retry-After`.
    let politeHTTP: HTTPClient
    let politeTransport: PoliteTransport

    init(_ setup: Library.Setup, database: Database) {
        let transport = setup.transport ?? OfflineTransport()
        isSwitchedOff = setup.transport == nil
        politeTransport = PoliteTransport(wrapped: transport, database: database, now: setup.now)
        http = Self.client(on: transport, setup)
        politeHTTP = Self.client(on: politeTransport, setup)
    }

    func requireSwitchedOn(to action: String) throws {
        if isSwitchedOff { throw LibraryError("Headlines was started offline, so it cannot \(action).") }
    }

    private static func client(on transport: any HTTPTransport, _ setup: Library.Setup) -> HTTPClient {
        var client = HTTPClient(transport: transport)
        client.headers["User-Agent"] = userAgent
        client.retryPolicy = setup.retryPolicy
        return (setup.log.map(client.logged) ?? client).forgivingSuspension
    }
}

extension HTTPClient {
    /// A client that asks again if a request failed well after its deadline, since the process must have been
    /// suspended. That is no fault of the server's.
    fileprivate var forgivingSuspension: HTTPClient {
        intercepted { [deadline] request, send in
            let start = ContinuousClock.now
            do {
                return try await send(request)
            } catch is HTTPError where request.method == .get && ContinuousClock.now - start > deadline + .seconds(2) {
                return try await send(request)
            }
        }
    }
}
