#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// Draws a `FormField`: a text field, with its error under it.
    ///
    ///     FormFieldView("Title", store, field: \.title, send: { .typedTitle($0) })
    public struct FormFieldView<S: Screen>: View {
        private let label: String
        private let store: Store<S>
        private let path: KeyPath<S.State, FormField>
        private let isMultiline: Bool
        private let intent: @MainActor (String) -> S.Intent

        /// Creates the view. `intent` is sent with the new text at each keystroke.
        public init(
            _ label: String, _ store: Store<S>, field: KeyPath<S.State, FormField>, isMultiline: Bool = false,
            send intent: @escaping @MainActor (String) -> S.Intent
        ) {
            self.label = label
            self.store = store
            self.path = field
            self.isMultiline = isMultiline
            self.intent = intent
        }

        /// The field and its error.
        public var body: some View {
            VStack(alignment: .leading, spacing: 4) {
                let text = store.binding({ $0[keyPath: path].text }, send: intent)
                TextField(label, text: text, axis: isMultiline ? .vertical : .horizontal)
                if let error = store.state[keyPath: path].error {
                    Text(error).font(.footnote).foregroundStyle(Color.red)
                }
            }
        }
    }
#endif
