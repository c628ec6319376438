import HeadlinesScreens
import SwiftUI
import TandemScreens

struct FeedCareView: View {
    let store: Store<FeedCareScreen>
    private var state: FeedCareScreen.State { store.state }

    var body: some View {
        List {
            if let message = state.status.failure { ProblemLabel(message, kind: state.failureKind) }
            ForEach(state.groups, id: \.title) { group in
                Section(group.title) {
                    ForEach(group.rows, id: \.id) { row($0) }
                    Button("Select All or None") { store.send(.toggledGroup(title: group.title)) }
                }
            }
            if state.isLoaded, state.groups.isEmpty { Text("No feed fails, has gone silent or repeats another.") }
        }
        .navigationTitle("Feed Care")
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItemGroup(placement: .bottomBar) {
                Button("Try Again") { store.send(.tappedRetry) }.disabled(state.selectedCount == 0)
                Spacer()
                if state.status == .loading { ProgressView() }
                Button("Remove", role: .destructive) { store.send(.tappedRemove) }.disabled(state.selectedCount == 0)
            }
        }
    }

    private func row(_ row: CareRow) -> some View {
        HStack {
            Button {
                store.send(.toggled(id: row.id))
            } label: {
                Label {
                    Text(row.title)
                    Text(row.reason).font(.footnote).foregroundStyle(.secondary)
                } icon: {
                    Image(systemName: row.isSelected ? "checkmark.circle.fill" : "circle")
                }
            }
            .foregroundStyle(Color.primary)
            .accessibilityAddTraits(row.isSelected ? .isSelected : [])
            Spacer()
            Button("Edit \(row.title)", systemImage: "pencil") { store.send(.tappedEditFeed(id: row.id)) }
                .labelStyle(.iconOnly)
        }
        .buttonStyle(.borderless)
    }
}
