/// One kind of long work, such as refreshing, which an engine owns and any screen or command can start or watch.
///
///     let download = Job<Void, Int> { _, progress in
///         for (index, page) in pages.enumerated() {
///             try await save(page)
///             await progress(index + 1, pages.count)
///         }
///         return pages.count
///     }
///
/// Runs take place one at a time, in the order asked for. A run outlives whoever asked: only ``cancel()`` stops it.
public actor Job<Request: Sendable, Report: Sendable> {
    /// Does one run. It should stop soon after its task is cancelled.
    public typealias Work = @Sendable (_ request: Request, _ progress: @escaping ProgressHandler) async throws -> Report
    /// Whether a run that was asked for earlier also serves a new request, which then shares its result.
    public typealias Sharing = @Sendable (_ earlier: Request, _ hasBegun: Bool, _ new: Request) -> Bool

    /// A run that has ended.
    public struct Outcome: Sendable {
        /// Rises by one with each run.
        public let number: Int
        /// What was asked for.
        public let request: Request
        /// What came of it. A run that was stopped has failed with `CancellationError`.
        public let result: Result<Report, any Error>
    }

    /// How a job stands.
    public struct Status: Sendable {
        /// The request of the run under way, if there is one.
        public internal(set) var running: Request?
        /// How many of that run's steps are done.
        public internal(set) var done = 0
        /// How many steps it has; 0 until that is known.
        public internal(set) var total = 0
        /// The last run that ended.
        public internal(set) var last: Outcome?
    }

    private struct Run {
        let request: Request
        var callers: [Int: CheckedContinuation<Report, any Error>] = [:]
        /// Whether it is being stopped only to begin again later.
        var isBeingParked = false
    }

    /// How the job stands now.
    public private(set) var status = Status() {
        didSet { for observer in observers.values { observer.yield(status) } }
    }

    private let work: Work
    private let sharing: Sharing
    /// The first has begun if there is a `task`.
    private var runs: [Run] = []
    private var task: Task<Void, Never>?
    private var pauseCount = 0
    private var isParked = false
    private var endedCount = 0
    private var lastID = 0
    private var observers: [Int: AsyncStream<Status>.Continuation] = [:]

    /// Creates a job that has not run yet.
    public init(sharing: @escaping Sharing, work: @escaping Work) {
        self.sharing = sharing
        self.work = work
    }

    /// Creates a job with one kind of run. Requests share a run that has not begun, so each sees all that came before it.
    public init(work: @escaping Work) where Request == Void {
        self.init(sharing: { _, hasBegun, _ in !hasBegun }, work: work)
    }

    deinit { for observer in observers.values { observer.finish() } }

    /// Asks for a run, and does not wait for it.
    public func start(_ request: Request) {
        _ = indexOfRun(for: request)
        resume()
    }

    /// Asks for a run, and returns its report. If the caller is cancelled, it stops waiting and the run goes on.
    @discardableResult
    public func run(_ request: Request) async throws -> Report {
        try Task.checkCancellation()
        let caller = makeID()
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                let index = indexOfRun(for: request)
                runs[index].callers[caller] = continuation
                resume()
            }
        } onCancel: {
            Task { await self.dismiss(caller) }
        }
    }

    /// Stops the run under way, and drops those that wait. Their callers get `CancellationError`.
    public func cancel() {
        let begunCount = task == nil ? 0 : 1
        let waiting = runs.dropFirst(begunCount)
        runs.removeLast(waiting.count)
        for caller in waiting.flatMap(\.callers.values) { caller.resume(throwing: CancellationError()) }
        if !runs.isEmpty { runs[0].isBeingParked = false }
        task?.cancel()
    }

    /// Stops the run under way, and returns once it has. Unlike ``cancel()``, it keeps every run and its callers.
    ///
    /// The run begins again at ``resume()``, or when another is asked for.
    public func park() async {
        isParked = true
        guard let task else { return }
        if !task.isCancelled { runs[0].isBeingParked = true }
        task.cancel()
        await task.value
    }

    /// Takes up the runs that were parked.
    public func resume() {
        isParked = false
        beginNext()
    }

    /// Returns once no run is under way, or the caller is cancelled.
    public func waitUntilIdle() async {
        for await _ in statuses() where task == nil { return }
    }

    /// Cancels the job, and runs `body` once it has stopped. Runs that are asked for meanwhile begin afterwards.
    public func whileStopped<Value: Sendable>(_ body: @Sendable () async throws -> Value) async rethrows -> Value {
        pauseCount += 1
        defer {
            pauseCount -= 1
            beginNext()
        }
        cancel()
        await task?.value
        return try await body()
    }

    /// The status now, and after each change. A busy observer gets only the latest.
    public func statuses() -> AsyncStream<Status> {
        let (stream, observer) = AsyncStream.makeStream(of: Status.self, bufferingPolicy: .bufferingNewest(1))
        let id = makeID()
        observers[id] = observer
        observer.onTermination = { [weak self] _ in Task { await self?.removeObserver(id) } }
        observer.yield(status)
        return stream
    }

    /// Forgets the last outcome, as when the user has seen it.
    public func forgetLastOutcome() { status.last = nil }

    // MARK: Running

    private func indexOfRun(for request: Request) -> Int {
        for (index, run) in runs.enumerated() {
            let hasBegun = index == 0 && task != nil
            let isStopping = hasBegun && task?.isCancelled == true
            if !isStopping, sharing(run.request, hasBegun, request) { return index }
        }
        runs.append(Run(request: request))
        return runs.count - 1
    }

    private func beginNext() {
        guard task == nil, pauseCount == 0, !isParked, let request = runs.first?.request else { return }
        status = Status(running: request, last: status.last)
        task = Task {
            do {
                finish(with: .success(try await work(request) { await self.noteProgress($0, of: $1) }))
            } catch {
                finish(with: .failure(Task.isCancelled ? CancellationError() : error))
            }
        }
    }

    private func noteProgress(_ done: Int, of total: Int) {
        guard let running = status.running else { return }
        status = Status(running: running, done: done, total: total, last: status.last)
    }

    private func finish(with result: Result<Report, any Error>) {
        task = nil
        defer { beginNext() }
        if runs[0].isBeingParked, case .failure = result {
            runs[0].isBeingParked = false
            status = Status(last: status.last)
            return
        }
        let run = runs.removeFirst()
        endedCount += 1
        status = Status(last: Outcome(number: endedCount, request: run.request, result: result))
        for caller in run.callers.values { caller.resume(with: result) }
    }

    private func dismiss(_ caller: Int) {
        for index in runs.indices {
            runs[index].callers.removeValue(forKey: caller)?.resume(throwing: CancellationError())
        }
    }

    private func removeObserver(_ id: Int) { observers[id] = nil }

    private func makeID() -> Int {
        lastID += 1
        return lastID
    }
}

/// Tells a ``Job`` how many of how many steps are done.
public typealias ProgressHandler = @Sendable (_ done: Int, _ total: Int) async -> Void
