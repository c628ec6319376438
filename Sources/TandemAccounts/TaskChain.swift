/// Runs an actor's changes one at a time, in the order asked, though each may suspend.
struct TaskChain {
    private var last: Task<Void, Never>?

    /// A caller's cancellation does not reach `work`, which is never left half done.
    mutating func append<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value)
        -> Task<Value, any Error>
    {
        let task = Task { [previous = last] in
            await previous?.value
            return try await work()
        }
        last = Task { _ = await task.result }
        return task
    }
}
