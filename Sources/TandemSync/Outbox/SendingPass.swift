import TandemEssentials
import TandemHTTP

/// When later edits may pass one that keeps failing.
struct Patience: Sendable {
    /// For edits whose order may matter in ways that the outbox is not told.
    static let ordered = Patience(failures: 5, countsLostReplies: false)
    /// For edits that each name what they wait for.
    static let independent = Patience(failures: 1, countsLostReplies: true)

    /// How many failures of its own, in a row, make an edit stuck.
    let failures: Int
    let countsLostReplies: Bool

    /// Whether another edit might get through where this one did not.
    func mayBeFaultOfEdit(_ error: any Error, _ failure: SyncFailure) -> Bool {
        switch (error as? HTTPError)?.reason {
        case .timedOut, .cutOff: countsLostReplies
        case .unreachable, .untrusted: false
        default: failure.reason == .server || failure.reason == .malformed
        }
    }
}

/// How one pass over an outbox stands.
struct SendingPass: Sendable {
    /// When so many edits in a row get stuck, it is the server that is failing.
    private static let mostNewlyStuck = 3

    var report = OutboxReport()
    /// The things whose edits are stuck, and are not tried again in this pass.
    private(set) var passedThings: Set<String> = []
    /// Whether a failure has ended the pass before its time.
    private(set) var isStopped = false
    private var newlyStuckInARow = 0

    mutating func noteSent(_ count: Int) {
        report.sent += count
        newlyStuckInARow = 0
    }

    mutating func stop(for failure: SyncFailure) {
        report.failure = failure
        isStopped = true
    }

    mutating func goPast(_ thing: String, failure: SyncFailure, isNewlyStuck: Bool) {
        report.failure = failure
        passedThings.insert(thing)
        if isNewlyStuck { newlyStuckInARow += 1 }
        isStopped = newlyStuckInARow >= Self.mostNewlyStuck
    }
}
