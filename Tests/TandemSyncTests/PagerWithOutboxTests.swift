import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

@Suite(.timeLimit(.minutes(2))) struct PagerWithOutboxTests {
    private let database = Database.inMemory(migrations: [
        .tandemLists, .outbox, Migration("books", sql: "CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT)"),
    ])
    private let server = ScriptedTransport()
    private let outbox: Outbox<Book>
    private let pager: Pager

    init() {
        let http = HTTPClient(transport: server, baseURL: address("https://books.invalid"))
        outbox = Outbox(database: database)
        pager = Pager(
            "books", in: database, policy: .mirror, freshness: .alwaysStale,
            source: .token { _ in Page(try await http.send(Endpoint<[Book]>(.get, ""))) },
            store: .upsert(into: "books").sparingEdits(in: outbox))
    }

    private var shown: [Book] {
        get async throws { try await pager.window(of: Book.self, from: "books").observe().current.rows }
    }

    private func pull(_ books: Book...) async throws {
        try await server.reply(.json(books))
        try await pager.refresh()
    }

    private func save(_ book: Book, isNew: Bool = false) async throws {
        try await database.write { db in
            try db.upsert([book], into: "books")
            if isNew { try pager.add(book.id, in: db) }
            try outbox.enqueue(book, for: String(book.id), in: db)
        }
    }

    @Test func aPageLeavesARowWhoseEditIsWaiting() async throws {
        try await pull(Book(id: 1), Book(id: 2))
        try await save(Book(id: 1, title: "Mine"))
        try await pull(Book(id: 1, title: "Theirs"), Book(id: 2, title: "Theirs"))
        #expect(try await shown.map(\.title) == ["Mine", "Theirs"])
    }

    @Test func anEditWaitsForASlowPageSoThatThePageCannotUndoIt() async throws {
        try await pull(Book(id: 1))
        try await save(Book(id: 1, title: "Mine"))
        async let refresh = pager.refresh()
        try await server.waitForRequests(2)
        async let report = outbox.send(by: Courier { _ in })
        try await waitUntil { await outbox.waitingForTurnCount == 1 }
        try await server.reply(.json([Book(id: 1, title: "Stale")]))
        _ = try await refresh
        #expect(try await report.sent == 1)
        #expect(try await shown.map(\.title) == ["Mine"])
    }

    @Test func aRowMadeOfflineShowsUntilTheServerTurnsOutNotToHaveIt() async throws {
        try await pull(Book(id: 1))
        try await save(Book(id: 9), isNew: true)
        try await pull(Book(id: 1))
        #expect(try await Set(shown.map(\.id)) == [9, 1])
        try await outbox.send(by: Courier { _ in throw EditRefused("No.") })
        try await pull(Book(id: 1))
        #expect(try await database.read { try $0.fetchAll(Int.self, "SELECT id FROM books") } == [1])
    }

    @Test(arguments: [(asked: 100, given: 50), (asked: 6, given: 3), (asked: 1000, given: 20)])
    func aServerThatClampsItsPagesIsReadToTheEnd(asked: Int, given: Int) async throws {
        let shelf = Shelf()
        let source = PageSource<Book>.numbered(size: asked) { number in
            Page((1...120).dropFirst((number - 1) * given).prefix(given).map { Book(id: $0) })
        }
        #expect(try await shelf.pager(source: source).loadAll().end == .complete)
        #expect(try await shelf.listed() == Array(1...120))
    }

    @Test func aMirrorRemovesNothingOnTheWordOfOneShortPage() async throws {
        let shelf = Shelf()
        await shelf.stock(1...6)
        _ = try await shelf.pager().loadAll()
        let clamped = PageSource<Book>.offset(size: 100) { try await shelf.fetch("offset", String($0)) }
        try await shelf.pager(source: clamped).refresh()
        #expect(try await shelf.listed() == Array(1...6))
    }
}
