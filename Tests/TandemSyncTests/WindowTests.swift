import TandemDatabase
import TandemSync
import Testing

struct WindowTests {
    let shelf = Shelf()

    private func newestFirst(count: Int) async throws -> Window<Int, Int> {
        try await shelf.database.write { try $0.insert((0..<count).map { Book(id: $0 + 1) }, into: "books") }
        return Window(in: shelf.database, key: \.self) { keyset, db in
            try db.fetchAll(Int.self, "SELECT id FROM books WHERE \(keyset.clause(orderedBy: "id", descending: true))")
        }
    }

    @Test func atTheTopNewArrivalsAppear() async throws {
        var slices = try await newestFirst(count: 9).observe(size: 4).makeAsyncIterator()
        #expect(try await slices.next()?.rows == [9, 8, 7, 6])
        try await shelf.database.write { try $0.insert([Book(id: 10)], into: "books") }
        let slice = try #require(try await slices.next())
        #expect(slice.rows == [10, 9, 8, 7] && !slice.hasEarlier && slice.hasLater)
    }

    @Test func staysPutWhenRowsArriveAboveAndItsAnchorVanishes() async throws {
        var slices = try await newestFirst(count: 20).observe(around: 10, size: 4).makeAsyncIterator()
        #expect(try await slices.next()?.rows == [12, 11, 10, 9])
        try await shelf.database.write { try $0.execute("UPDATE books SET id = 21 WHERE id = 10") }
        let slice = try #require(try await slices.next())
        #expect(slice.rows == [12, 11, 9, 8] && slice.hasEarlier && slice.hasLater)
    }

    @Test(arguments: [(0, [Int](), false, false), (3, [3, 2, 1], false, false), (9, [4, 3, 2, 1], true, false)])
    func knowsItsEnds(count: Int, rows: [Int], hasEarlier: Bool, hasLater: Bool) async throws {
        let slice = try await newestFirst(count: count).observe(around: 2, size: 4).current
        #expect(slice.rows == rows && slice.hasEarlier == hasEarlier && slice.hasLater == hasLater)
    }

    @Test func followsAnOrderOfSeveralColumnsThroughTies() async throws {
        let books = (1...9).map { Book(id: $0, title: $0 % 2 == 0 ? "a" : "b") }
        try await shelf.database.write { try $0.insert(books, into: "books") }
        let window = Window(in: shelf.database, key: { (book: Book) in book.id }) { keyset, db in
            let clause = keyset.clause(orderedBy: ["title", "id"]) { [books[$0 - 1].title, $0] }
            return try db.fetchAll(Book.self, "SELECT * FROM books WHERE \(clause)")
        }
        #expect(try await window.observe(around: 1, size: 4).current.keys == [6, 8, 1, 3])
    }

    @Test func aPagersWindowSeeksByPositionInBothDirections() async throws {
        await shelf.stock([5, 3, 9, 1, 7])
        let pager = shelf.pager()
        try await pager.loadAll()
        let window = pager.window(of: Book.self, from: "books")
        let anchor = try await window.observe().current.keys[3]
        #expect(try await window.observe(around: anchor, size: 2).current.rows.map(\.id) == [9, 1])

        let plans = pager.window { clause, db in
            let sql: SQL = "SELECT title FROM tandemListItems CROSS JOIN books ON id = item WHERE \(clause)"
            return [(position: 0 as Int64, row: try db.queryPlan(sql))]
        }
        let steps = try await plans.observe(around: anchor).current.rows.joined()
        #expect(steps.count == 4 && steps.allSatisfy { $0.hasPrefix("SEARCH") })
        #expect(steps.filter { $0.contains("list=? AND position") }.count == 2)
    }
}
