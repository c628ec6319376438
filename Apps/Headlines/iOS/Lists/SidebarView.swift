import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct SidebarView: View {
    let store: Store<SidebarScreen>
    @Environment(\.screenBeside) private var screenBeside
    private var state: SidebarScreen.State { store.state }

    var body: some View {
        List {
            if let message = state.refresh.failure, state.jobs.isEmpty {
                ProblemLabel(message, kind: state.failureKind)
            }
            ForEach(state.jobs, id: \.id) { job in JobRowView(job: job) { store.send(.closedJob(id: job.id)) } }
            Section { ForEach(state.lists, id: \.source) { row($0) } }
            Section {
                ForEach(state.folders.filter { !$0.item.isHidden }, id: \.item.source) { folder in
                    DisclosureGroup(isExpanded: isOpen(folder)) {
                        ForEach(folder.feeds.filter { !$0.isHidden }, id: \.source) { row($0) }
                    } label: {
                        row(folder.item).buttonStyle(.borderless)
                    }
                }
                ForEach(state.feeds.filter { !$0.isHidden }, id: \.source) { row($0) }
                if let welcome = state.welcome {
                    Text(welcome).foregroundStyle(.secondary)
                    addButton
                }
            } header: {
                Text("Feeds")
            } footer: {
                if let footnote = state.footnote { Text(footnote) }
            }
        }
        .refreshable { await refresh() }
        .shortcuts([Shortcut("g", "Go to a Feed") { store.send(.tappedGoTo) }])
        .preferredColorScheme(state.theme.colorScheme)
        .navigationTitle("Headlines")
        .toolbar {
            ToolbarItem(placement: .topBarLeading) {
                Button("Settings", systemImage: "gearshape") { store.send(.tappedSettings) }
            }
            ToolbarItemGroup(placement: .topBarTrailing) {
                Button("Search", systemImage: "magnifyingglass") { store.send(.tappedSearch) }
                menu
            }
        }
    }

    private var menu: some View {
        Menu("More", systemImage: "ellipsis.circle") {
            addButton
            Button("Go to a Feed", systemImage: "arrow.right") { store.send(.tappedGoTo) }
            Toggle("Hide Read Feeds", isOn: store.binding(\.hidesReadFeeds, send: { _ in .toggledHidesRead }))
            Button("Feed Care", systemImage: "stethoscope") { store.send(.tappedFeedCare) }
            Button("Hidden Articles", systemImage: "eye.slash") { store.send(.tappedHidden) }
            Button("Undo", systemImage: "arrow.uturn.backward") { store.send(.undid(step: nil)) }
        }
    }

    private var addButton: some View { Button("Add a Feed", systemImage: "plus") { store.send(.tappedAddFeed) } }

    private func row(_ item: SidebarItem) -> some View {
        Button {
            store.send(.selected(source: item.source))
        } label: {
            PlaceLabel(item: item)
        }
        .foregroundStyle(Color.primary)
        .selected((screenBeside as? Store<TimelineScreen>)?.state.source == item.source)
        .swipeActions { editButton(item) }
        .contextMenu { editButton(item) }
    }

    @ViewBuilder private func editButton(_ item: SidebarItem) -> some View {
        if let id = item.feedID {
            Button("Edit Feed", systemImage: "pencil") { store.send(.tappedEditFeed(id: id)) }
        }
    }

    private func isOpen(_ folder: SidebarFolder) -> Binding<Bool> {
        Binding(
            get: { !folder.isCollapsed }, set: { store.send(.setFolder(name: folder.item.title, isCollapsed: !$0)) })
    }

    private func refresh() async { await store.send(.refreshed, awaiting: \.refresh) }
}
