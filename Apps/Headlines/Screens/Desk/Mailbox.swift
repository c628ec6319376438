/// Passes a value to the screen that is listening, or keeps the latest until one is.
@MainActor
final class Mailbox<Value: Sendable> {
    private var waiting: Value?
    private var listener: AsyncStream<Value>.Continuation?

    func post(_ value: Value) {
        if case .enqueued = listener?.yield(value) { return }
        waiting = value
    }

    /// Takes the place of any earlier listener.
    func values() -> AsyncStream<Value> {
        let (stream, continuation) = AsyncStream<Value>.makeStream()
        listener?.finish()
        listener = continuation
        if let value = waiting.take() { continuation.yield(value) }
        return stream
    }
}
