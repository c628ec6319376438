import TandemDatabase
import TandemEssentials

extension Outbox {
    /// Sends edits as they are made, by any process, until the task is cancelled.
    ///
    /// After a failure it waits up to 2 seconds, doubling to 5 minutes, or until the time that the server named.
    /// `onPass` hears of each pass, including one that the database failed.
    public func keepSending(by courier: Courier<Edit>, onPass: @Sendable (OutboxReport) async -> Void = { _ in }) async
    {
        var failures = 0
        while !Task.isCancelled {
            var pass = SendingPass()
            do {
                try await waitForEdit(passing: [])
                await alarm.reset()
                pass = try await makePass(by: courier)
            } catch {
                pass.stop(for: SyncFailure(error, now: now()))
            }
            guard !Task.isCancelled else { return }
            await onPass(pass.report)
            if pass.report.failure == nil || pass.report.sent > 0 { failures = 0 }
            guard let failure = pass.report.failure else { continue }
            failures += 1
            let backoff = Duration.seconds(min(300, 1 << min(failures, 9))) * Double.random(in: 0.5...1)
            if case .rateLimited(let date?) = failure.reason, date > now() {
                try? await alarm.clock.sleep(for: max(backoff, .seconds(min(date.timeIntervalSince(now()), 86400))))
            } else if pass.isStopped {
                await alarm.sleep(for: backoff)
            } else {
                await sleep(for: backoff, orUntilEditPassing: pass.passedThings)
            }
        }
    }

    /// Cuts short the wait of ``keepSending(by:onPass:)``, unless the server asked for it. Call it when the connection
    /// or the app comes back, or the user has signed in again.
    public func retryNow() async { await alarm.ring() }

    private func waitForEdit(passing stuck: Set<String>) async throws {
        _ = try await database.observe { try !table.oldest(1, passing: stuck, in: $0).isEmpty }.first { $0 }
    }

    /// A new edit does not wait out the back-off of one that is stuck.
    private func sleep(for backoff: Duration, orUntilEditPassing stuck: Set<String>) async {
        await withTaskGroup(of: Void.self) { group in
            group.addTask { await alarm.sleep(for: backoff) }
            // If the database fails, the next pass reports it.
            group.addTask { try? await waitForEdit(passing: stuck) }
            await group.next()
            group.cancelAll()
        }
    }
}
