import Foundation
import TestSupport

/// Ends the process if a piece of work makes no progress for a minute.
///
/// It has a thread of its own, since a deadlock may hold every thread that tasks run on.
final class Watchdog: Sendable {
    private let secondsWithoutProgress = Shared<[String: Int]>([:])

    init() {
        Thread.detachNewThread { [weak self] in
            while self?.countOneSecond() != nil { Thread.sleep(forTimeInterval: 1) }
        }
    }

    func noteProgress(of work: String) { secondsWithoutProgress.update { $0[work] = 0 } }

    func stopWatching(_ work: String) { secondsWithoutProgress.update { $0[work] = nil } }

    private func countOneSecond() {
        secondsWithoutProgress.update { $0 = $0.mapValues { $0 + 1 } }
        let stuck = secondsWithoutProgress.value.filter { $0.value > 60 }.keys.sorted()
        if !stuck.isEmpty { fatalError("Stuck for a minute: \(stuck.joined(separator: ", "))") }
    }
}
