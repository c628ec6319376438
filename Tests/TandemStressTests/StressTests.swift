import Foundation
import TandemDatabase
import TandemLists
import TandemScreens
import TandemSync
import TandemTesting
import TestSupport
import Testing

/// Opens, cancels and closes the toolkit's parts beside commits, for `TANDEM_STRESS_SECONDS` (5).
///
/// `TANDEM_SEED` picks the order of the steps. The threads' own timing is not replayed.
struct StressTests {
    private typealias Step = @Sendable (inout SeededGenerator) async throws -> Void

    private static let duration = Duration.seconds(
        ProcessInfo.processInfo.environment["TANDEM_STRESS_SECONDS"].flatMap { Int($0) } ?? 5)

    @Test func nothingHangsAndEveryCommittedEditIsSent() async throws {
        let workshop = try Workshop()
        let steps: [String: Step] = [
            "commits": { _ in try await workshop.commit() },
            "live queries": workshop.cancelLiveQueries,
            "pagers": workshop.cancelPaging,
            "the outbox": workshop.cancelSending,
            "jobs": workshop.cancelJobs,
            "Stores": workshop.openAndDestroyStore,
            "the test clock": workshop.cancelSleepers,
            "closing": workshop.closeDatabase,
        ]
        let watchdog = Watchdog()
        let end = ContinuousClock.now + Self.duration
        try await withThrowingTaskGroup(of: Void.self) { group in
            for (index, name) in steps.keys.sorted().enumerated() {
                group.addTask {
                    var chance = SeededGenerator(seed: SeededGenerator.seeds.lowerBound * steps.count + index)
                    defer { watchdog.stopWatching(name) }
                    repeat {
                        watchdog.noteProgress(of: name)
                        try await steps[name]?(&chance)
                    } while ContinuousClock.now < end
                }
            }
            try await group.waitForAll()
        }
        watchdog.noteProgress(of: "the last edits")
        try await workshop.outbox.send(by: workshop.batchingCourier { watchdog.noteProgress(of: "the last edits") })
        let committed = try await workshop.count.current
        #expect(committed > 0)
        #expect(workshop.sent.value == Set(1...committed))
        watchdog.stopWatching("the last edits")
    }
}

private struct Number: Codable, Equatable, Identifiable {
    let id: Int
}

private struct NumbersScreen: Screen {
    let initialState = ListState()
    let list: LiveList<NumbersScreen>

    func start(_ state: inout ListState) -> Effect<Self> { list.start(&state) }
    func handle(_ intent: ListIntent, _ state: inout ListState) -> Effect<Self> { list.handle(intent, &state) }
}

/// One database with a pager and an outbox, and the steps that are run on them side by side.
private final class Workshop: Sendable {
    let outbox: Outbox<Int>
    let sent = Shared<Set<Int>>([])

    private let folder: TemporaryFolder
    private let database: Database
    private let pager: Pager
    private let job: Job<Void, Void>
    private let clock = TestClock()

    init() throws {
        let tables = """
            CREATE TABLE numbers (id INTEGER PRIMARY KEY);
            CREATE TABLE counter (value INTEGER);
            INSERT INTO counter VALUES (0);
            """
        folder = try TemporaryFolder()
        database = Database(
            file: folder.url.appending(path: "stress.sqlite"),
            migrations: [.tandemLists, .outbox, Migration("tables", sql: tables)])
        outbox = Outbox(database: database, lockFile: folder.url.appending(path: "outbox.lock"), clock: clock)
        pager = Pager(
            "numbers", in: database, policy: .mirror,
            source: .offset(size: 10) { Page((0..<45).dropFirst($0).prefix(10).map(Number.init)) },
            store: .upsert(into: "numbers"))
        job = Job { [pager] _, progress in
            try await pager.refresh(force: true)
            await progress(1, 1)
        }
    }

    var count: LiveQuery<Int> { database.observe { try $0.fetchOne(Int.self, "SELECT value FROM counter") ?? 0 } }

    var courier: Courier<Int> { Courier { [sent] entry in sent.update { _ = $0.insert(entry.edit) } } }

    func batchingCourier(didSend: @escaping @Sendable () -> Void = {}) -> Courier<Int> {
        courier.batching(upTo: 100) { [sent] entries in
            sent.update { $0.formUnion(entries.map(\.edit)) }
            didSend()
            return Set(entries.map(\.thing))
        }
    }

    func commit() async throws {
        try await database.write { [outbox] db in
            let value = try db.fetchAll(Int.self, "UPDATE counter SET value = value + 1 RETURNING value")[0]
            try outbox.enqueue(value, for: String(value), in: db)
        }
    }

    func cancelLiveQueries(_ chance: inout SeededGenerator) async throws {
        try await startAndCancel(30, &chance) {
            for try await _ in self.count {}
        }
    }

    func cancelPaging(_ chance: inout SeededGenerator) async throws {
        try await startAndCancel(3, &chance) { try await self.pager.loadAll() }
    }

    func cancelSending(_ chance: inout SeededGenerator) async throws {
        let courier = Bool.random(using: &chance) ? courier : batchingCourier()
        try await startAndCancel(2, &chance) { await self.outbox.keepSending(by: courier) }
    }

    func cancelJobs(_ chance: inout SeededGenerator) async throws {
        let stops = Bool.random(using: &chance)
        try await startAndCancel(4, &chance) {
            try await self.job.run(())
            if stops { await self.job.whileStopped {} }
            for await _ in await self.job.statuses() {}
        }
    }

    func cancelSleepers(_ chance: inout SeededGenerator) async throws {
        try await startAndCancel(10, &chance) {
            self.clock.advance(by: .seconds(1))
            for _ in 0..<20 { try await self.clock.sleep(for: .zero) }
            try await self.clock.sleep(for: .seconds(5))
        }
    }

    func closeDatabase(_ chance: inout SeededGenerator) async throws {
        try await Task.sleep(for: .milliseconds(Int.random(in: 0...200, using: &chance)))
        await database.close()
    }

    func openAndDestroyStore(_ chance: inout SeededGenerator) async throws {
        let source = ListSource(pager.window(of: Number.self, from: "numbers"), pager: pager) {
            ListRow(id: String($0.id), title: "")
        }
        let store = await MainActor.run { Store(NumbersScreen(list: LiveList(\.self, source: source))) }
        for _ in 0..<Int.random(in: 1...6, using: &chance) {
            await store.appear()
            if Bool.random(using: &chance) { await store.send(.refresh) }
            try await pause(&chance)
            if Bool.random(using: &chance) { await store.disappear() }
        }
        await store.destroy()
    }

    /// Fails if a task ends in any error but cancellation.
    private func startAndCancel(
        _ count: Int, _ chance: inout SeededGenerator, _ work: @escaping @Sendable () async throws -> Void
    ) async throws {
        let tasks = (0..<count).map { _ in Task { try await work() } }
        try await pause(&chance)
        for task in tasks.shuffled(using: &chance) { task.cancel() }
        for task in tasks {
            do {
                try await task.value
            } catch is CancellationError {}
        }
    }

    private func pause(_ chance: inout SeededGenerator) async throws {
        try await Task.sleep(for: .microseconds(Int.random(in: 0...10_000, using: &chance)))
    }
}
