/// The moves that a coordinator can make.
///
/// A move starts from the screen that asked for it, through ``Effect/navigate(_:)``, and first closes whatever is above
/// that screen. So a double tap opens one screen, and choosing another row in a wide layout replaces the pane beside it.
/// A modal screen alone closes nothing: it covers those panes, and they are there again when it closes.
@MainActor
public struct Router<Route: Codable & Hashable & Sendable> {
    weak var flow: Flow?

    /// Shows `route` above the asking screen.
    public func push(_ route: Route) { move(route, replacing: false) }

    /// Shows `route` in place of the asking screen, or above it if it is the first of its tab or flow.
    public func replace(with route: Route) { move(route, replacing: true) }

    /// Closes the asking screen.
    public func back() { flow?.navigation?.closeOrigin() }

    /// Closes every screen of this window without asking, and opens the root coordinator's tabs as they are now.
    public func startOver() { flow?.navigation?.startOver() }

    /// Calls `apply` with each value and then starts over, so that the window follows who is signed in.
    ///
    /// Call it when the root coordinator is made. The window is empty until the first value has come.
    public func startOver<Value: Sendable>(
        onEach values: AsyncStream<Value>, _ apply: @escaping @MainActor (Value) -> Void
    ) {
        flow?.navigation?.startOver(onEach: values, apply)
    }

    private func move(_ route: Route, replacing: Bool) {
        guard let flow else { return }
        flow.navigation?.move(to: route, in: flow, replacing: replacing)
    }
}
