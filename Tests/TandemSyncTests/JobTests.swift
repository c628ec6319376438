import TandemSync
import TandemTesting
import TestSupport
import Testing

struct JobTests {
    private let clock = TestClock()
    private let begun = Shared<[String]>([])
    private let job: Job<String, String>

    /// Each run reports half its steps done, and takes a second. Requests share a run of the same name that has not begun.
    init() {
        job = Job(sharing: { earlier, hasBegun, new in earlier == new && !hasBegun }) { [clock, begun] name, progress in
            begun.update { $0.append(name) }
            await progress(1, 2)
            try await clock.sleep(for: .seconds(1))
            return "did \(name)"
        }
    }

    private func finishRun() async throws { try await clock.advanceWhenSleeping(by: .seconds(1)) }

    @Test func runsTakeTurnsInOrderAndShareOnesThatWait() async throws {
        for name in ["a", "a", "b", "a"] { await job.start(name) }
        for count in 1...3 {
            try await waitUntil("run \(count) began") { begun.value.count == count }
            try await finishRun()
        }
        try await waitUntil("the job was idle") { await job.status.running == nil }
        #expect(begun.value == ["a", "a", "b"])
        #expect(try await job.status.last?.result.get() == "did b")
    }

    @Test func aRunOutlivesItsCallerAndAnyoneCanWatchIt() async throws {
        let caller = Task { [job] in try await job.run("a") }
        _ = await job.statuses().first { $0.running == "a" && $0.done == 1 && $0.total == 2 }
        caller.cancel()
        await #expect(throws: CancellationError.self) { try await caller.value }
        try await finishRun()
        #expect(try await job.statuses().first { $0.last != nil }?.last?.result.get() == "did a")
    }

    @Test(arguments: [true, false])
    func aParkedRunKeepsItsCallerAndBeginsAgain(isResumedByARequest: Bool) async throws {
        async let report = job.run("a")
        try await waitUntil { !clock.pendingSleeps.isEmpty }
        await job.park()
        await job.waitUntilIdle()
        #expect(clock.pendingSleeps.isEmpty)
        #expect(await job.status.last == nil)
        if isResumedByARequest { await job.start("a") } else { await job.resume() }
        try await finishRun()
        #expect(try await report == "did a")
        #expect(begun.value == ["a", "a"])
    }

    @Test func aParkedRunCanBeCancelled() async throws {
        let caller = Task { [job] in try await job.run("a") }
        try await waitUntil { begun.value == ["a"] }
        await job.park()
        await job.cancel()
        await #expect(throws: CancellationError.self) { try await caller.value }
        await job.resume()
        #expect(await job.status.running == nil)
    }

    @Test func cancellingStopsTheRunAndDropsThoseThatWait() async throws {
        let caller = Task { [job] in try await job.run("a") }
        try await waitUntil { begun.value == ["a"] }
        await job.start("b")
        await job.cancel()
        await #expect(throws: CancellationError.self) { try await caller.value }
        async let report = job.run("c")
        try await finishRun()
        #expect(try await report == "did c")
        #expect(begun.value == ["a", "c"])
    }

    @Test func nothingRunsWhileItIsStopped() async throws {
        await job.start("a")
        await job.whileStopped { [job] in
            await job.start("b")
            #expect(await job.status.running == nil)
        }
        #expect(await job.status.running == "b")
        await job.cancel()
    }
}
