#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// One navigation stack, in one column or several, and the sheet above it, which holds the next.
    struct LayerView<Content: View>: View {
        let root: Stop
        let presenter: Presenter
        var columnCount = 1
        let content: (any AnyStore) -> Content
        @State private var visibility = NavigationSplitViewVisibility.all

        var body: some View {
            ZStack { columns }
                .sheet(item: sheet) { sheet in
                    LayerView(root: sheet, presenter: presenter, content: content)
                        // Only ever switching it on leaves a form's own view free to do so too.
                        .background {
                            if presenter.asksBeforeClosing(sheet) { Color.clear.interactiveDismissDisabled() }
                        }
                }
        }

        @ViewBuilder private var columns: some View {
            switch columnCount {
            case 2:
                NavigationSplitView(columnVisibility: $visibility) {
                    column(0)
                } detail: {
                    column(1)
                }
            case 3:
                NavigationSplitView(columnVisibility: $visibility) {
                    column(0)
                } content: {
                    column(1)
                } detail: {
                    column(2)
                }
            default:
                stack(from: root)
            }
        }

        @ViewBuilder private func column(_ index: Int) -> some View {
            let stops = presenter.columns(from: root, count: columnCount)
            if !stops.indices.contains(index) {
                Color.clear
            } else if index == columnCount - 1 {
                stack(from: stops[index])
            } else {
                screen(at: stops[index]).environment(\.screenBeside, stops.dropFirst(index + 1).first?.store)
            }
        }

        private func stack(from first: Stop) -> some View {
            NavigationStack(path: path(above: first)) {
                screen(at: first).navigationDestination(for: Stop.self) { pushedScreen(at: $0) }
            }
        }

        private func path(above first: Stop) -> Binding<[Stop]> {
            // Reading it while the body is made is what has SwiftUI observe it.
            _ = presenter.path(above: first)
            return Binding(get: { presenter.path(above: first) }, set: { presenter.setPath($0, above: first) })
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
#endif
