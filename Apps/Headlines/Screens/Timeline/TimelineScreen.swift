import Foundation
import HeadlinesLibrary
import TandemLists
import TandemScreens

/// A list of articles: a feed, a folder, a category of top headlines, or one of the standing lists.
@MainActor
public final class TimelineScreen: Screen {
    /// A timeline that has not loaded yet.
    public let initialState: State

    private static let offlineRetryDelay = Duration.seconds(30)
    private let source: Source
    private let engine: HeadlinesEngine
    private var library: Library { engine.library }
    private weak var navigator: (any TimelineNavigator)?
    private let list: LiveList<TimelineScreen>
    private var query: ArticleQuery
    private var header: TimelineHeader?
    private var keyChangeCount: Int?
    private var isDeviceOffline = false
    private var lastMarkedRead: [Int64] = []

    init(_ source: Source, engine: HeadlinesEngine, navigator: any TimelineNavigator) {
        self.source = source
        self.engine = engine
        self.navigator = navigator
        query = source.query(now: engine.library.now())
        query.keepsReadSince = engine.library.now()
        list = LiveList(\.list, source: .articles(query, engine: engine))
        initialState = State(source)
    }

    /// Follows the library. NewsAPI's lists wait for the header, which knows the country.
    public func start(_ state: inout State) -> Effect<TimelineScreen> {
        let observation = Effect<TimelineScreen>.whileStarted { [self] update in
            for try await header in TimelineHeader.observe(source, in: library) {
                update.step { self.apply(header, &$0) }
            }
        }
        guard source.isNews else { return [observation, list.start(&state)] }
        return [observation, followKey()]
    }

    /// Marks articles, changes what is listed, or opens another screen.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<TimelineScreen> {
        switch intent {
        case .list(let intent):
            return list.handle(intent, &state)
        case .opened(let id):
            return Int64(id).map(open) ?? .none
        case .toggledStar(let id):
            return .toggleStar(of: id, in: state.list, library: library)
        case .toggledRead(let id):
            return .toggleRead(of: id, in: state.list, library: library)
        case .selectedCategory(let name):
            guard News.categories.contains(name) else { return .none }
            return .navigate { self.navigator?.switchTimeline(to: .headlines(category: name)) }
        case .toggledUnreadOnly:
            guard state.showsUnreadOnly != nil else { return .none }
            query.isUnread.toggle()
            state.showsUnreadOnly = query.isUnread
            return showAfresh(&state)
        case .markedAllRead:
            return markAllRead()
        case .undidMarkAllRead:
            return .saving { [library, lastMarkedRead] in try await library.marks.undoMarkingRead(lastMarkedRead) }
        case .tappedNextUnread:
            return .run(id: "next") { [self] update in
                let next = try await library.articles.nextUnread(after: nil, in: query, or: header?.newsList)
                update.perform(next.map(open) ?? .message("You have read everything."))
            }
        case .choseStarter(let url):
            return .run { [library] update in
                update.perform(
                    .message("Subscribed to \(try await library.subscriptions.add(url).subscription.title)."))
            }
        case .tappedSearch: return .navigate { self.navigator?.showSearch() }
        case .tappedAddFeed: return .navigate { self.navigator?.addFeed() }
        case .tappedSettings: return .navigate { self.navigator?.showSettings() }
        case .tappedEditFeed:
            guard case .feed(let id) = source else { return .none }
            return .navigate { self.navigator?.editFeed(id) }
        }
    }

    /// Shows or hides the offline banner, and refreshes when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<TimelineScreen> {
        if signal != .enteredForeground { isDeviceOffline = signal == .wentOffline }
        showBanner(&state)
        let since = source.query(now: library.now()).since
        guard since == query.since else {
            query.since = since
            return showAfresh(&state)
        }
        return signal == .wentOffline ? .none : resume(&state)
    }

    /// Refreshes what is stale. Headlines that could not be reached are asked for even if they are fresh, since only an
    /// answer takes the offline banner away.
    private func resume(_ state: inout State) -> Effect<TimelineScreen> {
        header?.connectivity == .lost && source.isNews
            ? list.handle(.refresh, &state) : list.react(to: .cameOnline, &state)
    }

    private func apply(_ new: TimelineHeader?, _ state: inout State) -> Effect<TimelineScreen> {
        guard let new else { return .navigate { self.navigator?.close() } }
        let old = header
        header = new
        new.fill(&state, library: library)
        showBanner(&state)
        var effects: [Effect<TimelineScreen>] = []
        if let newsList = new.newsList, newsList != old?.newsList {
            effects.append(list.show(.news(newsList, library: library), &state))
        } else if let old, new.feedCount > old.feedCount {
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

    private func open(_ id: Int64) -> Effect<TimelineScreen> {
        .navigate { self.navigator?.showArticle(id, in: self.source) }
    }

    private func markAllRead() -> Effect<TimelineScreen> {
        .run { [self, query, newsList = header?.newsList] update in
            let ids = try await library.marks.markAllRead(in: query, or: newsList)
            guard !ids.isEmpty else { return }
            lastMarkedRead = ids
            update.step { self.query.isUnread ? self.showAfresh(&$0) : .none }
            update.perform(.message("Marked \(ids.count) as read.", actionTitle: "Undo", action: .undidMarkAllRead))
        }
    }

    /// Lets go of the articles that were kept in an unread list only because they were read there.
    private func showAfresh(_ state: inout State) -> Effect<TimelineScreen> {
        query.keepsReadSince = library.now() + 0.001
        return list.show(.articles(query, engine: engine), &state)
    }
}
