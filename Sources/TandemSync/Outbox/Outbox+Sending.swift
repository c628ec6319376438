import TandemDatabase
import TandemEssentials
import TandemHTTP

extension Outbox {
    private static var conflictLimit: Int { 5 }

    /// Sends what it can now, oldest first, and stops at the first failure that is worth another try.
    ///
    /// An edit that the server has failed five times in a row is stuck. It is still tried in each pass, but holds back
    /// only the edits to its own thing and those queued `after` that.
    ///
    /// - Throws: `CancellationError`, or an error of the database or the lock file. A failure to send is in the report.
    @discardableResult
    public func send(by courier: Courier<Edit>) async throws -> OutboxReport { try await makePass(by: courier).report }

    func makePass(by courier: Courier<Edit>) async throws -> SendingPass {
        var pass = SendingPass()
        try await HTTPClient.$callerRepeatsWrites.withValue(true) {
            if let batching = courier.batching {
                while try await sendNext(by: courier, batching, in: &pass) {}
            } else {
                _ = try await whileNotSending { try await sendOneByOne(by: courier, limit: .max, in: &pass) }
            }
        }
        pass.report.waiting = try await status.current.waiting
        return pass
    }

    /// Settles up to `limit` edits within the caller's turn. Returns whether more may be waiting to go.
    func sendOneByOne(by courier: Courier<Edit>, limit: Int, in pass: inout SendingPass) async throws -> Bool {
        var conflicts = 0
        var settledCount = 0
        var next = try await database.write { [pass] in try table.claimNext(passing: pass.passedThings, in: $0) }
        while let row = next {
            try Task.checkCancellation()
            let delivery = try await deliver(row, by: courier)
            if case .rewritten = delivery.outcome { conflicts += 1 } else { conflicts = 0 }
            if conflicts == 0 { settledCount += 1 }
            if conflicts >= Self.conflictLimit {
                pass.stop(for: SyncFailure(.server, message: "A change keeps meeting others. Try again later."))
            }
            // One transaction settles this edit and claims the next, so each costs one wait for the disk.
            let step = try await database.write { [pass, mayGoOn = settledCount < limit] db in
                var pass = pass
                try settle(row, delivery.outcome, in: &pass, db: db)
                try delivery.store(db)
                let goesOn = mayGoOn && !pass.isStopped
                return (pass: pass, next: goesOn ? try table.claimNext(passing: pass.passedThings, in: db) : nil)
            }
            pass = step.pass
            next = step.next
        }
        return settledCount >= limit && !pass.isStopped
    }

    private func deliver(_ row: OutboxTable.Row, by courier: Courier<Edit>) async throws -> Delivery<Edit> {
        guard let entry = entry(of: row) else {
            return Delivery(.refused("It was made by another version of the app, and could not be read."))
        }
        do {
            return try await courier.deliver(entry)
        } catch {
            try Task.checkCancellation()
            return Delivery(.failed(error, .unknown))
        }
    }

    private func settle(
        _ row: OutboxTable.Row, _ outcome: Delivery<Edit>.Outcome, in pass: inout SendingPass, db: Connection
    ) throws {
        switch outcome {
        case .sent:
            try table.remove(positions: [row.position], in: db)
            pass.noteSent(1)
        case .dropped:
            try table.remove(positions: [row.position], in: db)
        case .rewritten(let edit):
            if laterEditsReplace { try table.removeIfSuperseded(row, in: db) }
            try table.rewrite(row, as: JSONEncoder().encode(edit), in: db)
        case .refused(let reason):
            try setAside(row, reason: reason, isUncertain: false, in: &pass, db: db)
        case .uncertain(let reason):
            try setAside(row, reason: reason, isUncertain: true, in: &pass, db: db)
        case .failed(let error, let reach):
            try noteFailure(error, of: row, reach: reach, in: &pass, db: db)
        }
    }

    private func setAside(
        _ row: OutboxTable.Row, reason: String, isUncertain: Bool, in pass: inout SendingPass, db: Connection
    ) throws {
        if laterEditsReplace { try table.removeIfSuperseded(row, in: db) }
        guard try table.refuse(row, reason: reason, isUncertain: isUncertain, in: db) else { return }
        pass.report.refused.append(OutboxStatus.Refusal(thing: row.thing, reason: reason))
    }

    private func noteFailure(
        _ error: any Error, of row: OutboxTable.Row, reach: Reach, in pass: inout SendingPass, db: Connection
    ) throws {
        let failure = SyncFailure(error, now: now())
        let isOwnFault = patience.mayBeFaultOfEdit(error, failure)
        let wasStuck = row.failures >= patience.failures
        var failures = wasStuck ? row.failures : 0
        if isOwnFault { failures = row.failures + 1 }
        let message = SyncFailure.reasonToShow(for: error)
        try table.noteFailure(of: row, message: message, failures: failures, reach: reach, in: db)
        if isOwnFault, failures >= patience.failures {
            pass.goPast(row.thing, failure: failure, isNewlyStuck: !wasStuck)
        } else {
            pass.stop(for: failure)
        }
    }
}
