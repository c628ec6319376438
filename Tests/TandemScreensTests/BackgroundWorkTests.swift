import TandemScreens
import TandemTesting
import TestSupport
import Testing

/// Says what is done to it, and is busy until it is parked.
private struct BusyJob: ParkableJob {
    let events: Shared<[String]>
    let clock: TestClock
    var isBusy = false
    var isSlowToStop = false

    func waitUntilIdle() async { if isBusy { try? await clock.sleep(for: .seconds(1000)) } }
    func park() async {
        events.update { $0.append("park") }
        if isSlowToStop { try? await clock.sleep(for: .seconds(60)) }
    }

    func resume() async { events.update { $0.append("resume") } }
}

private struct Blank: Screen {
    let initialState = 0

    func handle(_ intent: Int, _ state: inout Int) -> Effect<Self> { .none }
}

private struct Engine: AppEngine {
    final class Root: RootCoordinator {
        let tabs = [Tab(0)]

        func destination(for route: Int) -> Destination { .screen(Blank()) }
    }

    let backgroundWork: BackgroundWork

    func makeCoordinator(router: Router<Int>) -> Root { Root() }
}

@MainActor
struct BackgroundWorkTests {
    private let clock = TestClock()
    private let events = Shared<[String]>([])

    /// Each step takes so many seconds, or with nil fails at once.
    private func engine(send: Int? = 0, refresh: Int? = 0, download: Int? = 0, isJobBusy: Bool = false) -> Engine {
        @Sendable func step(_ name: String, seconds: Int?) async throws {
            events.update { $0.append(name) }
            guard let seconds else { throw CancellationError() }
            if seconds > 0 { try await clock.sleep(for: .seconds(seconds)) }
        }
        return Engine(
            backgroundWork: BackgroundWork(
                send: { try await step("send", seconds: send) },
                refresh: { try await step("refresh", seconds: refresh) },
                download: { try await step($0 ? "metered download" : "download", seconds: download) },
                jobs: [BusyJob(events: events, clock: clock, isBusy: isJobBusy)], clock: clock))
    }

    private func wait(for event: String, sleeps: Int) async throws {
        try await waitUntil(event) { events.value.contains(event) && clock.pendingSleeps.count == sleeps }
    }

    @Test func stepsRunMostValuableFirstAndAFailureStopsNone() async {
        #expect(await engine().workInBackground(within: .seconds(30), isMetered: false) == .finished)
        #expect(events.value == ["resume", "send", "refresh", "download", "park"])
        events.update { $0 = [] }
        #expect(await engine(send: nil).workInBackground(within: .seconds(30), isMetered: true) == .failed)
        #expect(events.value == ["resume", "send", "refresh", "metered download", "park"])
    }

    @Test func aStepThatHangsLeavesTheOthersTimeAndAllStopBeforeTheDeadline() async throws {
        let engine = engine(send: 1000, refresh: 1000)
        async let outcome = engine.workInBackground(within: .seconds(30), isMetered: false)
        try await wait(for: "send", sleeps: 5)
        clock.advance(by: .seconds(14))
        try await wait(for: "refresh", sleeps: 5)
        #expect(!events.value.contains("download"))
        clock.advance(by: .seconds(7))
        try await wait(for: "download", sleeps: 4)
        clock.advance(by: .seconds(7))
        #expect(await outcome == .unfinished)
        #expect(events.value.last == "park")
        #expect(clock.pendingSleeps.isEmpty)
    }

    @Test func aJobThatIsSlowToStopDoesNotBreakTheDeadline() async throws {
        let job = BusyJob(events: events, clock: clock, isBusy: true, isSlowToStop: true)
        let engine = Engine(backgroundWork: BackgroundWork(jobs: [job], clock: clock))
        async let outcome = engine.finishWork(within: .seconds(30))
        try await wait(for: "resume", sleeps: 2)
        clock.advance(by: .seconds(28))
        try await wait(for: "park", sleeps: 2)
        clock.advance(by: .seconds(1))
        #expect(await outcome == .unfinished)
        clock.advance(by: .seconds(60))
    }

    @Test func cancellingBeginsNoFurtherStep() async throws {
        let engine = engine(send: 1000)
        let work = Task { await engine.workInBackground(within: .seconds(30), isMetered: false) }
        try await wait(for: "send", sleeps: 5)
        work.cancel()
        #expect(await work.value == .unfinished)
        #expect(events.value == ["resume", "send", "park"])
    }

    @Test func leavingSendsAndParksWhatDoesNotEndUntilTheUserReturns() async throws {
        let engine = engine(isJobBusy: true)
        let navigation = Navigation(engine)
        navigation.setForeground(false)
        async let outcome = engine.finishWork(within: .seconds(30))
        try await wait(for: "send", sleeps: 3)
        clock.advance(by: .seconds(28))
        #expect(await outcome == .unfinished)
        navigation.setForeground(true)
        try await waitUntil { events.value == ["resume", "send", "park", "resume"] }
    }

    @Test func nothingIsParkedUnderAWindowOrAnotherRun() async throws {
        let engine = engine(refresh: 5)
        let navigation = Navigation(engine)
        #expect(await engine.finishWork(within: .seconds(30)) == .finished)
        navigation.destroy()
        async let longer = engine.workInBackground(within: .seconds(30), isMetered: false)
        try await wait(for: "refresh", sleeps: 5)
        #expect(await engine.finishWork(within: .seconds(30)) == .finished)
        #expect(!events.value.contains("park"))
        clock.advance(by: .seconds(5))
        #expect(await longer == .finished)
        #expect(events.value.last == "park")
    }
}
