import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting

struct Book: Codable, Equatable, Identifiable {
    let id: Int
    var title = "Untitled"
}

/// A server of books whose contents a test sets, and the database that mirrors it.
struct Shelf {
    let database = Database.inMemory(migrations: [
        .tandemLists,
        Migration("books", sql: "CREATE TABLE books (id INTEGER PRIMARY KEY, title TEXT, isStarred DEFAULT 0)"),
    ])
    let server = ScriptedTransport()
    let clock = TestClock()

    /// From now on, serves these books in pages of three.
    func stock(_ ids: some Sequence<Int>) async {
        let ids = Array(ids)
        await server.handle { request in
            let start =
                request.query("offset").flatMap { Int($0) }
                ?? request.query("after").map { key in ids.prefix { $0 <= Int(key) ?? 0 }.count } ?? 0
            return .text("\(Array(ids.dropFirst(start).prefix(3)))")
        }
    }

    func fetch(_ name: String, _ value: String?) async throws -> Page<Book> {
        let client = HTTPClient(transport: server, baseURL: URL(string: "https://books.invalid"))
        return Page(try await client.send(Endpoint<[Int]>(.get, "", query: [name: value])).map { Book(id: $0) })
    }

    var byOffset: PageSource<Book> { .offset(size: 3) { try await fetch("offset", String($0)) } }
    var byKey: PageSource<Book> { .afterKey(size: 3, key: { String($0.id) }, fetch: { try await fetch("after", $0) }) }

    func pager(
        _ policy: Reconciliation = .mirror, list: String = "books", freshness: Freshness = .alwaysStale,
        source: PageSource<Book>? = nil
    ) -> Pager {
        Pager(
            list, in: database, policy: policy, freshness: freshness, now: { clock.date }, source: source ?? byOffset,
            store: .upsert(into: "books", keeping: "isStarred"))
    }

    func listed(_ list: String = "books") async throws -> [Int] {
        try await column("SELECT item FROM tandemListItems WHERE list = \(list) ORDER BY position")
    }

    func column(_ sql: SQL) async throws -> [Int] { try await database.read { try $0.fetchAll(Int.self, sql) } }
}
