/// A value behind a lock. `@unchecked Sendable`: the lock guards the value.
///
/// Under the lock, only change the value. Never resume a continuation, cancel a task or call a caller's closure there:
/// the runtime holds a task's own lock while it runs a cancellation handler, which may be waiting for this one.
package final class Locked<Value>: @unchecked Sendable {
    private let lock = Lock()
    private var value: Value

    package init(_ value: Value) { self.value = value }

    package func withLock<Output>(_ body: (inout Value) throws -> Output) rethrows -> Output {
        try lock.withLock { try body(&value) }
    }
}
