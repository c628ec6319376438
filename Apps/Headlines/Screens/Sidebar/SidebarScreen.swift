import Foundation
import HeadlinesLibrary
import TandemDatabase
import TandemScreens

@MainActor
protocol SidebarNavigator: AnyObject {
    func showTimeline(_ source: Source)
    func showSearch()
    func addFeed()
    func editFeed(_ id: Int64)
    func showSettings()
}

/// One row of the sidebar.
public struct SidebarItem: Codable, Equatable, Sendable {
    /// The icons that a shell draws for rows, each in its own way.
    public enum Icon: String, Codable, Sendable {
        case headlines, today, unread, starred, all, folder, feed
    }

    /// Where it leads. No two rows have the same.
    public var source: Source
    /// Its name.
    public var title: String
    /// Its icon.
    public var icon: Icon
    /// How many articles are unread or, for Starred, starred. Zero is not shown.
    public var count: Int
    /// The feed's ID, if it is one.
    public var feedID: Int64?
    /// Why the feed's last refresh failed.
    public var problem: String?
}

/// A folder and its feeds.
public struct SidebarFolder: Codable, Equatable, Sendable {
    /// The folder's own row.
    public var item: SidebarItem
    /// Its feeds.
    public var feeds: [SidebarItem]
}

/// The lists, folders and feeds, with their unread counts.
public struct SidebarScreen: Screen {
    /// What the sidebar shows.
    public struct State: Codable, Equatable, Sendable {
        /// Top Headlines, Today, Unread, Starred and All Articles.
        public var lists: [SidebarItem] = []
        /// The folders.
        public var folders: [SidebarFolder] = []
        /// The feeds that are in no folder.
        public var feeds: [SidebarItem] = []
        /// What to show in place of feeds while there are none.
        public var welcome: String?
        /// A line on the sample or the account, such as how many edits wait to be sent.
        public var footnote: String?
        /// How refreshing all feeds stands.
        public var refresh = LoadStatus.idle
    }

    /// What the user does in the sidebar.
    public enum Intent: Codable, Equatable, Sendable {
        /// Chose a row.
        case selected(source: Source)
        /// Asked to refresh all feeds.
        case refreshed
        /// Asked for search.
        case tappedSearch
        /// Asked to add a feed.
        case tappedAddFeed
        /// Asked for a feed's settings.
        case tappedEditFeed(id: Int64)
        /// Asked for Settings.
        case tappedSettings
    }

    /// An empty sidebar.
    public let initialState = State()
    let engine: HeadlinesEngine
    weak var navigator: (any SidebarNavigator)?

    /// Follows the library, and fetches the feeds that are due.
    public func start(_ state: inout State) -> Effect<Self> {
        let content = engine.library.database.observe { [engine] in try Self.content(of: engine, $0) }
        let observation = Effect<Self>.observe(content) { state, content in
            let refresh = state.refresh
            state = content
            state.refresh = refresh
        }
        return [observation, refresh(force: false, &state)]
    }

    /// Handles an Intent.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .selected(let source): .navigate { navigator?.showTimeline(source) }
        case .refreshed: refresh(force: true, &state)
        case .tappedSearch: .navigate { navigator?.showSearch() }
        case .tappedAddFeed: .navigate { navigator?.addFeed() }
        case .tappedEditFeed(let id): .navigate { navigator?.editFeed(id) }
        case .tappedSettings: .navigate { navigator?.showSettings() }
        }
    }

    /// Fetches the feeds that are due when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<Self> {
        signal == .wentOffline ? .none : refresh(force: false, &state)
    }

    private func refresh(force: Bool, _ state: inout State) -> Effect<Self> {
        .loading(\.refresh, &state) {
            try await engine.refresh(.everything, force: force)
            return .none
        }
    }

    private nonisolated static func content(of engine: HeadlinesEngine, _ db: Connection) throws -> State {
        let counts = try Counts.fetch(dayStart: Calendar.current.startOfDay(for: engine.library.now()), db)
        let lists: [(Source, SidebarItem.Icon, Int)] = [
            (.topHeadlines, .headlines, 0), (.today, .today, counts.today), (.unread, .unread, counts.unread),
            (.starred, .starred, counts.starred), (.all, .all, 0),
        ]
        var state = State(lists: lists.map { SidebarItem(source: $0, title: $0.title, icon: $1, count: $2) })
        for feed in try HeadlinesLibrary.Subscription.fetchAll(db) {
            let item = SidebarItem(
                source: .feed(id: feed.id), title: feed.title, icon: .feed, count: feed.unread, feedID: feed.id,
                problem: feed.error)
            guard let name = feed.folder else {
                state.feeds.append(item)
                continue
            }
            if state.folders.last?.item.title != name {
                let row = SidebarItem(source: .folder(name: name), title: name, icon: .folder, count: 0)
                state.folders.append(SidebarFolder(item: row, feeds: []))
            }
            state.folders[state.folders.count - 1].feeds.append(item)
            state.folders[state.folders.count - 1].item.count += feed.unread
        }
        if state.feeds.isEmpty, state.folders.isEmpty {
            state.welcome = "No feeds yet. Add a site, pick a starter feed, or import the OPML file of another reader."
        }
        state.footnote =
            try engine.library.account(db)?.notice
            ?? (engine.isSample ? "Sample newsroom: every story is invented." : nil)
        return state
    }
}
