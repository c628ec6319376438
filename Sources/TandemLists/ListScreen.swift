import TandemScreens

/// A screen that is one ``LiveList``, and so needs only to hand that list its Intents.
///
/// A screen that writes its own `start` or `react` must call the list's from there.
public protocol ListScreen: Screen {
    /// Runs the `ListState` in this screen's State.
    var list: LiveList<Self> { get }
}

extension ListScreen {
    /// Shows the stored rows, and refreshes them if they are stale.
    public func start(_ state: inout State) -> Effect<Self> { list.start(&state) }

    /// Refreshes stale rows when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<Self> { list.react(to: signal, &state) }
}
