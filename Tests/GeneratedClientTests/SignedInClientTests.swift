import Foundation
import TandemAccounts
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TandemURLSession
import TestSupport
import Testing

/// The generated client, a session and an outbox together, over real sockets.
@Suite(.timeLimit(.minutes(2))) final class SignedInClientTests: Sendable {
    /// A server that wants a bearer token and honours idempotency keys.
    struct Desk {
        var token = "first"
        var refreshes = 0
        var rejections = 0
        var tickets: [Int: Office.Ticket] = [:]
        var repliesByKey: [String: HTTPResponse] = [:]
        var losesReplies = false

        mutating func answer(_ request: HTTPRequest) throws -> HTTPResponse {
            if request.url.path == "/token" {
                refreshes += 1
                return .text(#"{"access_token":"\#(token)"}"#, status: request.text == "refresh_token=r" ? 200 : 400)
            }
            guard request.headers["Authorization"] == "Bearer \(token)" else {
                rejections += 1
                return .text("", status: 401, headers: ["WWW-Authenticate": "Bearer"])
            }
            guard let key = request.headers["Idempotency-Key"] else { return try perform(request) }
            let reply = try repliesByKey[key] ?? perform(request)
            repliesByKey[key] = reply
            return reply
        }

        private mutating func perform(_ request: HTTPRequest) throws -> HTTPResponse {
            let id = Int(request.url.lastPathComponent) ?? tickets.count + 1
            let title = try request.body.flatMap { try JSONDecoder().decode(Office.Changes.self, from: $0).title }
            if let title { tickets[id] = Office.Ticket(title: title, id: id) }
            if request.method == .delete, tickets.removeValue(forKey: id) != nil { return HTTPResponse(status: 204) }
            return try tickets[id].map { HTTPResponse(body: try JSONEncoder().encode($0)) } ?? HTTPResponse(status: 404)
        }
    }

    let desk = Shared(Desk())
    let server: LoopbackServer
    let folder: TemporaryFolder
    let http: HTTPClient

    init() async throws {
        folder = try TemporaryFolder()
        server = try LoopbackServer { [desk] request, peer in
            let reply = desk.update { (try? $0.answer(request)) ?? HTTPResponse(status: 400) }
            desk.value.losesReplies ? peer.hangUp() : peer.reply(reply)
        }
        var plain = HTTPClient(transport: URLSessionTransport(), baseURL: server.url)
        plain.retryPolicy = .never
        let session = Session(secrets: FileSecretStore(folder: folder.url), folder: folder.url) { [plain, desk] user in
            try await waitUntil("all 20 requests are rejected") { desk.value.rejections == 20 }
            guard let refresh = user.tokens.refresh else { return nil }
            return Tokens(access: try await plain.send(Office.renew(refreshToken: refresh)).accessToken)
        }
        let tokens = Tokens(access: Secret("first"), refresh: Secret("r"))
        let user = try await session.signIn(id: "1", name: "Ada", tokens: tokens)
        http = session.authorizing(plain, as: user, credential: Office.bearerAuth)
    }

    deinit { server.stop() }

    @Test func createsReadsUpdatesAndDeletes() async throws {
        let id = try await http.send(Office.createTicket(idempotencyKey: "k", body: .init(title: "Old"))).id
        try await http.send(Office.updateTicket(ticketId: id, body: .init(title: "Né")))
        #expect(try await http.send(Office.getTicket(ticketId: id)).title == "Né")
        try await http.send(Office.deleteTicket(ticketId: id))
        #expect(
            await failure(HTTPError.self) { try await http.send(Office.getTicket(ticketId: id)) }?.response?.status
                == 404)
    }

    @Test func tokenThatExpiresUnderTwentyRequestsIsRefreshedOnce() async throws {
        desk.update { $0.token = "second" }
        try await withThrowingTaskGroup(of: Void.self) { [http] group in
            for number in 0..<20 {
                group.addTask {
                    try await http.send(Office.createTicket(idempotencyKey: "\(number)", body: .init(title: "T")))
                }
            }
            try await group.waitForAll()
        }
        #expect(desk.value.refreshes == 1 && desk.value.tickets.count == 20)
    }

    @Test func offlineEditWhoseReplyIsLostIsAppliedOnce() async throws {
        func launch() -> Database { Database(file: folder.url.appendingPathComponent("db"), migrations: [.outbox]) }
        let courier = Courier<Office.Draft> { [http] entry in
            try await http.send(Office.createTicket(idempotencyKey: entry.idempotencyKey, body: entry.edit))
        }
        let database = launch()
        let outbox = Outbox<Office.Draft>(database: database)
        try await database.write { try outbox.enqueue(.init(title: "Written offline"), for: "ticket/new", in: $0) }

        desk.update { $0.losesReplies = true }
        let lost = try await outbox.send(by: courier)
        #expect(lost.failure?.reason == .offline && lost.waiting == 1 && desk.value.tickets.count == 1)

        desk.update { $0.losesReplies = false }
        #expect(try await Outbox(database: launch()).send(by: courier).sent == 1)
        #expect(server.requests.count == 2 && desk.value.tickets.values.map(\.title) == ["Written offline"])
    }
}
