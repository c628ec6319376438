import TandemDatabase
import TandemEssentials
import TandemHTTP

/// How a courier sends several edits at once.
struct Batching<Edit: Sendable>: Sendable {
    let limit: Int
    let accepts: @Sendable (Edit) -> Bool
    let send: @Sendable ([OutboxEntry<Edit>]) async throws -> Set<String>
}

extension Courier {
    /// A courier that sends a run of edits together, for an API that can take them so.
    ///
    /// - Parameters:
    ///   - limit: The most edits in a batch.
    ///   - accepts: Whether an edit can be part of one. Any other goes alone, in its turn.
    ///   - send: Gets the edits oldest first, and returns the things whose edits are done; the others come again. A
    ///     thing is there twice if it was edited after an attempt. If the batch is refused or meets a conflict, the
    ///     waiting edits go one at a time, to find the one at fault.
    public func batching(
        upTo limit: Int, where accepts: @escaping @Sendable (Edit) -> Bool = { _ in true },
        send: @escaping @Sendable ([OutboxEntry<Edit>]) async throws -> Set<String>
    ) -> Courier {
        var courier = self
        courier.batching = Batching(limit: max(1, limit), accepts: accepts, send: send)
        return courier
    }
}

extension Outbox {
    /// Sends the batch at the head of the queue, or else its first edit. Returns whether to go on.
    ///
    /// Each takes a turn of its own, so that a pull need not wait for a long queue.
    func sendNext(by courier: Courier<Edit>, _ batching: Batching<Edit>, in pass: inout SendingPass) async throws
        -> Bool
    {
        try await whileNotSending {
            let batch = try await database.write { [pass] in try claimBatch(batching, in: pass, db: $0) }
            guard !batch.isEmpty else { return try await sendOneByOne(by: courier, limit: 1, in: &pass) }
            let done: Set<String>
            do {
                done = try await batching.send(batch.map(\.entry))
            } catch {
                try Task.checkCancellation()
                guard !Verdict(on: error).concernsTheEdit else {
                    return try await sendOneByOne(by: courier, limit: batch.count, in: &pass)
                }
                try await database.write { try noteFailure(error, ofBatch: batch.map(\.row), in: $0) }
                pass.stop(for: SyncFailure(error, now: now()))
                return false
            }
            let sent = batch.map(\.row).filter { done.contains($0.thing) }
            try await database.write { try table.remove(positions: sent.map(\.position), in: $0) }
            pass.noteSent(Set(sent.map(\.thing)).count)
            if sent.isEmpty { pass.stop(for: SyncFailure(.server, message: "The server took none of the changes.")) }
            return !sent.isEmpty
        }
    }

    /// An edit that is one failure from being stuck goes alone, which shows whether the fault is its own.
    private func claimBatch(_ batching: Batching<Edit>, in pass: SendingPass, db: Connection) throws
        -> [(row: OutboxTable.Row, entry: OutboxEntry<Edit>)]
    {
        var batch: [(row: OutboxTable.Row, entry: OutboxEntry<Edit>)] = []
        for row in try table.oldest(batching.limit, passing: pass.passedThings, in: db) {
            let mustGoAlone = row.failures >= patience.failures - 1
            guard !mustGoAlone, let entry = entry(of: row), batching.accepts(entry.edit) else { break }
            batch.append((row, entry))
        }
        try table.noteAttempt(of: batch.map(\.row), in: db)
        return batch
    }

    private func noteFailure(_ error: any Error, ofBatch rows: [OutboxTable.Row], in db: Connection) throws {
        let failure = SyncFailure(error, now: now())
        // A server that says it is unavailable blames no edit, and thousands should not go singly after an outage.
        let isOutage = [502, 503, 504].contains((error as? HTTPError)?.response?.status)
        let mayBeOwnFault = patience.mayBeFaultOfEdit(error, failure) && !isOutage
        for row in rows {
            let failures = mayBeOwnFault ? row.failures + 1 : 0
            try table.noteFailure(of: row, message: failure.message, failures: failures, reach: .unknown, in: db)
        }
    }
}
