import TandemDatabase
import TandemHTTP
import TandemTesting
import Testing

@testable import TandemSync

struct PagerTests {
    let shelf = Shelf()

    @Test func resumesAfterARestartWithoutRefetching() async throws {
        await shelf.stock(1...7)
        try await shelf.pager().refresh()
        #expect(try await shelf.pager().loadMore())
        #expect(try await !shelf.pager().loadMore())
        #expect(try await !shelf.pager().loadMore())
        #expect(try await shelf.listed() == Array(1...7))
        #expect(await shelf.server.requests.map { $0.query("offset") } == ["0", "3", "6"])
    }

    @Test func staysFreshAcrossRestartsUnlessForced() async throws {
        await shelf.stock(1...2)
        let pager = { shelf.pager(freshness: .minutes(30)) }
        #expect(try await pager().refresh())
        #expect(try await pager().progress.current.refreshedAt == shelf.clock.date)
        shelf.clock.advance(by: .seconds(29 * 60))
        #expect(try await !pager().refresh())
        #expect(try await pager().refresh(force: true))
        shelf.clock.advance(by: .seconds(30 * 60))
        #expect(try await pager().refresh())
        #expect(await shelf.server.requests.count == 3)
    }

    @Test func eachLoadHasItsOwnStatusAndRetryRepeatsTheOneThatFailed() async throws {
        await shelf.stock(1...4)
        let pager = shelf.pager()
        try await pager.refresh()
        await shelf.server.fail(.unreachable)
        let failure = try #require(await #expect(throws: SyncFailure.self) { try await pager.loadMore() })
        #expect(failure.reason == .offline)
        #expect(await pager.loadingMore == .failed(failure))
        #expect(await pager.refreshing == .idle)
        try await pager.retry()
        #expect(await pager.loadingMore == .idle)
        #expect(await shelf.server.requests.map { $0.query("offset") } == ["0", "3", "3"])
        #expect(try await pager.progress.current.end == .complete)
    }

    @Test func aResultCapEndsTheListAndSweepsNothing() async throws {
        await shelf.stock(1...8)
        try await shelf.pager().loadAll()
        let capped = shelf.pager(source: .numbered(size: 2) { $0 == 1 ? Page([Book(id: 1), Book(id: 2)]) : .capped })
        #expect(try await capped.loadAll().end == .capped)
        #expect(try await shelf.listed() == Array(1...8))
    }

    @Test func droppedItemsDoNotMakeAPageShort() async throws {
        let pages = [Page([Book(id: 1)], sentCount: 3), Page([], sentCount: 3), Page([Book(id: 7)])]
        try await shelf.pager(source: .offset(size: 3) { pages[$0 / 3] }).loadAll()
        #expect(try await shelf.listed() == [1, 7])
    }

    @Test(arguments: [
        PageSource<Book>.token { _ in Page([Book(id: 1)], next: "same") },
        .token { Page([Book(id: $0 == "a" ? 2 : 1)], next: $0 == "a" ? "b" : "a") },
        .token { Page([], next: ($0 ?? "") + "x") },
        .numbered(size: 1) { _ in Page([Book(id: 1)]) },
        .afterKey(size: 1, key: { String($0.id) }, fetch: { _ in Page([Book(id: 1)]) }),
    ])
    func aCursorThatGetsNowhereEndsTheListAndSweepsNothing(source: PageSource<Book>) async throws {
        await shelf.stock(1...4)
        try await shelf.pager().loadAll()
        #expect(try await shelf.pager(source: source).loadAll().end == .capped)
        #expect(try await shelf.listed() == Array(1...4))
    }

    @Test func aPageThatARefreshOvertookIsThrownAway() async throws {
        let pager = shelf.pager()
        await shelf.server.reply(.text("[1, 2, 3]"))
        try await pager.refresh()
        async let late = pager.loadMore()
        try await shelf.server.waitForRequests(2)
        await shelf.stock([7, 8, 9, 1])
        try await pager.refresh()
        await shelf.server.reply(.text("[4]"))
        #expect(try await late)
        #expect(try await shelf.listed() == [7, 8, 9, 1, 2, 3])
    }

    @Test func aRefreshThatAnotherPagerOvertookAsksAgain() async throws {
        async let late = shelf.pager().refresh()
        try await shelf.server.waitForRequests(1)
        await shelf.stock([5])
        try await shelf.pager().refresh()
        await shelf.server.reply(.text("[4]"))
        #expect(try await late)
        #expect(try await shelf.listed() == [5])
    }

    @Test func overlappingRefreshesShareARequestThatOutlivesOneCaller() async throws {
        let pager = shelf.pager()
        let (first, second) = (Task { try await pager.refresh() }, Task { try await pager.refresh() })
        try await waitUntil { await pager.loads.callerCount(for: .refresh) == 2 }
        try await shelf.server.waitForRequests(1)
        #expect(await pager.refreshing == .loading)
        first.cancel()
        await #expect(throws: CancellationError.self) { try await first.value }
        await shelf.server.reply(.text("[1]"))
        #expect(try await second.value)
        #expect(await shelf.server.requests.count == 1)
    }

    @Test func theLastCallerToLeaveCancelsTheRequest() async throws {
        let pager = shelf.pager()
        let refresh = Task { try await pager.refresh() }
        try await shelf.server.waitForRequests(1)
        refresh.cancel()
        try await waitUntil { await pager.refreshing == .idle }
        #expect(try await pager.progress.current.refreshedAt == nil)
    }
}
