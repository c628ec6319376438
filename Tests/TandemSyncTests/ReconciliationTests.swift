import TandemDatabase
import TandemSync
import TandemTesting
import Testing

struct ReconciliationTests {
    let shelf = Shelf()

    private func filled(_ policy: Reconciliation = .mirror, source: PageSource<Book>? = nil) async throws -> Pager {
        await shelf.stock(1...8)
        let pager = shelf.pager(policy, source: source)
        try await pager.loadAll()
        return pager
    }

    @Test(arguments: [
        [], [5], [1, 2, 3], [1, 2, 3, 4], [2, 3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 6, 7, 8], [1, 2, 4, 5, 6, 7, 8],
        [0, 1, 2, 3, 4, 5, 6, 7, 8], [8, 7, 6, 5, 4, 3, 2, 1], [1, 2, 8, 3, 4, 5, 6, 7], [11, 12, 13, 14],
    ])
    func aWholePassMirrorsTheServer(ids: [Int]) async throws {
        let pager = try await filled()
        await shelf.stock(ids)
        #expect(try await pager.loadAll().end == .complete)
        #expect(try await shelf.listed() == ids)
        #expect(try await shelf.column("SELECT id FROM books") == ids.sorted())
    }

    @Test func withNoSortKeyAMissingRowKeepsItsPlaceUntilTheEnd() async throws {
        let pager = try await filled()
        await shelf.stock([1, 3, 4, 5, 6, 7, 8])
        try await pager.refresh()
        try await pager.loadMore()
        #expect(try await shelf.listed() == Array(1...8))
        try await pager.loadMore()
        #expect(try await shelf.listed() == [1, 3, 4, 5, 6, 7, 8])
    }

    @Test func withASortKeyRowsGoAtOnceFromTheStartAndTheMiddle() async throws {
        let pager = try await filled(source: shelf.byOffset.sorted(by: \.id))
        await shelf.stock([2, 4, 5, 6, 8])
        try await pager.refresh()
        #expect(try await shelf.listed() == [2, 4, 5, 6, 7, 8])
    }

    @Test func aDescendingSortKeyWorksAlike() async throws {
        await shelf.stock((1...8).reversed())
        let pager = shelf.pager(source: shelf.byOffset.sorted(by: \.id, descending: true))
        try await pager.loadAll()
        await shelf.stock([7, 5, 4, 3, 1])
        try await pager.refresh()
        #expect(try await shelf.listed() == [7, 5, 4, 3, 2, 1])
    }

    @Test func pagesAfterAKeyAlsoCoverTheGapBetweenThem() async throws {
        let pager = try await filled(source: shelf.byKey.sorted(by: \.id))
        await shelf.stock([1, 2, 3, 5, 6, 7, 8])
        try await pager.refresh()
        #expect(try await pager.loadMore())
        #expect(try await shelf.listed() == [1, 2, 3, 5, 6, 7, 8])
    }

    @Test func aRowThatSlipsBackAcrossAPageBoundaryStaysDuringThePass() async throws {
        let pager = try await filled(source: shelf.byOffset.sorted(by: \.id))
        try await pager.refresh()
        await shelf.stock(2...8)
        try await pager.loadMore()
        #expect(try await shelf.listed().contains(4))
    }

    @Test func aRowPushedOntoTheNextPageIsListedOnce() async throws {
        await shelf.stock(1...8)
        let pager = shelf.pager()
        try await pager.refresh()
        await shelf.stock(0...8)
        try await pager.loadMore()
        #expect(try await shelf.listed() == [1, 2, 3, 4, 5])
    }

    @Test func aPageOutOfItsDeclaredOrderDeletesNothing() async throws {
        let pager = try await filled(source: shelf.byOffset.sorted(by: \.id))
        await shelf.stock([2, 1, 8, 3, 4, 5, 6, 7])
        try await pager.refresh()
        #expect(try await shelf.listed().sorted() == Array(1...8))
    }

    @Test func accumulatingPutsNewRowsOnTopAndKeepsTheRest() async throws {
        let pager = try await filled(.accumulate)
        await shelf.stock([11, 12, 13, 14, 2])
        try await pager.loadAll()
        #expect(try await shelf.listed() == [11, 12, 13, 14] + (1...8))
    }

    @Test func aRowFromFarDownMovesUpAlone() async throws {
        await shelf.stock(1...60)
        let pager = shelf.pager()
        try await pager.loadAll()
        await shelf.stock([1, 2, 60] + (3...59))
        try await pager.refresh()
        #expect(try await shelf.listed() == [1, 2, 60] + (3...59))
    }

    @Test func anUnchangedPassWritesNoRowOfTheList() async throws {
        let pager = try await filled()
        try await shelf.database.write { db in
            for table in ["books", "tandemListItems"] {
                for event in ["UPDATE", "DELETE"] {
                    try db.executeScript(
                        "CREATE TRIGGER \(table)\(event) AFTER \(event) ON \(table) BEGIN SELECT RAISE(ABORT, 'no'); END"
                    )
                }
            }
        }
        #expect(try await pager.loadAll().itemCount == 8)
    }

    @Test func starsSurviveARefreshAndARemoval() async throws {
        let pager = try await filled()
        try await shelf.database.write { try $0.execute("UPDATE books SET isStarred = 1, title = 'Old' WHERE id < 3") }
        await shelf.stock([2, 3])
        try await pager.loadAll()
        #expect(try await shelf.listed() == [2, 3])
        #expect(try await shelf.column("SELECT id FROM books WHERE isStarred") == [1, 2])
        #expect(try await shelf.column("SELECT id FROM books WHERE title = 'Old'") == [1])
    }

    @Test func aRowThatAnotherListHoldsStaysInTheTable() async throws {
        let pager = try await filled()
        await shelf.stock([7, 8])
        try await shelf.pager(list: "other").loadAll()
        await shelf.stock([])
        try await pager.loadAll()
        #expect(try await shelf.listed().isEmpty)
        #expect(try await shelf.column("SELECT id FROM books") == [7, 8])
    }

    @Test func endlessInsertionsAtOnePlaceKeepTheOrder() async throws {
        var random = SeededGenerator(seed: 1)
        var ids = [1, 2, 3, 4]
        let pager = shelf.pager()
        for id in 5...90 {
            ids.insert(id, at: Int.random(in: 1...2, using: &random))
            await shelf.stock(ids)
            if id == 5 { try await pager.loadAll() } else { try await pager.refresh() }
            try #require(try await shelf.listed() == ids)
        }
    }

    @Test func aStoreMayAssignIDsAndLeaveItemsOut() async throws {
        await shelf.stock(1...7)
        let store = PageStore<Book, Int64> { books, db in
            try books.filter { $0.id != 2 }.map { book in
                try db.execute("INSERT INTO books (title) VALUES (\(String(book.id)))")
                return db.lastInsertedRowID
            }
        }
        try await Pager("books", in: shelf.database, policy: .accumulate, source: shelf.byOffset, store: store)
            .loadAll()
        let titles: SQL = "SELECT title FROM tandemListItems JOIN books ON id = item ORDER BY position"
        #expect(try await shelf.column(titles) == [1, 3, 4, 5, 6, 7])
    }
}
