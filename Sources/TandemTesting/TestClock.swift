import Foundation

/// A clock that moves only when the test moves it. `@unchecked Sendable`: `lock` guards all mutable state.
public final class TestClock: Clock, @unchecked Sendable {
    /// A moment on a test clock.
    public struct Instant: InstantProtocol {
        let offset: Duration

        /// The moment `duration` later.
        public func advanced(by duration: Duration) -> Instant { Instant(offset: offset + duration) }
        /// The time from this moment to `other`.
        public func duration(to other: Instant) -> Duration { other.offset - offset }
        /// Whether the first moment comes before the second.
        public static func < (first: Instant, second: Instant) -> Bool { first.offset < second.offset }
    }

    private struct Sleeper {
        let id: UUID
        let deadline: Instant
        let continuation: CheckedContinuation<Void, any Error>
    }

    private let lock = NSLock()
    private let start: Date
    private var current = Instant(offset: .zero)
    private var sleepers: [Sleeper] = []

    /// Creates a clock whose ``date`` begins at `start`.
    public init(start: Date = Date(timeIntervalSince1970: 1_800_000_000)) { self.start = start }

    /// The current moment.
    public var now: Instant { lock.withLock { current } }
    /// Zero: the clock is exact.
    public var minimumResolution: Duration { .zero }
    /// The time of day, for code that takes a `() -> Date`.
    public var date: Date { start.addingTimeInterval(now.offset / .seconds(1)) }
    /// How much longer each sleeping task has to wait, shortest first.
    public var pendingSleeps: [Duration] {
        lock.withLock { sleepers.map { current.duration(to: $0.deadline) }.sorted() }
    }

    /// Suspends until the clock is moved to `deadline`, or the task is cancelled.
    public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
        let id = UUID()
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { (continuation: CheckedContinuation<Void, any Error>) in
                if Task.isCancelled { return continuation.resume(throwing: CancellationError()) }
                let isDue = lock.withLock {
                    if deadline <= current { return true }
                    sleepers.append(Sleeper(id: id, deadline: deadline, continuation: continuation))
                    return false
                }
                if isDue { continuation.resume() }
                if Task.isCancelled { cancelSleeper(id) }
            }
        } onCancel: {
            cancelSleeper(id)
        }
    }

    /// Moves the clock on, and wakes the tasks whose time has come, earliest first.
    public func advance(by duration: Duration) {
        let now = lock.withLock {
            current = current.advanced(by: duration)
            return current
        }
        for sleeper in removeSleepers(where: { $0.deadline <= now }).sorted(by: { $0.deadline < $1.deadline }) {
            sleeper.continuation.resume()
        }
    }

    /// Waits for some task to start a sleep of at most `duration`, and then moves the clock on by `duration`.
    public func advanceWhenSleeping(by duration: Duration) async throws {
        try await waitUntil("a task sleeps for at most \(duration)") { pendingSleeps.contains { $0 <= duration } }
        advance(by: duration)
    }

    private func cancelSleeper(_ id: UUID) {
        for sleeper in removeSleepers(where: { $0.id == id }) {
            sleeper.continuation.resume(throwing: CancellationError())
        }
    }

    private func removeSleepers(where isDone: (Sleeper) -> Bool) -> [Sleeper] {
        lock.withLock {
            defer { sleepers.removeAll(where: isDone) }
            return sleepers.filter(isDone)
        }
    }
}
