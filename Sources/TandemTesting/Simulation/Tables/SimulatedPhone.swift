import Foundation
import TandemDatabase
import TandemHTTP
import TandemLists
import TandemScreens
import TandemSync

/// One launch of the app on one device. It sends and pulls at the same time, and each request waits for the run.
@MainActor
final class SimulatedPhone {
    enum Job: String, CaseIterable { case send, pull }

    @TaskLocal private static var currentJob = Job.pull

    private struct Transport: HTTPTransport {
        let note: @MainActor (SteppedNetwork.Call) -> Void

        func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
            try await SteppedNetwork.Call.make(request) { await note($0) }
        }

        func addresses(of host: String) async -> [String] { [] }
    }

    let sync: TableSync
    private(set) var tables: [SimulatedTable] = []
    /// The jobs that have not ended.
    private(set) var jobs: Set<Job> = []
    /// The request that each job waits on, if it is not waiting for the other.
    var calls: [Job: SteppedNetwork.Call] = [:]

    private var stores: [Store<RowsScreen>] = []
    private var subscriptions: [Subscription] = []
    private var tasks: [Task<Void, Never>] = []
    /// Everything that each list has shown since the run last looked.
    private var sightings: [[[SimulatedTable.Row]]] = []
    private var wake: CheckedContinuation<Void, Never>?

    /// Like any app, it begins with a refresh that is not forced.
    init(_ simulation: TableSimulation, database: Database, clock: TestClock) {
        sync = TableSync(
            database: database, freshness: .alwaysStale, wholePass: .minutes(1), clock: clock, now: { clock.date })
        let transport = Transport { [weak self] call in
            self?.calls[Self.currentJob] = call
            self?.noteProgress()
        }
        var http = HTTPClient(
            transport: transport, baseURL: URL(string: "https://simulation.invalid"), clock: TestClock())
        http.retryPolicy = .never
        tables = simulation.declareTables(sync, http)
        jobs = [.pull]
        let refresh: SimulatedTable.Refresh = { [weak self, sync] force in
            try await self?.perform(.pull) { try await sync.refresh(force: force) }
        }
        for (index, table) in tables.enumerated() { show(table.source(index == 0 ? refresh : nil)) }
    }

    func rows(ofTable index: Int) -> [SimulatedTable.Row] { stores[index].state.rows }

    func takeSightings(ofTable index: Int) -> [[SimulatedTable.Row]] {
        defer { sightings[index] = [] }
        return sightings[index]
    }

    // MARK: Jobs

    func refreshList(force: Bool) {
        jobs.insert(.pull)
        if force {
            stores[0].send(.refresh)
        } else {
            stores[0].setOnline(false)
            stores[0].setOnline(true)
        }
    }

    func start(_ job: Job, _ work: @escaping @Sendable () async throws -> Void) {
        jobs.insert(job)
        tasks.append(Task { try? await perform(job, work) })
    }

    /// Returns once every job waits for the network or for the other job, and the lists show what is stored.
    func settle() async throws {
        while calls.count < jobs.count {
            if calls.isEmpty {
                await withCheckedContinuation { wake = $0 }
            } else if await sync.waitingForTurnCount == jobs.count - calls.count {
                break
            } else {
                try await Task.sleep(for: .microseconds(100))
            }
        }
        for (store, table) in zip(stores, tables) {
            let stored = try await table.currentRows()
            try await waitUntil("a live list shows what is stored") {
                store.state.list.isLoaded && store.state.rows == stored
                    && (jobs.contains(.pull) || store.state.list.refresh != .loading)
            }
        }
    }

    func kill() async {
        for store in stores { store.destroy() }
        for task in tasks { task.cancel() }
        while !jobs.isEmpty { await withCheckedContinuation { wake = $0 } }
    }

    private func perform(_ job: Job, _ work: @Sendable () async throws -> Void) async throws {
        defer {
            jobs.remove(job)
            noteProgress()
        }
        try await Self.$currentJob.withValue(job) { try await work() }
    }

    private func noteProgress() { wake.take()?.resume() }

    private func show(_ source: RowSource<RowsScreen.State>) {
        let index = stores.count
        let store = Store(RowsScreen(list: LiveList(\.list, rows: source)))
        stores.append(store)
        sightings.append([])
        let subscription = store.watch { [weak self, unowned store] in
            if store.state.list.isLoaded { self?.sightings[index].append(store.state.rows) }
        }
        subscriptions.append(subscription)
        store.appear()
    }
}
