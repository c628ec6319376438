/// What an engine does with no screen open: sending edits, refreshing and downloading.
///
///     backgroundWork = BackgroundWork(
///         send: { try await sync.send() },
///         refresh: { try await sync.refresh() })
///
/// An engine makes one and keeps it. A shell runs it through ``AppEngine/workInBackground(within:isMetered:)``.
@MainActor
public final class BackgroundWork {
    /// A part of the work. It must end soon after its task is cancelled.
    public typealias Step = @Sendable () async throws -> Void

    private struct Window {
        weak var navigation: Navigation?
    }

    private let send: Step?
    private let refresh: Step?
    private let download: (@Sendable (Bool) async throws -> Void)?
    private let jobs: [any ParkableJob]
    private let clock: any Clock<Duration>
    private var windows: [Window] = []
    private var runCount = 0
    private var areJobsParked = false
    private var lastChangeOfJobs: Task<Void, Never>?

    /// Creates the work. Its steps begin in this order, and one that fails does not stop the next.
    ///
    /// - Parameters:
    ///   - send: Sends the edits that wait. It also runs when the user leaves the app.
    ///   - refresh: Fetches what is stale.
    ///   - download: Saves what is wanted offline. It is told whether the user pays for the network.
    ///   - jobs: The engine's long work, which outlives its callers. List a job before any that it waits for.
    ///   - clock: Times the deadline.
    public nonisolated init(
        send: Step? = nil, refresh: Step? = nil, download: (@Sendable (_ isMetered: Bool) async throws -> Void)? = nil,
        jobs: [any ParkableJob] = [], clock: any Clock<Duration> = ContinuousClock()
    ) {
        self.send = send
        self.refresh = refresh
        self.download = download
        self.jobs = jobs
        self.clock = clock
    }

    func runEverything(within limit: Duration, isMetered: Bool) async -> BackgroundOutcome {
        let downloading = download.map { download -> Step in { try await download(isMetered) } }
        return await run([send, refresh, downloading].compactMap { $0 }, within: limit)
    }

    func finish(within limit: Duration) async -> BackgroundOutcome {
        await run([send].compactMap { $0 }, within: limit)
    }

    private func run(_ steps: [Step], within limit: Duration) async -> BackgroundOutcome {
        runCount += 1
        await setJobsParked(false).value
        let awaitJobs: Step = { [jobs] in
            for job in jobs { await job.waitUntilIdle() }
        }
        let timeToStop = min(limit / 5, .seconds(2))
        var relay = StepRelay(steps + [awaitJobs], limit: limit - timeToStop, clock: clock)
        let outcome = await relay.run()
        runCount -= 1
        if runCount == 0, !isInForeground { await parkJobs(waitingAtMost: timeToStop / 2) }
        return outcome
    }

    /// A job in the middle of a long write stops only after it, and the deadline does not wait for that.
    private func parkJobs(waitingAtMost patience: Duration) async {
        let parking = setJobsParked(true)
        let timer = Task { [clock] in try await clock.sleep(for: patience) }
        Task {
            await parking.value
            timer.cancel()
        }
        _ = await timer.result
    }

    // MARK: The foreground

    private var isInForeground: Bool { windows.contains { $0.navigation?.isInForeground == true } }

    func noteForeground(of navigation: Navigation) {
        windows.removeAll { $0.navigation == nil || $0.navigation === navigation }
        windows.append(Window(navigation: navigation))
        if areJobsParked { setJobsParked(false) }
    }

    /// Changes take effect in the order of asking, since the user may return while jobs are being parked.
    @discardableResult
    private func setJobsParked(_ areParked: Bool) -> Task<Void, Never> {
        areJobsParked = areParked
        let change = Task { [jobs, earlier = lastChangeOfJobs] in
            await earlier?.value
            for job in jobs {
                if areParked { await job.park() } else { await job.resume() }
            }
        }
        lastChangeOfJobs = change
        return change
    }
}

/// How work in the background went.
public enum BackgroundOutcome: String, Sendable {
    /// All of it was done.
    case finished
    /// It was stopped, by its deadline or by cancelling. The next run goes on from there.
    case unfinished
    /// A step failed, and the others were done.
    case failed
}

/// Long work that can be set aside while the app is suspended. `TandemLists` makes a `Job` one.
public protocol ParkableJob: Sendable {
    /// Returns once nothing is running, or the task is cancelled.
    func waitUntilIdle() async
    /// Stops what is running without forgetting it, and returns once it has stopped.
    func park() async
    /// Takes up what was parked.
    func resume() async
}

extension AppEngine {
    /// Sends waiting edits, refreshes and downloads, with no screen open. It is what a phone's background task calls.
    ///
    /// It stops in time to return within `limit`, and at once if its task is cancelled. Jobs that are still running are
    /// then parked, unless a window is in the foreground. They resume with the next call, or when a window comes forward.
    public func workInBackground(within limit: Duration, isMetered: Bool) async -> BackgroundOutcome {
        await setMetered(isMetered)
        return await backgroundWork.runEverything(within: limit, isMetered: isMetered)
    }

    /// Sends waiting edits and lets running jobs end, for when the user leaves the app. It starts nothing else, and
    /// stops as ``workInBackground(within:isMetered:)`` does.
    public func finishWork(within limit: Duration) async -> BackgroundOutcome {
        await backgroundWork.finish(within: limit)
    }
}
