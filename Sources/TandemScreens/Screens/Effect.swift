/// Work that a screen asks its Store to do after a change of state. An array literal does several things, in order.
///
/// Starting an effect cancels a running one with the same `id`, so the latest wins. A cancelled effect can no longer
/// change the state, and none outlives its Store. An error that an effect lets escape is shown as a ``Message``.
public struct Effect<S: Screen>: ExpressibleByArrayLiteral {
    /// The body of an effect. It reports what it finds through `update`, which no view can reach.
    public typealias Operation = @MainActor (_ update: Updater<S>) async throws -> Void

    struct Work {
        let id: String?
        let delay: Duration?
        let pausesWhenStopped: Bool
        let operation: Operation
    }

    enum Step {
        case work(Work)
        case cancel(String)
        case message(Message<S.Intent>)
        case dialog(Dialog, confirmed: Effect)
        case navigate(@MainActor () -> Void)
    }

    let steps: [Step]

    private init(_ steps: [Step]) { self.steps = steps }

    /// Combines effects.
    public init(arrayLiteral effects: Effect...) { steps = effects.flatMap(\.steps) }

    /// Nothing to do.
    public static var none: Effect { [] }

    /// Runs `operation` once. With an `id` and a `delay` it is debounced, on the Store's clock.
    public static func run(id: String? = nil, after delay: Duration? = nil, _ operation: @escaping Operation) -> Effect
    {
        Effect([.work(Work(id: id, delay: delay, pausesWhenStopped: false, operation: operation))])
    }

    /// Runs `operation` while the screen is shown: it is cancelled on each stop, and begun afresh on each start.
    public static func whileStarted(id: String? = nil, _ operation: @escaping Operation) -> Effect {
        Effect([.work(Work(id: id, delay: nil, pausesWhenStopped: true, operation: operation))])
    }

    /// Applies each element of a sequence, such as a live query, to the state while the screen is shown.
    public static func observe<Values: AsyncSequence & Sendable>(
        id: String? = nil, _ values: @autoclosure @escaping @MainActor () -> Values,
        apply: @escaping @MainActor (inout S.State, Values.Element) -> Void
    ) -> Effect where Values.Element: Sendable {
        whileStarted(id: id) { update in
            for try await value in values() { update { apply(&$0, value) } }
        }
    }

    /// Cancels the effect with this `id`, if there is one.
    public static func cancel(id: String) -> Effect { Effect([.cancel(id)]) }

    /// Shows a notice once, with a button that sends `action` if both that and its title are given.
    public static func message(_ text: String, actionTitle: String? = nil, action: S.Intent? = nil) -> Effect {
        Effect([.message(Message(text, actionTitle: actionTitle, action: action))])
    }

    /// Asks the user, and starts `effect` only if they choose `button`.
    public static func confirm(
        _ title: String, message: String = "", button: String, isDestructive: Bool = true, then effect: Effect
    ) -> Effect {
        let dialog = Dialog.confirmation(title, message: message, button: button, isDestructive: isDestructive)
        return Effect([.dialog(dialog, confirmed: effect)])
    }

    /// Shows a warning that, unlike a message, stays until the user dismisses it.
    public static func alert(_ title: String, message: String = "") -> Effect {
        Effect([.dialog(.alert(title, message: message), confirmed: .none)])
    }

    /// Calls the screen's navigator. Moves made in `move` start from this screen's place in the stack.
    public static func navigate(_ move: @escaping @MainActor () -> Void) -> Effect { Effect([.navigate(move)]) }
}

/// How a running effect reports to its screen. Once the effect is cancelled, it does nothing.
@MainActor
public struct Updater<S: Screen> {
    let submit: (@escaping (inout S.State) -> Effect<S>) -> Void

    /// Changes the state: `update { $0.rows = rows }`.
    public func callAsFunction(_ change: @escaping (inout S.State) -> Void) {
        submit { state in
            change(&state)
            return .none
        }
    }

    /// Starts a further effect, such as a message or a move.
    public func perform(_ effect: Effect<S>) { submit { _ in effect } }

    /// Changes the state and starts the effect that `step` returns.
    public func step(_ step: @escaping (inout S.State) -> Effect<S>) { submit(step) }
}
