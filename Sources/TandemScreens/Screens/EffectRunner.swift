/// The running and paused effects of one Store.
@MainActor
final class EffectRunner<S: Screen> {
    private struct Job {
        let work: Effect<S>.Work
        /// Differs for each run, so that a run that was replaced or paused can be told from the current one.
        var run = 0
        var task: Task<Void, Never>?
    }

    var submit: (@escaping (inout S.State) -> Effect<S>) -> Void = { _ in }

    private let clock: any Clock<Duration>
    private var jobs: [Int: Job] = [:]
    private var lastNumber = 0
    private var isStarted = false

    init(clock: any Clock<Duration>) { self.clock = clock }

    deinit {
        for job in jobs.values { job.task?.cancel() }
    }

    /// The effects that are expected to end by themselves and have not.
    var unfinished: [String] {
        jobs.values.filter { !$0.work.pausesWhenStopped }.map { $0.work.id ?? "(no ID)" }.sorted()
    }

    func add(_ work: Effect<S>.Work) {
        if let id = work.id { cancel { $0.id == id } }
        lastNumber += 1
        jobs[lastNumber] = Job(work: work)
        if isStarted || !work.pausesWhenStopped { launch(lastNumber) }
    }

    func cancel(where isCancelled: (Effect<S>.Work) -> Bool) {
        for (number, job) in jobs where isCancelled(job.work) {
            job.task?.cancel()
            jobs[number] = nil
        }
    }

    func setStarted(_ isStarted: Bool) {
        self.isStarted = isStarted
        for (number, job) in jobs.sorted(by: { $0.key < $1.key }) where job.work.pausesWhenStopped {
            job.task?.cancel()
            jobs[number]?.run += 1
            if isStarted { launch(number) }
        }
    }

    private func launch(_ number: Int) {
        guard let job = jobs[number] else { return }
        let run = job.run
        let update = Updater<S> { [weak self] step in
            if self?.jobs[number]?.run == run { self?.submit(step) }
        }
        jobs[number]?.task = Task { [weak self, clock, work = job.work] in
            do {
                if let delay = work.delay { try await Self.sleep(for: delay, on: clock) }
                try await work.operation(update)
            } catch is CancellationError {
                // Whoever cancelled it has moved on.
            } catch {
                update.perform(.message("\(error)"))
            }
            // An observation stays on the books, to begin again at the next start even if it failed.
            if !work.pausesWhenStopped { self?.jobs[number] = nil }
        }
    }

    /// The system keeps a cancelled sleep in memory until its time has come, so a long one is taken a minute at a time.
    private static func sleep(for delay: Duration, on clock: any Clock<Duration>) async throws {
        guard let clock = clock as? ContinuousClock else { return try await clock.sleep(for: delay) }
        let end = clock.now + delay
        repeat {
            try await clock.sleep(until: min(end, clock.now + .seconds(60)))
        } while clock.now < end
    }
}
