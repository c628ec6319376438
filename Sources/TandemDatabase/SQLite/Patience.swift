import TandemEssentials

/// How long to wait for another process's lock, or for a statement. Copies share their state.
struct Patience: Sendable {
    private let hurriedAt = Locked<ContinuousClock.Instant?>(nil)

    /// Cuts short the waits under way and all later ones, and gives statements five more seconds in all.
    func hurry() { hurriedAt.withLock { $0 = $0 ?? .now } }

    /// Whether a statement that is still running should be rolled back.
    var isExhausted: Bool { hurriedAt.withLock { $0 }.map { ContinuousClock.now - $0 > .seconds(5) } ?? false }

    /// Sleeps for a moment while a lock is held elsewhere, or returns false if it is time to give up.
    func pause(waitingSince start: ContinuousClock.Instant) -> Bool {
        let limit = Duration.seconds(hurriedAt.withLock { $0 } == nil ? 60 : 2)
        guard ContinuousClock.now - start < limit, !isExhausted else { return false }
        usleep(1000)
        return true
    }
}
