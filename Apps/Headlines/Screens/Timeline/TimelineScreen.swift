import HeadlinesLibrary
import TandemEssentials
import TandemLists
import TandemScreens

/// A list of articles: a feed, a folder, a category of top headlines, or one of the standing lists.
@MainActor
public final class TimelineScreen: Screen {
    /// A timeline that has not loaded yet.
    public let initialState: State

    private static let offlineRetryDelay = Duration.seconds(30)
    private let source: Source
    private let desk: Desk
    private var library: Library { desk.library }
    private weak var navigator: (any TimelineNavigator)?
    private let list: LiveList<TimelineScreen>
    private let openList: OpenList
    private var header: TimelineHeader?
    private var keyChangeCount: Int?
    private var isDeviceOffline = false
    private var lastMarkingOfAll: Undoable?
    /// What the user has asked of the list before their stored choices have been read. Nil after that.
    private var earlyIntents: [Intent]? = []

    init(_ source: Source, desk: Desk, navigator: any TimelineNavigator) {
        self.source = source
        self.desk = desk
        self.navigator = navigator
        openList = OpenList(source, library: desk.library)
        list = LiveList(\.list, source: .articles(source.query(now: desk.library.now()), engine: desk.engine))
        initialState = State(source)
    }

    /// Follows the library. The rows wait for the user's choices.
    public func start(_ state: inout State) -> Effect<TimelineScreen> {
        desk.openList = openList
        let header = Effect<TimelineScreen>.whileStarted { [self] update in
            for try await header in TimelineHeader.observe(source, in: library) {
                update.step { self.apply(header, &$0) }
            }
        }
        let preferences = Effect<TimelineScreen>.observe(self.library.preferences.live) { state, preferences in
            state.marksReadOnScroll = preferences.marksReadOnScroll
            state.theme = Theme(preferences)
        }
        let notices = Effect<TimelineScreen>.whileStarted { [desk] update in
            for await notice in desk.notices.values() { update.perform(.message(notice)) }
        }
        return [header, preferences, notices, loadChoices(), source.isNews ? followKey() : awaitMidnight()]
    }

