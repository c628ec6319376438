#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    extension View {
        /// Shows the dialogs of a Store that the app hosts by itself. A ``NavigationRoot`` does this for its own.
        public func dialogs(of store: Store<some Screen>) -> some View { showingDialogs(of: store) }

        func showingDialogs(of store: any HostedStore) -> some View {
            let dialog = store.dialog
            // Only the buttons answer, since SwiftUI may clear the binding before it calls their action.
            let isPresented = Binding(get: { dialog != nil && store.dialog == dialog }, set: { _ in })
            return alert(dialog?.title ?? "", isPresented: isPresented) {
                if let dialog {
                    if let title = dialog.confirmTitle {
                        Button(title, role: dialog.isDestructive ? .destructive : nil) {
                            store.answer(dialog.id, isConfirmed: true)
                        }
                    }
                    Button(dialog.cancelTitle, role: .cancel) { store.answer(dialog.id, isConfirmed: false) }
                }
            } message: {
                if let message = dialog?.message, !message.isEmpty { Text(message) }
            }
        }
    }
#endif
