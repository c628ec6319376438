/// Runs jobs one after another. A job that is cancelled still keeps its turn until it has stopped.
actor Turns {
    private var last: Task<Void, Never>?

    func run<Value: Sendable>(_ job: @escaping @Sendable () async throws -> Value) async throws -> Value {
        let task = Task { [last] in
            await last?.value
            try Task.checkCancellation()
            return try await job()
        }
        last = Task { _ = await task.result }
        return try await withTaskCancellationHandler {
            try await task.value
        } onCancel: {
            task.cancel()
        }
    }
}
