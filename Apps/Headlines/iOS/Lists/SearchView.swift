import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct SearchView: View {
    let store: Store<SearchScreen>
    @State private var isSearching = true

    var body: some View {
        LiveListView(store, list: \.list, send: { .list($0) }, row: article) {
            ContentUnavailableView(
                store.state.empty.title, systemImage: "magnifyingglass", description: Text(store.state.empty.text))
        }
        .searchable(
            text: store.binding(\.text, send: { .typed(text: $0) }), isPresented: $isSearching,
            placement: .navigationBarDrawer(displayMode: .always), prompt: "Titles, authors and text"
        )
        .safeAreaInset(edge: .top, spacing: 0) {
            if let title = store.state.listTitle {
                Toggle("Only in \(title)", isOn: store.binding(\.isWithinList, send: { _ in .toggledWithinList }))
                    .padding(.horizontal)
                    .padding(.vertical, 8)
                    .background(.bar)
            }
        }
        .safeAreaInset(edge: .bottom, spacing: 0) {
            if store.state.offersNewsSearch {
                Button("Search NewsAPI Instead") { store.send(.tappedNewsSearch) }
                    .padding()
                    .frame(maxWidth: .infinity)
                    .background(.bar)
            }
        }
        .navigationTitle(store.state.title)
        .navigationBarTitleDisplayMode(.inline)
    }

    private func article(_ row: ListRow) -> some View {
        ArticleRow(
            row: row, open: { store.send(.opened(id: row.id)) }, toggleRead: { store.send(.toggledRead(id: row.id)) },
            toggleStar: { store.send(.toggledStar(id: row.id)) })
    }
}
