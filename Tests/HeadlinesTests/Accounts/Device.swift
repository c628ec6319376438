import Foundation
import TandemAccounts
import TandemDatabase
import TandemHTTP
import TandemTesting
import TestSupport

@testable import HeadlinesLibrary

/// A library in memory, and the line between it and a fake server.
final class Device: Sendable {
    enum Fault: CaseIterable {
        case requestLost, replyLost, badGateway, serverError, notFound, rateLimited
        /// The process ends just after the server has acted.
        case killed
    }

    let clock: TestClock
    /// What happens to each of the next requests. Nil lets one through.
    let faults = Shared<[Fault?]>([])
    let requestCount = Shared(0)

    private let setup: Library.Setup
    private let database = Database.inMemory(migrations: Schema.migrations)
    private let current: Shared<Library>

    init(of server: Shared<FakeServer>, clock: TestClock = TestClock()) {
        let line = Line(server: server, faults: faults, requestCount: requestCount)
        let folder = FileManager.default.temporaryDirectory.appending(path: "headlines-\(UUID())")
        var setup = Library.Setup(folder: folder, transport: line, secrets: InMemorySecretStore())
        setup.isShared = false
        setup.retryPolicy = RetryPolicy(limit: 1, firstDelay: .zero)
        setup.now = { clock.date }
        self.clock = clock
        self.setup = setup
        current = Shared(Library(setup, database: database))
    }

    deinit { try? FileManager.default.removeItem(at: setup.folder) }

    var library: Library { current.value }

    func restart() { current.update { $0 = Library(setup, database: database) } }

    func signIn(over api: String) async throws {
        try await library.account.signIn(
            api: api, server: FakeServer.host, user: "ada", password: Secret(FakeServer.password))
    }

    @discardableResult
    func sync() async throws -> SyncReport { try await library.account.sync() }

    func articles() async throws -> [Article] { try await library.articles.list(ArticleQuery(), limit: 10_000) }

    func titles(where isWanted: (Article) -> Bool = { _ in true }) async throws -> [String] {
        try await articles().filter(isWanted).map(\.title).sorted()
    }

    func ids(of titles: String...) async throws -> [Int64] {
        try await articles().filter { titles.contains($0.title) }.map(\.id)
    }
}

private struct Line: HTTPTransport {
    let server: Shared<FakeServer>
    let faults: Shared<[Device.Fault?]>
    let requestCount: Shared<Int>

    func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        requestCount.update { $0 += 1 }
        let fault = faults.update { $0.isEmpty ? nil : $0.removeFirst() }
        switch fault {
        case .requestLost: throw HTTPError(.unreachable)
        case .badGateway: return .text("<html>", status: 502)
        case .serverError: return .text("Oops", status: 500)
        case .notFound: return .text("<html>", status: 404)
        case .rateLimited: return .text("Slow down", status: 429, headers: ["Retry-After": "1800"])
        case nil, .replyLost, .killed: break
        }
        let response = try server.update { try $0.answer(request) }
        if fault == .replyLost { throw HTTPError(.cutOff) }
        if fault == .killed { throw CancellationError() }
        return response
    }

    func addresses(of host: String) async -> [String] { host == FakeServer.host ? ["192.168.1.2"] : [] }
}
