import Foundation
import TandemAccounts
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

@Suite(.timeLimit(.minutes(2))) struct AccountsTests {
    private struct Notebook: OpenAccount {
        let name: String
        let database: Database
        let events: Shared<[String]>
        let unsent: Shared<Int>

        func keepRunning() async {
            events.update { $0.append("\(name) runs") }
            try? await Task.sleep(for: .seconds(3600))
            events.update { $0.append("\(name) stops") }
        }

        func unsentEdits() -> Int { unsent.value }

        func shutDown() async {
            await database.shutDown()
            events.update { $0.append("\(name) shuts down") }
        }
    }

    private let folder: TemporaryFolder
    private let events = Shared<[String]>([])
    private let unsent = Shared(0)
    private let server = ScriptedTransport()

    init() throws { folder = try TemporaryFolder() }

    /// Shares only files with any other launch, as another process would.
    private func launch() -> Accounts<Notebook> {
        let session = Session(
            secrets: FileSecretStore(folder: folder.url.appending(path: "secrets")), folder: folder.url)
        return Accounts(session: session) { user, folder in
            let database = Database(file: folder.appending(path: "db"), migrations: [.tandemLists])
            return Notebook(name: user.name, database: database, events: events, unsent: unsent)
        }
    }

    @discardableResult
    private func signIn(_ name: String, to accounts: Accounts<Notebook>) async throws -> User {
        let user = try await accounts.session.signIn(id: name, name: name, tokens: Tokens(access: Secret("token")))
        try await accounts.current?.database.open()
        return user
    }

    private func client(for user: User, in session: Session) -> HTTPClient {
        session.authorizing(HTTPClient(transport: server, baseURL: address("https://api.invalid")), as: user)
    }

    private func exists(_ url: URL) -> Bool { FileManager.default.fileExists(atPath: url.path) }

    @Test func everyWindowFollowsTheAccountWhichRunsWhileItIsOpen() async throws {
        let accounts = launch()
        var windows = [accounts.changes().makeAsyncIterator(), accounts.changes().makeAsyncIterator()]
        func expectShown(_ name: String?) async {
            for index in windows.indices { #expect(await windows[index].next()??.name == name) }
        }
        await expectShown(nil)
        let user = try await signIn("ada", to: accounts)
        await expectShown("ada")
        try await accounts.signOut()
        await expectShown(nil)
        #expect(events.value == ["ada runs", "ada stops", "ada shuts down"])
        #expect(!exists(accounts.session.folder(for: user)))
    }

    @Test func unsentEditsStopASignOutUntilTheyAreGivenUp() async throws {
        let accounts = launch()
        try await signIn("ada", to: accounts)
        unsent.update { $0 = 2 }
        await #expect(throws: UnsentEdits(count: 2)) { try await accounts.signOut() }
        #expect(events.value.isEmpty)
        try await accounts.signOut(discardingEdits: true)
        #expect(try await accounts.current == nil)
    }

    @Test func aRejectedTokenPausesTheAccountAndANewSignInResumesIt() async throws {
        let accounts = launch()
        let user = try await signIn("ada", to: accounts)
        _ = await accounts.changes().first { _ in true }
        await server.reply(HTTPResponse(status: 401))
        _ = try? await client(for: user, in: accounts.session).send(Endpoint<Void>(.get, "ping"))
        try await waitUntil { events.value == ["ada runs", "ada stops"] }
        try await signIn("ada", to: accounts)
        try await waitUntil { events.value == ["ada runs", "ada stops", "ada runs"] }
    }

    @Test func anotherProcessSigningOutAndInAgainReopensTheAccount() async throws {
        let serving = launch()
        try await signIn("ada", to: serving)
        _ = await serving.changes().first { _ in true }
        let command = launch()
        try await command.signOut()
        try await signIn("ada", to: command)
        try await waitUntil { events.value.count { $0 == "ada runs" } == 2 }
        #expect(events.value.count { $0 == "ada shuts down" } == 2)
    }

    @Test func neitherAPageInFlightNorALiveQueryUndoesASignOut() async throws {
        let session = launch().session
        let user = try await session.signIn(id: "ada", name: "ada", tokens: Tokens(access: Secret("token")))
        let database = Database(file: session.folder(for: user).appending(path: "db"), migrations: [.tandemLists])
        let http = client(for: user, in: session)
        let pager = Pager(
            "numbers", in: database, policy: .mirror,
            source: .token { _ in Page(try await http.send(Endpoint<[Int]>(.get, "numbers"))) },
            store: PageStore { numbers, _ in numbers })
        var liveQuery = database.observe { try $0.fetchOne(Int.self, "SELECT count(*) FROM tandemListItems") }
            .makeAsyncIterator()
        _ = try await liveQuery.next()
        let refresh = Task { try await pager.refresh() }
        try await server.waitForRequests(1)

        try await session.signOut(unsentEdits: 0) { await database.close() }
        await server.reply(.text("[1]"))
        await #expect(throws: CancellationError.self) { try await refresh.value }
        // Long enough for the look at other processes to have come round.
        try await Task.sleep(for: .milliseconds(700))
        withExtendedLifetime(liveQuery) { #expect(!exists(session.folder(for: user))) }
    }
}
