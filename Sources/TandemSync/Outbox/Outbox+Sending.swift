import Foundation
import TandemDatabase

extension Outbox {
    private static var conflictLimit: Int { 5 }

    /// Sends what it can now, oldest first, and stops at the first failure that is worth another try.
    ///
    /// - Throws: `CancellationError`, or an error of the database or the lock file. A failure to send is in the report.
    @discardableResult
    public func send(by courier: Courier<Edit>) async throws -> OutboxReport {
        var report = OutboxReport()
        if let batching = courier.batching {
            while try await sendNext(by: courier, batching, adding: &report) {}
        } else {
            _ = try await whileNotSending { try await sendOneByOne(by: courier, limit: .max, adding: &report) }
        }
        report.waiting = try await status.current.waiting
        return report
    }

    /// Settles up to `limit` edits within the caller's turn. Returns whether more may be waiting to go.
    func sendOneByOne(by courier: Courier<Edit>, limit: Int, adding report: inout OutboxReport) async throws -> Bool {
        var conflicts = 0
        var settledCount = 0
        var next = try await database.write { try table.claimNext(in: $0) }
        while let row = next {
            try Task.checkCancellation()
            let resolution: ConflictResolution<Edit>?
            do {
                resolution = try await deliver(row, by: courier)
            } catch {
                try Task.checkCancellation()
                report.failure = SyncFailure(error, now: now())
                return false
            }
            // One transaction settles this edit and claims the next, so each costs one wait for the disk.
            let (refusal, following) = try await database.write { db in
                (try settle(row, resolution, in: db), try table.claimNext(in: db))
            }
            if resolution == nil { report.sent += 1 }
            if let refusal { report.refused.append(refusal) }
            conflicts = following?.position == row.position ? conflicts + 1 : 0
            guard conflicts < Self.conflictLimit else {
                report.failure = SyncFailure(.server, message: "A change keeps meeting others. Try again later.")
                return false
            }
            if conflicts == 0 { settledCount += 1 }
            guard settledCount < limit else { return true }
            next = following
        }
        return false
    }

    /// Sends edits as they are made, by any process, until the task is cancelled.
    ///
    /// After a failure it waits up to 2 seconds, doubling to 5 minutes, or until the time that the server named.
    /// `onPass` hears of each pass, including one that the database failed.
    public func keepSending(by courier: Courier<Edit>, onPass: @Sendable (OutboxReport) async -> Void = { _ in }) async
    {
        var failures = 0
        while !Task.isCancelled {
            var report = OutboxReport()
            do {
                _ = try await database.observe { try table.hasWaiting(in: $0) }.first { $0 }
                await alarm.reset()
                report = try await send(by: courier)
            } catch {
                report.failure = SyncFailure(error, now: now())
            }
            guard !Task.isCancelled else { return }
            await onPass(report)
            if report.failure == nil || report.sent > 0 { failures = 0 }
            guard let failure = report.failure else { continue }
            failures += 1
            let backoff = Duration.seconds(min(300, 1 << min(failures, 9))) * Double.random(in: 0.5...1)
            if case .rateLimited(let date?) = failure.reason, date > now() {
                try? await alarm.clock.sleep(for: max(backoff, .seconds(min(date.timeIntervalSince(now()), 86400))))
            } else {
                await alarm.sleep(for: backoff)
            }
        }
    }

    /// Cuts short the wait of ``keepSending(by:onPass:)``, unless the server asked for it. Call it when the connection
    /// or the app comes back, or the user has signed in again.
    public func retryNow() async { await alarm.ring() }

    /// Nil if another version of the app stored an edit that this one cannot read.
    func entry(of row: OutboxTable.Row) -> OutboxEntry<Edit>? {
        guard let edit = try? JSONDecoder().decode(Edit.self, from: row.edit) else { return nil }
        return OutboxEntry(thing: row.thing, edit: edit, idempotencyKey: row.idempotencyKey)
    }

    private func deliver(_ row: OutboxTable.Row, by courier: Courier<Edit>) async throws -> ConflictResolution<Edit>? {
        guard let entry = entry(of: row) else {
            return .refuse("It was made by another version of the app, and could not be read.")
        }
        return try await courier.deliver(entry)
    }

    private func settle(
        _ row: OutboxTable.Row, _ resolution: ConflictResolution<Edit>?, in db: Connection
    ) throws -> OutboxStatus.Refusal? {
        switch resolution {
        case nil, .keepTheirs:
            try table.remove([row], in: db)
        case .send(let edit):
            try table.removeIfSuperseded(row, in: db)
            try table.rewrite(row, as: JSONEncoder().encode(edit), in: db)
        case .refuse(let reason):
            try table.removeIfSuperseded(row, in: db)
            if try table.refuse(row, reason: reason, in: db) { return .init(thing: row.thing, reason: reason) }
        }
        return nil
    }
}
