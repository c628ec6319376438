import KittensEngine
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct KittensView: View {
    let store: Store<KittensScreen>

    var body: some View {
        LiveListView(store, list: \.list, send: { .list($0) }, row: card) {
            ContentUnavailableView(store.state.emptyText, systemImage: "pawprint")
        }
        .navigationTitle(store.state.title)
    }

    private func card(_ row: ListRow) -> some View {
        VStack(alignment: .leading, spacing: 6) {
            PictureView(row.picture, side: 400)
                .frame(height: 260)
                .clipShape(RoundedRectangle(cornerRadius: 14))
            Text(row.title).font(.headline)
            if !row.subtitle.isEmpty { Text(row.subtitle).font(.subheadline).foregroundStyle(.secondary) }
        }
        .accessibilityElement(children: .combine)
        .listRowSeparator(.hidden)
    }
}
