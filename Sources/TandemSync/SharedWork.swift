/// Lets callers that want the same thing at the same time share one run of the work.
///
/// A caller that is cancelled leaves at once. The work is cancelled when its last caller has left.
actor SharedWork<Key: Hashable & Sendable, Value: Sendable> {
    private struct Run {
        let number: Int
        let task: Task<Void, Never>
        var callers: [Int: CheckedContinuation<Value, any Error>] = [:]
    }

    private var runs: [Key: Run] = [:]
    private var lastCaller = 0

    /// The result of the run for `key` that is under way, or else of `work`.
    func value(for key: Key, _ work: @escaping @Sendable () async throws -> Value) async throws -> Value {
        try Task.checkCancellation()
        lastCaller += 1
        let caller = lastCaller
        if runs[key] == nil {
            let task = Task {
                do {
                    finish(key, number: caller, with: .success(try await work()))
                } catch {
                    finish(key, number: caller, with: .failure(error))
                }
            }
            runs[key] = Run(number: caller, task: task)
        }
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { runs[key]?.callers[caller] = $0 }
        } onCancel: {
            Task { await self.leave(key, caller: caller) }
        }
    }

    /// Returns once no run for `key` is under way, however it ended.
    func waitUntilIdle(_ key: Key) async { await runs[key]?.task.value }

    func callerCount(for key: Key) -> Int { runs[key]?.callers.count ?? 0 }

    private func finish(_ key: Key, number: Int, with result: Result<Value, any Error>) {
        guard runs[key]?.number == number, let run = runs.removeValue(forKey: key) else { return }
        for caller in run.callers.values { caller.resume(with: result) }
    }

    private func leave(_ key: Key, caller: Int) {
        runs[key]?.callers.removeValue(forKey: caller)?.resume(throwing: CancellationError())
        if runs[key]?.callers.isEmpty == true { runs.removeValue(forKey: key)?.task.cancel() }
    }
}
