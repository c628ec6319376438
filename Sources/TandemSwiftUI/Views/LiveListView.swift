#if canImport(SwiftUI)
    import SwiftUI
    import TandemScreens

    /// Draws a `ListState`: rows, pull to refresh, paging, and the loading, empty and failed states with their retry.
    ///
    ///     LiveListView(store, list: \.list, send: { .list($0) }) { row in
    ///         Text(row.title)
    ///     } empty: {
    ///         Text(store.state.emptyText)
    ///     }
    public struct LiveListView<S: Screen, Row: View, Empty: View>: View {
        private let store: Store<S>
        private let path: KeyPath<S.State, ListState>
        private let intent: (ListIntent) -> S.Intent
        private let row: (ListRow) -> Row
        private let empty: Empty
        private var hasOwnRows = false
        private var passingIntent: (([ListRow.ID]) -> S.Intent)?
        @State private var place = ListPlace()
        @State private var hasFoundAnchor = false

        /// Creates the view.
        ///
        /// - Parameters:
        ///   - store: The screen.
        ///   - list: Where the list is in its State.
        ///   - intent: Wraps what the user does to the list in the screen's Intent.
        ///   - row: Draws a row. It also draws the redacted rows that stand in while the first ones load.
        ///   - empty: What to show when there is nothing to list.
        public init(
            _ store: Store<S>, list: KeyPath<S.State, ListState>, send intent: @escaping (ListIntent) -> S.Intent,
            @ViewBuilder row: @escaping (ListRow) -> Row, @ViewBuilder empty: () -> Empty
        ) {
            self.store = store
            self.path = list
            self.intent = intent
            self.row = row
            self.empty = empty()
        }

        /// Creates the view of a list of the app's own rows, which are at `rows` in the State.
        public init<Item: Identifiable<String>, Content: View>(
            _ store: Store<S>, list: KeyPath<S.State, ListState>, rows: KeyPath<S.State, [Item]>,
            send intent: @escaping (ListIntent) -> S.Intent, @ViewBuilder row: @escaping (Item) -> Content,
            @ViewBuilder empty: () -> Empty
        ) where Row == Content? {
            let items = Dictionary(store.state[keyPath: rows].map { ($0.id, $0) }) { first, _ in first }
            self.store = store
            self.path = list
            self.intent = intent
            self.row = { items[$0.id].map(row) }
            self.empty = empty()
            hasOwnRows = true
        }

        /// Reports the rows that the user scrolls out at the top.
        public func onPassingRows(send intent: @escaping (_ ids: [ListRow.ID]) -> S.Intent) -> Self {
            var view = self
            view.passingIntent = intent
            return view
        }

        /// The list.
        public var body: some View {
            ScrollViewReader { scroller in
                List { content }
                    .listStyle(.plain)
                    .refreshable { @MainActor in await refresh() }
                    .onChange(of: list) { old, new in
                        if let id = place.rowToKeep(from: old, to: new) { scroller.scrollTo(id, anchor: .top) }
                    }
                    .onChange(of: list.isLoaded, initial: true) { _, isLoaded in
                        // This can run again on coming back from another screen, when the list still has its place.
                        if !hasFoundAnchor, let anchor = list.anchor { scroller.scrollTo(anchor, anchor: .top) }
                        hasFoundAnchor = isLoaded
                    }
            }
        }

        private var list: ListState { store.state[keyPath: path] }

        @ViewBuilder private var content: some View {
            switch list.phase {
            case .rows:
                if let message = list.refresh.failure, !list.hasEarlier { failure(message) }
                let headings = list.headings()
                ForEach(list.rows) { item in
                    if let heading = headings[item.id] {
                        Text(heading).font(.footnote).bold().foregroundStyle(.secondary).accessibilityAddTraits(
                            .isHeader)
                    }
                    row(item)
                        .onAppear { noteAppearance(of: item) }
                        .onDisappear { place.visible.remove(item.id) }
                }
                if let message = list.more.failure {
                    failure(message)
                } else if list.more == .loading {
                    ProgressView().frame(maxWidth: .infinity).listRowSeparator(.hidden)
                }
            case .loading:
                ForEach(0..<8, id: \.self) { index in
                    loadingRow
                        .redacted(reason: .placeholder)
                        .disabled(true)
                        .accessibilityLabel("Loading")
                        .accessibilityHidden(index > 0)
                }
            case .empty:
                empty.listRowSeparator(.hidden)
            case .failed(let message):
                failure(message)
                empty.listRowSeparator(.hidden)
            }
        }

        @ViewBuilder private var loadingRow: some View {
            let sample = ListRow(id: "", title: "A title that is loading", subtitle: "A second line")
            if hasOwnRows { Text(sample.title) } else { row(sample) }
        }

        private func failure(_ message: String) -> some View {
            VStack(alignment: .leading, spacing: 8) {
                Label(message, systemImage: "exclamationmark.triangle").foregroundStyle(.secondary)
                Button("Try Again") { send(.retry) }.buttonStyle(.bordered)
            }
            .font(.subheadline)
        }

        private func noteAppearance(of item: ListRow) {
            place.visible.insert(item.id)
            let passed = place.takePassedRows(of: list)
            if let passingIntent, !passed.isEmpty { store.send(passingIntent(passed)) }
            send(.scrolled(to: item.id))
        }

        private func send(_ listIntent: ListIntent) { store.send(intent(listIntent)) }

        private func refresh() async { await store.send(intent(.refresh)) { $0[keyPath: path].refresh } }
    }
#endif
