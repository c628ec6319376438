import Foundation
import TandemDatabase
import TandemHTTP
import TandemLists
import TandemScreens
import TandemSync
import TandemTesting
import Testing

private struct Number: Codable, Equatable, Identifiable {
    let id: Int

    var row: ListRow { ListRow(id: String(id), title: "") }
}

private struct Numbers: Screen {
    enum Intent: Codable, Equatable {
        case list(ListIntent)
        case choseOther
    }

    let initialState = ListState()
    let list: LiveList<Numbers>
    var other: ListSource?

    init(_ source: ListSource, other: ListSource? = nil) {
        list = LiveList(\.self, source: source)
        self.other = other
    }

    func start(_ state: inout ListState) -> Effect<Self> { list.start(&state) }
    func react(to signal: Signal, _ state: inout ListState) -> Effect<Self> { list.react(to: signal, &state) }

    func handle(_ intent: Intent, _ state: inout ListState) -> Effect<Self> {
        switch intent {
        case .list(let intent): list.handle(intent, &state)
        case .choseOther: other.map { list.show($0, &state) } ?? .none
        }
    }
}

@MainActor
struct LiveListTests {
    private let server = ScriptedTransport()
    private let clock = TestClock()
    private let database = Database.inMemory(migrations: [
        .tandemLists, Migration("numbers", sql: "CREATE TABLE numbers (id INTEGER PRIMARY KEY)"),
    ])

    private func serve(_ numbers: Range<Int>) async {
        await server.handle { .text("\(Array(numbers.dropFirst(Int($0.url.lastPathComponent) ?? 0).prefix(30)))") }
    }

    private func pager() -> Pager {
        let client = HTTPClient(transport: server, baseURL: URL(string: "https://numbers.invalid"))
        return Pager(
            "numbers", in: database, policy: .accumulate, freshness: .minutes(5), now: { [clock] in clock.date },
            source: .offset(size: 30) { Page(try await client.send(Endpoint<[Int]>(.get, "\($0)")).map(Number.init)) },
            store: .upsert(into: "numbers"))
    }

    private func paged() -> ListSource {
        let pager = pager()
        return ListSource(pager.window(of: Number.self, from: "numbers"), pager: pager, row: \.row)
    }

    private func stored(where condition: SQL = "1") -> Window<Int, Number> {
        Window(in: database, key: \.id) {
            try $1.fetchAll(Number.self, "SELECT id FROM numbers WHERE \(condition) AND \($0.clause(orderedBy: "id"))")
        }
    }

    private func shown(_ screen: Numbers) async throws -> Store<Numbers> {
        let store = Store(screen)
        store.appear()
        try await settle(store)
        return store
    }

    private func settle(_ store: Store<Numbers>) async throws {
        try await waitUntil { store.state.isLoaded && store.state.refresh != .loading && store.state.more != .loading }
    }

    /// Brings each row into view in turn, as soon as the window has it.
    private func scroll(_ store: Store<Numbers>, through numbers: some Sequence<Int>) async throws {
        for id in numbers.map(String.init) {
            try await waitUntil("row \(id) was shown") { store.state.rows.contains { $0.id == id } }
            store.send(.list(.scrolled(to: id)))
            try #require(store.state.rows.count <= 120)
        }
    }

    @Test func theFirstLoadEndsOnlyTogetherWithItsRows() async throws {
        let store = Store(Numbers(paged()))
        var didLookEmpty = false
        let watching = store.watch {
            didLookEmpty =
                didLookEmpty || (store.state.isLoaded && store.state.rows.isEmpty && store.state.refresh == .idle)
        }
        store.appear()
        try await waitUntil { store.state.isLoaded }
        #expect(store.state.refresh == .loading)
        await server.reply(.text("[1, 2]"))
        try await settle(store)
        withExtendedLifetime(watching) {
            #expect(!didLookEmpty && store.state.rows.count == 2 && !store.state.hasLater)
        }
    }

    @Test func aWindowThatGrowsLosesRowsAtTheTopOnlyOnceInAThousand() async throws {
        try await database.write { db in
            for id in 0..<1500 { try db.execute("INSERT INTO numbers VALUES (\(id))") }
        }
        let screen = Numbers(ListSource(stored(), row: \.row))
        screen.list.keepsPassedRows = true
        let store = try await shown(screen)
        var firstRows: Set<String?> = []
        for id in stride(from: 0, to: 1500, by: 10).map(String.init) {
            try await waitUntil("row \(id) was shown") { store.state.rows.contains { $0.id == id } }
            store.send(.list(.scrolled(to: id)))
            firstRows.insert(store.state.rows.first?.id)
            #expect(store.state.rows.count <= 1060)
        }
        #expect(firstRows.count == 2)
    }

    @Test func onlyNearingTheEndLoadsAPage() async throws {
        await serve(0..<100)
        let store = try await shown(Numbers(paged()))
        try await scroll(store, through: 0..<20)
        #expect(store.state.more == .idle && store.state.hasLater)
        try await scroll(store, through: 20..<25)
        try await settle(store)
        #expect(store.state.rows.count == 60)
        #expect(await server.requests.count == 2)
    }

