import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

/// The timeline. SwiftUI has a `TimelineView` of its own.
struct ArticleListView: View {
    let store: Store<TimelineScreen>
    @Environment(\.screenBeside) private var screenBeside
    private var state: TimelineScreen.State { store.state }

    var body: some View {
        LiveListView(store, list: \.list, send: { .list($0) }, row: article) { emptyNotice }
            .onPassingRows(send: { .passed(ids: $0) })
            .safeAreaInset(edge: .top, spacing: 0) { header }
            .shortcuts(screenBeside == nil ? shortcuts + openingShortcuts : shortcuts)
            .preferredColorScheme(state.theme.colorScheme)
            .navigationTitle(state.title)
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItemGroup(placement: .topBarTrailing) {
                    Button("Search", systemImage: "magnifyingglass") { store.send(.tappedSearch) }
                    menu
                }
                ToolbarItemGroup(placement: .bottomBar) {
                    Button("Mark All as Read", systemImage: "checkmark.circle") { store.send(.markedAllRead) }
                        .disabled(!state.hasUnread)
                    Spacer()
                    Text(state.list.refresh == .loading ? "Updating…" : state.subtitle).font(.caption).fixedSize()
                    Spacer()
                    Button("Next Unread", systemImage: "chevron.down.circle") { store.send(.tappedNextUnread) }
                }
            }
    }

    private var shortcuts: [Shortcut] {
        [
            Shortcut("J", "Next Feed") { store.send(.tappedNextFeed) },
            Shortcut("K", "Previous Feed") { store.send(.tappedPreviousFeed) },
            Shortcut("A", "Mark All as Read") { store.send(.markedAllRead) },
            Shortcut("z", "Undo") { store.send(.undid(step: nil)) },
            Shortcut("u", "Unread Only") { store.send(.toggledUnreadOnly) },
            Shortcut("r", "Refresh") { store.send(.list(.refresh)) },
            Shortcut("/", "Search") { store.send(.tappedSearch) },
            Shortcut("a", "Add a Feed") { store.send(.tappedAddFeed) },
            Shortcut(",", "Settings") { store.send(.tappedSettings) },
        ]
    }

    /// An open article has these keys itself.
    private var openingShortcuts: [Shortcut] {
        [
            Shortcut("j", "First Article") { if let row = state.list.rows.first { store.send(.opened(id: row.id)) } },
            Shortcut("n", "Next Unread") { store.send(.tappedNextUnread) },
        ]
    }

    private func article(_ row: ListRow) -> some View {
        ArticleRow(
            row: row, open: { store.send(.opened(id: row.id)) }, toggleRead: { store.send(.toggledRead(id: row.id)) },
            toggleStar: { store.send(.toggledStar(id: row.id)) }, isCompact: state.isCompact,
            markRead: { store.send(.markedRead(part: $0)) })
    }

    private var menu: some View {
        Menu("More", systemImage: "ellipsis.circle") {
            Section { choices }
            Section {
                Button("Mark Older Than a Day as Read") { store.send(.markedRead(part: .older(days: 1))) }
                Button("Mark Older Than a Week as Read") { store.send(.markedRead(part: .older(days: 7))) }
                Button("Undo", systemImage: "arrow.uturn.backward") { store.send(.undid(step: nil)) }
            }
            Section { places }
        }
    }

    @ViewBuilder private var choices: some View {
        if state.showsUnreadOnly != nil {
            Toggle(
                "Unread Only", isOn: store.binding({ $0.showsUnreadOnly == true }, send: { _ in .toggledUnreadOnly }))
        }
        if state.isOldestFirst != nil {
            Toggle(
                "Oldest First", isOn: store.binding({ $0.isOldestFirst == true }, send: { _ in .toggledOldestFirst }))
        }
        Toggle("Compact Rows", isOn: store.binding(\.isCompact, send: { _ in .toggledCompact }))
    }

    @ViewBuilder private var places: some View {
        if state.isOldestFirst != nil {
            Button("Search This List", systemImage: "magnifyingglass") { store.send(.tappedSearchList) }
        }
        Button("Next Feed", systemImage: "chevron.down") { store.send(.tappedNextFeed) }
        Button("Previous Feed", systemImage: "chevron.up") { store.send(.tappedPreviousFeed) }
        if state.isFeed { Button("Edit Feed", systemImage: "pencil") { store.send(.tappedEditFeed) } }
        if state.isFolder { Button("Edit Folder", systemImage: "pencil") { store.send(.tappedEditFolder) } }
        Button("Add a Feed", systemImage: "plus") { store.send(.tappedAddFeed) }
        Button("Settings", systemImage: "gearshape") { store.send(.tappedSettings) }
    }

    private var header: some View {
        VStack(spacing: 0) {
            if !state.categories.isEmpty { categories }
            if let offline = state.offline {
                Label(
                    offline.updatedAt.map { "Offline. Updated \($0.relative)." } ?? "Offline", systemImage: "wifi.slash"
                )
                .font(.footnote)
                .padding(.all, 8)
            }
            if let problem = state.problem { ProblemLabel(problem, kind: state.problemKind).padding(.all, 8) }
        }
        .frame(maxWidth: .infinity)
        .background(.bar)
    }

    private var categories: some View {
        ScrollViewReader { scroller in
            ScrollView(.horizontal) {
                HStack {
                    ForEach(state.categories, id: \.name) { tab in
                        Button(tab.title) { store.send(.selectedCategory(name: tab.name)) }
                            .buttonStyle(.bordered)
                            .tint(tab.isSelected ? Color.accentColor : Color.secondary)
                            .accessibilityAddTraits(tab.isSelected ? .isSelected : [])
                            .id(tab.name)
                    }
                }
                .padding(.horizontal)
                .padding(.vertical, 8)
            }
            .scrollIndicators(.hidden)
            .onAppear {
                if let tab = state.categories.first(where: \.isSelected) {
                    scroller.scrollTo(tab.name, anchor: .center)
                }
            }
        }
    }

    @ViewBuilder private var emptyNotice: some View {
        ContentUnavailableView {
            Label(state.empty.title, systemImage: "newspaper")
        } description: {
            Text(state.empty.text)
        } actions: {
            HStack {
                if state.empty.isFirstRun { Button("Import") { store.send(.tappedAddFeed) } }
                if state.empty.offersAddFeed { Button("Add a Feed") { store.send(.tappedAddFeed) } }
                if state.empty.isFirstRun { Button("Top Headlines") { store.send(.tappedTopHeadlines) } }
                if state.empty.offersSettings { Button("Settings") { store.send(.tappedSettings) } }
            }
        }
        .buttonStyle(.bordered)
        ForEach(state.empty.starters, id: \.url) { starter in
            StarterRow(starter: starter) { store.send(.choseStarter(url: starter.url)) }
        }
    }
}
