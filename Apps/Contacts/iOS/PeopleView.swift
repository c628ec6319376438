import ContactsEngine
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct PeopleView: View {
    let store: Store<PeopleScreen>
    @ScaledMetric(relativeTo: .body) private var photoSide: CGFloat = 44

    var body: some View {
        LiveListView(store, list: \.list, send: { .list($0) }, row: person) {
            ContentUnavailableView(store.state.emptyText, systemImage: "person.2")
        }
        .searchable(text: store.binding(\.query, send: { .typed(query: $0) }), prompt: "Name, email or phone")
        .navigationTitle(store.state.title)
    }

    private func person(_ row: ListRow) -> some View {
        Button {
            store.send(.opened(id: row.id))
        } label: {
            HStack(spacing: 12) {
                PictureView(row.picture, side: photoSide).frame(width: photoSide, height: photoSide).clipShape(Circle())
                VStack(alignment: .leading, spacing: 2) {
                    Text(row.title).font(.headline)
                    Text(row.subtitle).font(.subheadline).foregroundStyle(.secondary)
                }
                Spacer()
                if row.isStarred {
                    Image(systemName: "star.fill").foregroundStyle(Color.orange).accessibilityLabel("Favourite")
                }
                if let flag = row.badge { Text(flag) }
            }
        }
        .foregroundStyle(Color.primary)
        .swipeActions {
            Button(row.isStarred ? "Unfavourite" : "Favourite", systemImage: row.isStarred ? "star.slash" : "star") {
                store.send(.toggledFavourite(id: row.id))
            }
            .tint(Color.orange)
        }
    }
}
