import HeadlinesLibrary
import TandemLists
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
    /// The kind of that failure.
    public var problemKind: FailureKind?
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
    public struct State: Codable, Equatable, Sendable, FailureShowing {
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
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
        /// The jobs that are running, and those that ended with failures.
        public var jobs: [JobRow] = []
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
        /// Stopped a job, or dismissed its result.
        case closedJob(id: String)
    }

    /// An empty sidebar.
    public let initialState = State()
    let engine: HeadlinesEngine
    weak var navigator: (any SidebarNavigator)?

    /// Follows the library, and fetches the feeds that are due.
    public func start(_ state: inout State) -> Effect<Self> {
        let content = Effect<Self>.observe(engine.library.summaries.overview) { state, overview in
            state.show(overview, isSample: engine.isSample)
        }
        let jobs: Effect<Self> = JobBoard(library: engine.library).follow { state, kind, row in
            // How a sync went is in the footnote already.
            let needsAttention = row?.failureKind != nil && kind != .sync
            state.jobs.show(row?.isRunning == true || needsAttention ? row : nil, of: kind)
        }
        return [content, jobs, refresh(force: false, &state)]
    }

    /// Opens what was chosen, refreshes, or closes a job.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .selected(let source): .navigate { navigator?.showTimeline(source) }
        case .refreshed: refresh(force: true, &state)
        case .tappedSearch: .navigate { navigator?.showSearch() }
        case .tappedAddFeed: .navigate { navigator?.addFeed() }
        case .tappedEditFeed(let id): .navigate { navigator?.editFeed(id) }
        case .tappedSettings: .navigate { navigator?.showSettings() }
        case .closedJob(let id): JobBoard(library: engine.library).close(id)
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
}

extension SidebarScreen.State {
    fileprivate mutating func show(_ overview: Summaries.Overview, isSample: Bool) {
        let counts = overview.counts
        let standing: [(Source, SidebarItem.Icon, Int)] = [
            (.topHeadlines, .headlines, 0), (.today, .today, counts.today), (.unread, .unread, counts.unread),
            (.starred, .starred, counts.starred), (.all, .all, 0),
        ]
        lists = standing.map { SidebarItem(source: $0, title: $0.title, icon: $1, count: $2) }
        folders = []
        feeds = []
        for feed in overview.feeds { add(feed) }
        let firstSteps = "No feeds yet. Add a site, pick a starter feed, or import the OPML file of another reader."
        welcome = overview.feeds.isEmpty ? firstSteps : nil
        footnote = overview.account?.notice ?? (isSample ? "Sample newsroom: every story is invented." : nil)
    }

    /// The feeds of a folder come one after another.
    private mutating func add(_ feed: HeadlinesLibrary.Subscription) {
        let item = SidebarItem(
            source: .feed(id: feed.id), title: feed.title, icon: .feed, count: feed.unread, feedID: feed.id,
            problem: feed.failure?.message, problemKind: feed.failure.map { FailureKind($0.reason) })
        guard let name = feed.folder else {
            feeds.append(item)
            return
        }
        if folders.last?.item.title != name {
            let row = SidebarItem(source: .folder(name: name), title: name, icon: .folder, count: 0)
            folders.append(SidebarFolder(item: row, feeds: []))
        }
        folders[folders.count - 1].feeds.append(item)
        folders[folders.count - 1].item.count += feed.unread
    }
}
