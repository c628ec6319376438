/// Keeps a watcher in place until it is cancelled or released.
@MainActor
public final class Subscription {
    fileprivate var changed: (@MainActor () -> Void)?

    fileprivate init(_ changed: @escaping @MainActor () -> Void) { self.changed = changed }

    /// Stops the calls.
    public func cancel() { changed = nil }
}

@MainActor
final class Watchers {
    private struct Reference { weak var subscription: Subscription? }

    private var references: [Reference] = []

    func add(_ changed: @escaping @MainActor () -> Void) -> Subscription {
        let subscription = Subscription(changed)
        references = references.filter { $0.subscription?.changed != nil } + [Reference(subscription: subscription)]
        changed()
        return subscription
    }

    func notify() {
        for reference in references { reference.subscription?.changed?() }
    }

    func removeAll() {
        for reference in references { reference.subscription?.cancel() }
        references = []
    }
}