    @Test func theWindowStaysBoundedAndSeldomMovesOnTheWayDownAndBack() async throws {
        await serve(0..<600)
        let store = try await shown(Numbers(paged()))
        var anchors: Set<String?> = []
        let watching = store.watch { anchors.insert(store.state.anchor) }
        try await scroll(store, through: 0..<600)
        try await waitUntil { !store.state.hasLater }
        #expect(store.state.hasEarlier)
        try await scroll(store, through: (0..<600).reversed())
        try await waitUntil { store.state.anchor == nil }
        withExtendedLifetime(watching) { #expect(anchors.count < 50 && !store.state.hasEarlier) }
        #expect(await server.requests.count == 21)
    }

    @Test func offlineItPagesThroughStoredRowsAndMendsWhenOnline() async throws {
        await serve(0..<300)
        try await pager().loadAll()
        clock.advance(by: .seconds(600))
        await server.handle { _ in throw HTTPError(.unreachable) }
        let store = try await shown(Numbers(paged()))
        guard case .failed(let message) = store.state.refresh else { throw SyncFailure(.server, message: "No failure") }
        #expect(message.contains("could not be reached"))
        try await scroll(store, through: 0..<300)
        await serve(0..<320)
        store.setOnline(false)
        store.setOnline(true)
        try await waitUntil { store.state.rows.last?.id == "319" }
        #expect(store.state.refresh == .idle && store.state.rows.contains { $0.id == "299" })
    }

    @Test func aPageThatFailedWaitsForRetry() async throws {
        await serve(0..<50)
        let store = try await shown(Numbers(paged()))
        await server.reply(.text("", status: 500))
        try await scroll(store, through: [25])
        try await settle(store)
        try await scroll(store, through: 26..<30)
        #expect(store.state.more != .idle && store.state.more != .loading && store.state.refresh == .idle)
        store.send(.list(.retry))
        try await settle(store)
        #expect(store.state.rows.count == 50 && store.state.more == .idle)
        #expect(await server.requests.count == 3)
    }

    @Test func returningRefreshesOnlyWhatIsStaleButAskingAlwaysDoes() async throws {
        await serve(0..<5)
        let store = try await shown(Numbers(paged()))
        for (wait, requests) in [(60, 1), (600, 2)] {
            store.setForeground(false)
            clock.advance(by: .seconds(wait))
            store.setForeground(true)
            try await settle(store)
            #expect(await server.requests.count == requests)
        }
        store.send(.list(.refresh))
        try await settle(store)
        #expect(await server.requests.count == 3)
    }

    @Test func pagesThatNeverReachTheUserStopComing() async throws {
        await serve(0..<100)
        let store = try await shown(Numbers(paged()))
        try await scroll(store, through: 0..<100)
        try await settle(store)
        let before = await server.requests.count
        await serve(1000..<1_000_000)
        store.send(.list(.refresh))
        try await settle(store)
        #expect(await server.requests.count <= before + 6)
        #expect(store.state.rows.contains { $0.id == "99" })
    }

    @Test func aPlainRefreshIsToldWhetherTheUserAsked() async throws {
        let source = ListSource(
            stored(),
            refresh: { [database] force in
                _ = try await database.write { try $0.upsert([Number(id: force ? 2 : 1)], into: "numbers") }
            }, row: \.row)
        let store = try await shown(Numbers(source))
        #expect(store.state.rows.map(\.id) == ["1"])
        store.send(.list(.refresh))
        try await settle(store)
        #expect(store.state.rows.map(\.id) == ["1", "2"])
    }

    @Test func anotherSourceStartsAtItsTopAndEndsTheOldOnesLoads() async throws {
        try await database.write { try $0.insert((0..<500).map(Number.init), into: "numbers") }
        let endless = ListSource(
            stored(), refresh: { [clock] _ in try await clock.sleep(for: .seconds(1)) }, row: \.row)
        let store = Store(Numbers(endless, other: ListSource(stored(where: "id % 2"), row: \.row)))
        store.appear()
        try await scroll(store, through: 0..<300)
        store.send(.choseOther)
        try await waitUntil { store.state.rows.first?.id == "1" && clock.pendingSleeps.isEmpty }
        #expect(store.state.anchor == nil && store.state.refresh == .idle)
    }

    @Test func rowsThatCannotBeReadAreAFailureThatRetryMends() async throws {
        let store = try await shown(Numbers(ListSource(stored(where: "id IN later"), row: \.row)))
        #expect(store.state.refresh != .idle)
        try await database.write { try $0.executeScript("CREATE TABLE later (id); INSERT INTO numbers VALUES (1)") }
        try await database.write { try $0.execute("INSERT INTO later VALUES (1)") }
        store.send(.list(.retry))
        try await waitUntil { store.state.rows.count == 1 && store.state.refresh == .idle }
    }

    @Test func aClosedScreenFreesItsList() async throws {
        await serve(0..<5)
        var screen: Numbers? = Numbers(paged())
        let isFreed = { [weak list = screen?.list] in list == nil }
        try await shown(try #require(screen.take())).destroy()
        try await waitUntil { isFreed() }
    }
}
