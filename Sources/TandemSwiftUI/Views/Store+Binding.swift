#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    extension Store {
        /// A binding that reads the State, and sends an Intent when a control gives it a different value.
        public func binding<Value: Equatable & Sendable>(
            _ value: @escaping @MainActor (S.State) -> Value, send intent: @escaping @MainActor (Value) -> S.Intent
        ) -> Binding<Value> {
            // Reading it while the body is made is what has SwiftUI observe it.
            _ = state
            return Binding(get: { value(self.state) }, set: { if $0 != value(self.state) { self.send(intent($0)) } })
        }
    }
#endif