    /// Marks articles, changes what is listed, or opens another screen.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<TimelineScreen> {
        if earlyIntents != nil, intent.needsChoices {
            earlyIntents?.append(intent)
            return .none
        }
        switch intent {
        case .list(let intent): return list.handle(intent, &state)
        case .opened(let id): return Int64(id).map { open($0, in: source) } ?? .none
        case .toggledStar(let id): return desk.toggleStar(ofRow: id)
        case .toggledRead(let id): return desk.toggleRead(ofRow: id)
        case .markedAllRead: return markRead(.all)
        case .markedRead(let part): return ArticleList.Part(part, now: library.now()).map(markRead) ?? .none
        case .passed(let ids): return markPassed(Set(ids), state)
        case .undidMarkAllRead: return lastMarkingOfAll.map { desk.undo($0.step) } ?? .none
        case .undid(let step): return desk.undo(step)
        case .toggledUnreadOnly:
            state.showsUnreadOnly?.toggle()
            guard let isOn = state.showsUnreadOnly else { return .none }
            return [remember { $0.isUnreadOnly = isOn }, showAfresh(&state) { $0.isUnread = isOn }]
        case .toggledOldestFirst:
            state.isOldestFirst?.toggle()
            guard let isOn = state.isOldestFirst else { return .none }
            return [remember { $0.isOldestFirst = isOn }, showAfresh(&state) { $0.isOldestFirst = isOn }]
        case .toggledCompact:
            state.isCompact.toggle()
            return remember { [isOn = state.isCompact] in $0.isCompact = isOn }
        case .tappedNextUnread: return openNextUnread(&state)
        case .tappedNextFeed: return openFeed(isBelow: true, &state)
        case .tappedPreviousFeed: return openFeed(isBelow: false, &state)
        case .selectedCategory(let name):
            return News.categories.contains(name) ? switchTo(.headlines(category: name)) : .none
        case .tappedTopHeadlines: return switchTo(.topHeadlines)
        case .choseStarter(let url):
            return .run { [library] update in
                update.perform(
                    .message("Subscribed to \(try await library.subscriptions.add(url).subscription.title)."))
            }
        case .tappedSearch: return .navigate { self.navigator?.showSearch() }
        case .tappedSearchList: return source.isNews ? .none : .navigate { self.navigator?.showSearch(in: self.source) }
        case .tappedAddFeed: return .navigate { self.navigator?.addFeed() }
        case .tappedSettings: return .navigate { self.navigator?.showSettings() }
        case .tappedEditFeed:
            guard case .feed(let id) = source else { return .none }
            return .navigate { self.navigator?.editFeed(id) }
        case .tappedEditFolder:
            guard case .folder(let name) = source else { return .none }
            return .navigate { self.navigator?.editFolder(name) }
        }
    }

    /// Shows or hides the offline banner, and refreshes when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<TimelineScreen> {
        if signal != .enteredForeground { isDeviceOffline = signal == .wentOffline }
        showBanner(&state)
        return turnDay(&state) ?? (signal == .wentOffline ? .none : resume(&state))
    }

    // MARK: The rows

    private func loadChoices() -> Effect<TimelineScreen> {
        .run { [self] update in
            // A library that cannot be read fails in the list too, which says why and offers to try again.
            let choices = try? await library.preferences.choices(for: source.listName)
            let articles = (try? await openList.load()) ?? .stored(source.query(now: library.now()))
            update.step { state in
                state.isCompact = choices?.isCompact ?? false
                if case .stored(let query) = articles {
                    if state.showsUnreadOnly != nil { state.showsUnreadOnly = query.isUnread }
                    state.isOldestFirst = query.isOldestFirst
                }
                return self.show(articles, &state)
            }
            for intent in earlyIntents.take() ?? [] { update.step { self.handle(intent, &$0) } }
        }
    }

    private func show(_ articles: ArticleList, _ state: inout State) -> Effect<TimelineScreen> {
        openList.articles = articles
        state.list.isLoaded = false
        let rows: ListSource =
            switch articles {
            case .stored(let query): .articles(query, engine: desk.engine)
            case .news(let newsList): .news(newsList, library: library)
            }
        let count = Effect<TimelineScreen>.observe(id: "count", self.library.summaries.unreadCount(in: articles)) {
            $0.subtitle = $1 == 0 ? "" : "\($1) unread"
            $0.hasUnread = $1 > 0
        }
        return [list.show(rows, &state), count, followOpenArticle()]
    }

    /// Lets go of the articles that were kept in an unread list only because they were read there.
    private func showAfresh(_ state: inout State, changing change: (inout ArticleQuery) -> Void = { _ in })
        -> Effect<TimelineScreen>
    {
        guard case .stored(var query) = openList.articles else { return .none }
        query.keepsReadSince = library.now() + 0.001
        change(&query)
        return show(.stored(query), &state)
    }

    private func followOpenArticle() -> Effect<TimelineScreen> {
        .whileStarted(id: "open article") { [self] update in
            for await article in openList.opened.values() {
                let key: Int64? = source.isNews ? nil : article.rank
                update.step { self.list.reveal(String(article.id), at: key, &$0) }
            }
        }
    }

    private func remember(_ change: @escaping @Sendable (inout ListChoices) -> Void) -> Effect<TimelineScreen> {
        desk.save { [source] in try await $0.preferences.updateChoices(for: source.listName, change) }
    }

    private func awaitMidnight() -> Effect<TimelineScreen> {
        .atMidnight(after: library.now()) { [self] in [turnDay(&$0) ?? .none, awaitMidnight()] }
    }

    /// Starts Today over if the day has changed.
    private func turnDay(_ state: inout State) -> Effect<TimelineScreen>? {
        let since = source.query(now: library.now()).since
        guard case .stored(let query) = openList.articles, query.since != since else { return nil }
        return showAfresh(&state) { $0.since = since }
    }

    // MARK: Marking

    private func markRead(_ part: ArticleList.Part) -> Effect<TimelineScreen> {
        desk.perform { [self] library in
            let articles = try await openList.load()
            guard let marking = try await library.marks.markRead(part, of: articles) else {
                return part == .all ? .none : .message("Nothing there was unread.")
            }
            guard part == .all else { return .offering(marking, action: { .undid(step: $0) }) }
            lastMarkingOfAll = marking
            let offer = Effect<TimelineScreen>.message(marking.summary, actionTitle: "Undo", action: .undidMarkAllRead)
            guard case .stored(let query) = articles, query.isUnread else { return offer }
            return [.run { $0.step { self.showAfresh(&$0) } }, offer]
        }
    }

    private func markPassed(_ ids: Set<String>, _ state: State) -> Effect<TimelineScreen> {
        let unread = state.list.rows.filter { $0.isUnread && ids.contains($0.id) }.compactMap { Int64($0.id) }
        guard state.marksReadOnScroll, !unread.isEmpty else { return .none }
        return desk.save { try await $0.marks.mark(unread, read: true) }
    }

    // MARK: Moving on

    private func open(_ id: Int64, in place: Source) -> Effect<TimelineScreen> {
        guard place == source else { return .navigate { self.navigator?.switchTimeline(to: place, opening: id) } }
        desk.openList = openList
        return .navigate { self.navigator?.showArticle(id, in: place) }
    }

    private func switchTo(_ other: Source) -> Effect<TimelineScreen> {
        .navigate { self.navigator?.switchTimeline(to: other) }
    }

    private func openNextUnread(_ state: inout State) -> Effect<TimelineScreen> {
        desk.move(\.isMoving, &state) { [self] library in
            let next = try await library.articles.nextUnread(after: nil, in: openList.load())
            return next.map { open($0.id, in: source.showing($0)) } ?? .message("You have read everything.")
        }
    }

    private func openFeed(isBelow: Bool, _ state: inout State) -> Effect<TimelineScreen> {
        desk.move(\.isMoving, &state) { [self] library in
            let scope = source.query(now: library.now()).scope
            let id = try await library.subscriptions.neighbour(of: scope, isBelow: isBelow)
            return id.map { switchTo(.feed(id: $0)) } ?? .message("There is no other feed to go to.")
        }
    }

    // MARK: The connection

    /// Refreshes what is stale. Headlines that could not be reached are asked for even if they are fresh, since only an
    /// answer takes the offline banner away.
    private func resume(_ state: inout State) -> Effect<TimelineScreen> {
        guard earlyIntents == nil else { return .none }
        return header?.connectivity == .lost && source.isNews
            ? list.handle(.refresh, &state) : list.react(to: .cameOnline, &state)
    }

    private func apply(_ new: TimelineHeader?, _ state: inout State) -> Effect<TimelineScreen> {
        guard let new else { return desk.isRenamingFolder ? .none : .navigate { self.navigator?.close() } }
        let old = header
        header = new
        new.fill(&state, library: library)
        showBanner(&state)
        var effects: [Effect<TimelineScreen>] = []
        if let newsList = new.newsList, earlyIntents == nil, openList.articles != .news(newsList) {
            effects.append(show(.news(newsList), &state))
        } else if let old, earlyIntents == nil, new.feedCount > old.feedCount {
            effects.append(list.react(to: .cameOnline, &state))
        }
        let isLost = new.connectivity == .lost
        if isLost != (old?.connectivity == .lost) { effects.append(isLost ? retryLater() : .cancel(id: "retry")) }
        return effects.reduce(.none) { [$0, $1] }
    }

    private func showBanner(_ state: inout State) {
        let connectivity = header?.connectivity ?? .online
        let isOffline = isDeviceOffline || connectivity != .online
        state.offline = isOffline ? OfflineBanner(updatedAt: header?.updatedAt) : nil
    }

    /// A connection can come back with no signal from the device, as when only the router was down.
    private func retryLater() -> Effect<TimelineScreen> {
        .run(id: "retry", after: Self.offlineRetryDelay) { [self] update in
            update.step { [self.resume(&$0), self.retryLater()] }
        }
    }

    /// Tries again as soon as a key is entered in Settings.
    private func followKey() -> Effect<TimelineScreen> {
        .whileStarted { [self] update in
            for await count in await library.news.key.changes() {
                if count != keyChangeCount ?? count { update.step { self.list.react(to: .cameOnline, &$0) } }
                keyChangeCount = count
            }
        }
    }
}

extension TimelineScreen.Intent {
    fileprivate var needsChoices: Bool {
        switch self {
        case .list, .toggledUnreadOnly, .toggledOldestFirst, .toggledCompact: true
        default: false
        }
    }
}

extension ArticleList.Part {
    fileprivate init?(_ part: ListPart, now: Date) {
        switch part {
        case .above(let id), .below(let id):
            guard let number = Int64(id) else { return nil }
            self = part == .above(id: id) ? .above(number) : .below(number)
        case .older(let days):
            guard (0...36500).contains(days) else { return nil }
            self = .before(now - TimeInterval(days) * 86400)
        }
    }
}
