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
    func goToAnything()
    func showFeedCare()
    func showHidden()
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
        /// Whether feeds and folders with nothing unread are hidden.
        public var hidesReadFeeds = false
        /// The app's colours. They are kept current even while the sidebar is out of view.
        public var theme = Theme.system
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
        /// Folded a folder's feeds away, or out.
        case setFolder(name: String, isCollapsed: Bool)
        /// Hid or showed the feeds that have nothing unread.
        case toggledHidesRead
        /// Asked to go to a feed by its name.
        case tappedGoTo
        /// Asked for the feeds that want a look.
        case tappedFeedCare
        /// Asked for the articles that mute rules hide.
        case tappedHidden
        /// Undid a step, or with nil the latest.
        case undid(step: Int64?)
    }

    /// An empty sidebar.
    public let initialState = State()
    private let desk: Desk
    private var engine: HeadlinesEngine { desk.engine }
    private let rows = SidebarRows()
    private weak var navigator: (any SidebarNavigator)?

    init(desk: Desk, navigator: any SidebarNavigator) {
        self.desk = desk
        self.navigator = navigator
    }

    /// Follows the library, and fetches the feeds that are due.
    public func start(_ state: inout State) -> Effect<Self> {
        let feeds = Effect<Self>.observe(engine.library.summaries.outline) { rows.show($1, &$0) }
        let theme = Effect<Self>.run { update in
            for try await preferences in engine.library.preferences.live { update { $0.theme = Theme(preferences) } }
        }
        let removals = Effect<Self>.run { update in
            for await removal in desk.removals.values() {
                update.perform(.offering(removal, action: { .undid(step: $0) }))
            }
        }
        let jobs: Effect<Self> = JobBoard(library: engine.library).follow { state, kind, row in
            // How a sync went is in the footnote already.
            let needsAttention = kind == .upgrade || (row?.failureKind != nil && kind != .sync)
            state.jobs.show(row?.isRunning == true || needsAttention ? row : nil, of: kind)
        }
        return [feeds, followCounts(), theme, removals, jobs, refresh(force: false, &state)]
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
        case .setFolder(let name, let isCollapsed): setFolder(name, isCollapsed: isCollapsed, &state)
        case .toggledHidesRead: desk.save { try await $0.preferences.update { $0.hidesReadFeeds.toggle() } }
        case .tappedGoTo: .navigate { navigator?.goToAnything() }
        case .tappedFeedCare: .navigate { navigator?.showFeedCare() }
        case .tappedHidden: .navigate { navigator?.showHidden() }
        case .undid(let step): desk.undo(step)
        }
    }

    /// Fetches the feeds that are due when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<Self> {
        signal == .wentOffline ? .none : refresh(force: false, &state)
    }

    /// Today's count starts over at midnight, though nothing has been written.
    private func followCounts() -> Effect<Self> {
        let counts = Effect<Self>.observe(id: "counts", engine.library.summaries.tally) { state, tally in
            rows.show(tally, &state)
            state.footnote =
                tally.account?.notice ?? (engine.isSample ? "Sample newsroom: every story is invented." : nil)
        }
        return [counts, .atMidnight(after: engine.library.now()) { _ in followCounts() }]
    }

    private func setFolder(_ name: String, isCollapsed: Bool, _ state: inout State) -> Effect<Self> {
        guard let index = state.folders.firstIndex(where: { $0.item.title == name }) else { return .none }
        state.folders[index].isCollapsed = isCollapsed
        return desk.save { library in
            try await library.preferences.updateChoices(for: ListChoices.name(ofFolder: name)) {
                $0.isCollapsed = isCollapsed
            }
        }
    }

    private func refresh(force: Bool, _ state: inout State) -> Effect<Self> {
        .loading(\.refresh, &state) {
            try await engine.refresh(.everything, force: force)
            return .none
        }
    }
}
