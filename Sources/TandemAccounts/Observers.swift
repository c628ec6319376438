import TandemEssentials

/// The streams that follow one value of an actor. `@unchecked Sendable`: `lock` guards all mutable state.
final class Observers<Value: Sendable>: @unchecked Sendable {
    private let lock = Lock()
    private var continuations: [UUID: AsyncStream<Value>.Continuation] = [:]

    func add(_ continuation: AsyncStream<Value>.Continuation) {
        let id = UUID()
        lock.withLock { continuations[id] = continuation }
        continuation.onTermination = { [weak self] _ in self?.remove(id) }
    }

    func send(_ value: Value) {
        for continuation in lock.withLock({ continuations.values }) { continuation.yield(value) }
    }

    private func remove(_ id: UUID) { _ = lock.withLock { continuations.removeValue(forKey: id) } }
}
