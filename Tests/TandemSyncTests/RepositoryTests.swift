import Foundation
import TandemDatabase
import TandemHTTP
import TandemTesting
import Testing

@testable import TandemSync

struct RepositoryTests {
    let server = ScriptedTransport()
    let clock = TestClock()
    let database = Database.inMemory(migrations: [
        .tandemRepositories, Migration("books", sql: "CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT)"),
    ])

    private func titles() -> Repository<Int, String?> {
        var client = HTTPClient(transport: server, baseURL: URL(string: "https://books.invalid"))
        client.retryPolicy = .never
        return Repository(
            "titles", in: database, freshness: .minutes(10), now: { clock.date },
            fetch: { [client] in try await client.send(Endpoint<String>(.get, "\($0)")) },
            store: { try $2.upsert([Book(id: $0, title: $1)], into: "books") },
            load: { try $1.fetchOne(String.self, "SELECT title FROM books WHERE id = \($0)") })
    }

    private func store(_ title: String) async throws {
        try await database.write { try $0.upsert([Book(id: 1, title: title)], into: "books") }
    }

    @Test func yieldsWhatIsStoredAndLocalEditsBeforeTheReplyComes() async throws {
        try await store("Old")
        var resources = titles().observe(1).makeAsyncIterator()
        #expect(try await resources.next() == Resource(value: "Old", isRefreshing: true, failure: nil))
        try await store("Mine")
        #expect(try await resources.next() == Resource(value: "Mine", isRefreshing: true, failure: nil))
        await server.reply(.text(#""New""#))
        #expect(try await resources.next() == Resource(value: "New", isRefreshing: false, failure: nil))
    }

    @Test func aFailureKeepsTheValueUntilALaterSuccessClearsIt() async throws {
        try await store("Old")
        await server.reply(.text("", status: 500), .text(#""Old""#))
        var resources = titles().observe(1).dropFirst().makeAsyncIterator()
        let failed = try #require(try await resources.next())
        #expect(failed.value == "Old" && failed.failure?.reason == .server && !failed.isRefreshing)
        try await titles().refresh(1)
        #expect(try await resources.next() == Resource(value: "Old", isRefreshing: false, failure: nil))
    }

    @Test func freshnessIsKeptForEachKey() async throws {
        await server.handle { _ in .text(#""New""#) }
        #expect(try await titles().refresh(1))
        #expect(try await titles().observe(1).first { _ in true }?.isRefreshing == false)
        #expect(try await !titles().refresh(1))
        #expect(try await titles().refresh(2))
        #expect(try await titles().refresh(1, force: true))
        clock.advance(by: .seconds(600))
        #expect(try await titles().refresh(1))
        #expect(await server.requests.count == 4)
    }

    @Test func aClockThatWasSetBackDoesNotKeepAValueFresh() {
        #expect(Freshness.minutes(120).isStale(fetchedAt: clock.date + 3600, now: clock.date))
        #expect(!Freshness.minutes(120).isStale(fetchedAt: clock.date - 3600, now: clock.date))
    }

    @Test func equalRequestsShareOneFetch() async throws {
        let titles = titles()
        let callers = (0..<10).map { _ in Task { try await titles.refresh(1) } }
        try await waitUntil { await titles.fetches.callerCount(for: 1) == 10 }
        await server.reply(.text(#""New""#))
        for caller in callers { #expect(try await caller.value) }
        #expect(await server.requests.count == 1)
    }

    @Test(arguments: [
        (HTTPResponse.text("", status: 401), SyncFailure.Reason.unauthorized), (.text("", status: 404), .server),
        (.text("", status: 429), .rateLimited(until: nil)), (.text("<html>"), .malformed),
        (.text("", status: 429, headers: ["Retry-After": "60"]), .rateLimited(until: TestClock().date + 60)),
    ])
    func failuresHaveAReasonAndNameTheAddress(reply: HTTPResponse, reason: SyncFailure.Reason) async throws {
        await server.reply(reply)
        let failure = try #require(await #expect(throws: SyncFailure.self) { try await titles().refresh(1) })
        #expect(failure.reason == reason && failure.message.hasPrefix("books.invalid/1"))
        #expect(try await titles().refreshedAt(1) == nil)
    }

    @Test func anAppsOwnFailurePassesThroughAndStorageIsToldApart() async throws {
        let own = SyncFailure(.unauthorized, message: "Get a key.")
        await server.handle { _ in throw own }
        await #expect(throws: own) { try await titles().refresh(1) }
        await server.reply(.text(#""New""#))
        try await database.write { try $0.executeScript("DROP TABLE books") }
        #expect(await #expect(throws: SyncFailure.self) { try await titles().refresh(1) }?.reason == .storage)
    }
}
