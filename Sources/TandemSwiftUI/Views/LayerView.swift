#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// One navigation stack, and the sheet above it, which holds the next.
    struct LayerView<Content: View>: View {
        let root: Stop
        let presenter: Presenter
        let content: (any AnyStore) -> Content

        var body: some View {
            NavigationStack(path: path) {
                screen(at: root).navigationDestination(for: Stop.self) { pushedScreen(at: $0) }
            }
            .sheet(item: sheet) { sheet in
                LayerView(root: sheet, presenter: presenter, content: content)
                    .interactiveDismissDisabled(presenter.asksBeforeClosing(sheet))
            }
        }

        private var path: Binding<[Stop]> {
            // Reading it while the body is made is what has SwiftUI observe it.
            _ = presenter.path(above: root)
            return Binding(get: { presenter.path(above: root) }, set: { presenter.setPath($0, above: root) })
        }

        private var sheet: Binding<Stop?> {
            let shown = presenter.sheet(above: root)
            return Binding(
                get: { presenter.sheet(above: root) }, set: { if $0 == nil, let shown { presenter.dismiss(shown) } })
        }

        /// The system's Back button cannot wait for an answer, so a screen with a question gets another.
        private func pushedScreen(at stop: Stop) -> some View {
            screen(at: stop)
                .navigationBarBackButtonHidden(stop.store.asksBeforeClosing)
                .toolbar {
                    ToolbarItem(placement: .navigation) {
                        if stop.store.asksBeforeClosing {
                            Button("Back", systemImage: "chevron.backward") { presenter.navigation.close(stop.id) }
                        }
                    }
                }
        }

        /// The ID keeps a screen that replaces another from inheriting its view's state.
        private func screen(at stop: Stop) -> some View {
            StopView(stop: stop, presenter: presenter, content: content(stop.store)).id(stop.id)
        }
    }

    private struct StopView<Content: View>: View {
        let stop: Stop
        let presenter: Presenter
        let content: Content
        @State private var identity = UUID()

        var body: some View {
            ZStack { content }
                .frame(maxWidth: .infinity, maxHeight: .infinity)
                .overlay(alignment: .bottom) {
                    if let source = stop.store as? any NoticeSource { NoticeBanner(source: source) }
                }
                .showingDialogs(of: stop.store)
                .onAppear { presenter.view(identity, appearedFor: stop) }
                .onDisappear { presenter.view(identity, disappearedFor: stop) }
        }
    }
#endif
