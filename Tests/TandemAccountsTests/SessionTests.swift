import Foundation
import TandemAccounts
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

@Suite(.timeLimit(.minutes(2))) struct SessionTests {
    let secrets = InMemorySecretStore()
    let folder: TemporaryFolder
    let refreshes = Shared(0)
    /// Accepts only the token "new".
    let server = ScriptedTransport { HTTPResponse(status: $0.headers["Authorization"] == "Bearer new" ? 200 : 401) }
    let ping = Endpoint<Void>(.post, "ping")
    var http: HTTPClient { HTTPClient(transport: server, baseURL: address("https://api.example")) }

    init() throws { folder = try TemporaryFolder() }

    func launch(_ refresh: @escaping Session.Refresh = { _ in Tokens(access: Secret("new")) }) -> Session {
        Session(secrets: secrets, folder: folder.url) { user in
            refreshes.update { $0 += 1 }
            return try await refresh(user)
        }
    }

    func signIn(to session: Session, id: String = "ada", token: String = "old") async throws -> User {
        let tokens = Tokens(access: Secret(token), refresh: Secret("refresh"))
        let user = try await session.signIn(id: id, name: id, email: "\(id)@example.com", tokens: tokens)
        try FileManager.default.createDirectory(at: session.folder(for: user), withIntermediateDirectories: true)
        return user
    }

    func hasData(_ user: User) -> Bool { FileManager.default.fileExists(atPath: launch().folder(for: user).path) }

    @Test func userSurvivesARestartAndCannotBeEncodedIntoState() async throws {
        #expect(try await launch().status == .signedOut)
        let user = try await signIn(to: launch())
        #expect(try await launch().status == .signedIn(user))
        #expect(throws: EncodingError.self) { try JSONEncoder().encode(user) }
        #expect(!"\(user)".contains("old"))
    }

    @Test func manyRequestsShareOneRefresh() async throws {
        let session = launch { _ in
            try await server.waitForRequests(20)
            return Tokens(access: Secret("new"))
        }
        let http = session.authorizing(http, as: try await signIn(to: session))
        try await withThrowingTaskGroup(of: Void.self) { group in
            for _ in 0..<20 { group.addTask { try await http.send(ping) } }
            try await group.waitForAll()
        }
        #expect(refreshes.value == 1)
        #expect(try await launch().status.user?.tokens == Tokens(access: Secret("new"), refresh: Secret("refresh")))
    }

    @Test func refusedRefreshAsksForASignInAndLosesNothing() async throws {
        let session = launch { _ in throw HTTPError(.status(HTTPResponse(status: 400))) }
        let user = try await signIn(to: session)
        let http = session.authorizing(http, as: user)
        var statuses = try await session.statuses().makeAsyncIterator()
        #expect(await statuses.next() == .signedIn(user))
        for _ in 0..<2 { #expect(await failure(HTTPError.self) { try await http.send(ping) }?.response?.status == 401) }
        #expect(await statuses.next() == .needsSignIn(user))
        #expect(await server.requests.count == 1 && refreshes.value == 1 && hasData(user))

        #expect(try await signIn(to: session, token: "new").deviceID == user.deviceID)
        try await http.send(ping)
    }

    @Test func refreshWithNoConnectionKeepsTheSignIn() async throws {
        let session = launch { _ in throw HTTPError(.unreachable) }
        let user = try await signIn(to: session)
        let error = await failure(HTTPError.self) { try await session.authorizing(http, as: user).send(ping) }
        #expect(error?.reason == .unreachable)
        #expect(try await session.status == .signedIn(user))
    }

    @Test func tokenThatAnotherProcessRenewedIsUsed() async throws {
        let (first, second) = (launch(), launch())
        let user = try await signIn(to: first)
        _ = try await second.status
        for session in [first, second] { try await session.authorizing(http, as: user).send(ping) }
        #expect(refreshes.value == 1)
    }

    @Test func tokenGoesOnlyToItsOwnServerAndAccount() async throws {
        let session = launch()
        let ada = session.authorizing(http, as: try await signIn(to: session))
        _ = try? await ada.send(HTTPRequest(url: address("https://pictures.example/1")))
        _ = try await signIn(to: session, id: "bob", token: "new")
        #expect(await failure(HTTPError.self) { try await ada.send(ping) }?.response?.status == 401)
        #expect(await server.requests.map { $0.headers["Authorization"] } == [nil])
        #expect(refreshes.value == 0)
    }

    @Test func signingOutWarnsOfUnsentEditsAndRemovesOnlyThatAccount() async throws {
        let session = launch()
        let (ada, other) = (try await signIn(to: session), try await signIn(to: session, id: "../Ada"))
        #expect(await failure(UnsentEdits.self) { try await session.signOut(unsentEdits: 2) }?.count == 2)
        #expect(try await session.status == .signedIn(other) && hasData(other))
        try await session.signOut(unsentEdits: 0)
        #expect(try await launch().status == .signedOut)
        #expect(hasData(ada) && !hasData(other))
    }

    @Test func refreshUnderWayDoesNotUndoASignOut() async throws {
        let mayFinish = Shared(false)
        let session = launch { _ in
            try await waitUntil { mayFinish.value }
            return Tokens(access: Secret("new"))
        }
        let http = session.authorizing(http, as: try await signIn(to: session))
        let sending = Task { try await http.send(ping) }
        try await waitUntil { refreshes.value == 1 }
        async let signingOut: Void = session.signOut(unsentEdits: 0)
        for _ in 0..<20 { _ = try await session.status }
        mayFinish.update { $0 = true }
        try await signingOut
        _ = await sending.result
        #expect(try await [session.status, launch().status] == [.signedOut, .signedOut])
    }
}
