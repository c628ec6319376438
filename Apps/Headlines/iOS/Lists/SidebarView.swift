import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct SidebarView: View {
    let store: Store<SidebarScreen>
    @State private var closedFolders: Set<Source> = []
    private var state: SidebarScreen.State { store.state }

    var body: some View {
        List {
            if let message = state.refresh.failure, state.jobs.isEmpty {
                ProblemLabel(message, kind: state.failureKind)
            }
            ForEach(state.jobs, id: \.id) { job in JobRowView(job: job) { store.send(.closedJob(id: job.id)) } }
            Section { ForEach(state.lists, id: \.source) { row($0) } }
            Section {
                ForEach(state.folders, id: \.item.source) { folder in
                    DisclosureGroup(isExpanded: isOpen(folder.item.source)) {
                        ForEach(folder.feeds, id: \.source) { row($0) }
                    } label: {
                        row(folder.item).buttonStyle(.borderless)
                    }
                }
                ForEach(state.feeds, id: \.source) { row($0) }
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
        .navigationTitle("Headlines")
        .toolbar {
            ToolbarItem(placement: .topBarLeading) {
                Button("Settings", systemImage: "gearshape") { store.send(.tappedSettings) }
            }
            ToolbarItemGroup(placement: .topBarTrailing) {
                Button("Search", systemImage: "magnifyingglass") { store.send(.tappedSearch) }
                addButton
            }
        }
    }

    private var addButton: some View { Button("Add a Feed", systemImage: "plus") { store.send(.tappedAddFeed) } }

    private func row(_ item: SidebarItem) -> some View {
        Button {
            store.send(.selected(source: item.source))
        } label: {
            HStack {
                Label {
                    Text(item.title)
                } icon: {
                    Image(systemName: item.icon.symbol).foregroundStyle(Color.accentColor)
                }
                Spacer()
                if let problem = item.problem {
                    Image(systemName: item.problemKind.symbol)
                        .foregroundStyle(Color.orange)
                        .accessibilityLabel(problem)
                }
                if item.count > 0 { Text(item.count.formatted()).foregroundStyle(.secondary) }
            }
        }
        .foregroundStyle(Color.primary)
        .swipeActions { editButton(item) }
        .contextMenu { editButton(item) }
    }

    @ViewBuilder private func editButton(_ item: SidebarItem) -> some View {
        if let id = item.feedID {
            Button("Edit Feed", systemImage: "pencil") { store.send(.tappedEditFeed(id: id)) }
        }
    }

    private func isOpen(_ folder: Source) -> Binding<Bool> {
        Binding(
            get: { !closedFolders.contains(folder) },
            set: { closedFolders = $0 ? closedFolders.subtracting([folder]) : closedFolders.union([folder]) })
    }

    private func refresh() async { await store.send(.refreshed, awaiting: \.refresh) }
}

extension SidebarItem.Icon {
    fileprivate var symbol: String {
        switch self {
        case .headlines: "newspaper"
        case .today: "sun.max"
        case .unread: "circle.inset.filled"
        case .starred: "star"
        case .all: "tray.full"
        case .folder: "folder"
        case .feed: "dot.radiowaves.up.forward"
        }
    }
}
