import TandemScreens

/// The view of one screen: a function from its State to HTML, and its place in a wide layout.
@MainActor
public struct ScreenView {
    /// How much room a pane takes when it stands beside others.
    public enum Width: String, Sendable {
        /// A narrow, tinted column of places to go.
        case sidebar
        /// A column of rows.
        case column
        /// All that is left.
        case rest
    }

    let width: Width
    let placeholder: String?
    let accepts: (any AnyStore) -> Bool
    let screen: ObjectIdentifier
    let draw: (any AnyStore, Canvas, _ above: Entry?) -> HTML?
    let drawAhead: (_ state: any Sendable, Canvas) -> HTML?

    /// Creates a view.
    ///
    /// - Parameters:
    ///   - width: Its room in a wide layout.
    ///   - placeholder: Fills the rest of a wide layout while nothing is open above it, as "Choose a contact" might.
    ///   - body: Draws the screen: as a rule, ``Page/bar(_:subtitle:actions:)`` and then one element of class `scroll`.
    public init<S: Screen>(
        width: Width = .rest, placeholder: String? = nil, _ body: @escaping @MainActor (S.State, Page<S>) -> HTML
    ) {
        self.width = width
        self.placeholder = placeholder
        accepts = { $0 is Store<S> }
        screen = ObjectIdentifier(S.self)
        draw = { store, canvas, above in
            (store as? Store<S>).map { body($0.state, Page(send: $0.send, canvas: canvas, above: above)) }
        }
        drawAhead = { state, canvas in
            (state as? S.State).map { body($0, Page(send: { _ in }, canvas: canvas, above: nil)) }
        }
    }
}
