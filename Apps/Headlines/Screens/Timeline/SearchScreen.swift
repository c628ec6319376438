import HeadlinesLibrary
import TandemDatabase
import TandemLists
import TandemScreens

@MainActor
protocol SearchNavigator: AnyObject {
    func showArticle(_ id: Int64, in source: Source)
    func switchTimeline(to source: Source)
}

/// Searches the stored articles as the user types.
public struct SearchScreen: Screen {
    /// What search shows.
    public struct State: Codable, Equatable, Sendable {
        /// What has been typed.
        public var text: String
        /// The articles found, newest first, each with a highlighted snippet as its detail.
        public var list = ListState()
        /// What to show while there are no rows.
        public var empty = EmptyNotice(title: "", text: "")
        /// Whether to offer the same words to NewsAPI's own search, which costs a request.
        public var offersNewsSearch = false
        /// The screen's name.
        public var title = "Search"
        /// The name of the list that search was opened for, if any.
        public var listTitle: String?
        /// Whether only that list is searched.
        public var isWithinList = false
        /// Whether the text has changed and has yet to be searched for.
        public var isTyping = false
    }

    /// What the user does in search.
    public enum Intent: Codable, Equatable, Sendable {
        /// Changed the text.
        case typed(text: String)
        /// Scrolled or retried.
        case list(ListIntent)
        /// Opened a row.
        case opened(id: String)
        /// Starred or unstarred a row.
        case toggledStar(id: String)
        /// Marked a row as read or unread.
        case toggledRead(id: String)
        /// Asked NewsAPI instead.
        case tappedNewsSearch
        /// Switched between the list and the whole library.
        case toggledWithinList
    }

    /// What is searched.
    enum Scope: Equatable {
        case library
        case list(Source)
        /// The articles that mute rules hide, all of which are listed until something is typed.
        case hidden
    }

    /// The text, and no results yet.
    public let initialState: State
    private let scope: Scope
    private let desk: Desk
    private var library: Library { desk.library }
    private let list: LiveList<Self>
    private let openList: OpenList
    private weak var navigator: (any SearchNavigator)?

    init(text: String, in scope: Scope, desk: Desk, navigator: any SearchNavigator) {
        self.scope = scope
        self.desk = desk
        self.navigator = navigator
        openList = OpenList(.all, library: desk.library)
        list = LiveList(\.list, source: .search(ArticleQuery(search: SearchQuery(text)), library: desk.library))
        var state = State(text: text)
        if case .list(let source) = scope {
            state.listTitle = source.title
            state.isWithinList = true
        }
        if scope == .hidden { state.title = "Hidden Articles" }
        initialState = state
    }

    /// Searches for the text that the screen was opened with.
    public func start(_ state: inout State) -> Effect<Self> {
        desk.openList = openList
        guard case .list(let source) = scope else { return search(&state) }
        let title = Effect<Self>.observe(TimelineHeader.observe(source, in: library)) { state, header in
            state.listTitle = header?.feed?.title ?? source.title
        }
        return [search(&state), title]
    }

    /// Searches once typing pauses, or acts on a result.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .typed(let text):
            state.text = text
            state.isTyping = true
            return .run(id: "typing", after: .milliseconds(120)) { $0.step(search) }
        case .list(let intent):
            return list.handle(intent, &state)
        case .opened(let id):
            desk.openList = openList
            return Int64(id).map { id in .navigate { navigator?.showArticle(id, in: .all) } } ?? .none
        case .toggledStar(let id):
            return desk.toggleStar(ofRow: id)
        case .toggledRead(let id):
            return desk.toggleRead(ofRow: id)
        case .toggledWithinList:
            state.isWithinList = state.listTitle != nil && !state.isWithinList
            return search(&state)
        case .tappedNewsSearch:
            guard let words = String(state.text.prefix(500)).trimmedOrNil else { return .none }
            return .navigate { navigator?.switchTimeline(to: .newsSearch(words: words)) }
        }
    }

    private func search(_ state: inout State) -> Effect<Self> {
        state.isTyping = false
        state.list.isLoaded = false
        let words = SearchQuery(state.text)
        var query = ArticleQuery()
        if case .list(let source) = scope, state.isWithinList { query = source.query(now: library.now()) }
        // An article that is read from the results stays among them.
        query.keepsReadSince = openList.openedAt
        query.isHidden = scope == .hidden
        query.search = query.isHidden && words.isEmpty ? nil : words
        openList.articles = .stored(query)
        state.empty = emptyNotice(hasWords: !words.isEmpty, state)
        let offer = Effect<Self>.run(id: "offer") { [isHidden = query.isHidden] update in
            let hasKey = try await library.news.key.current != nil
            update { $0.offersNewsSearch = hasKey && !words.isEmpty && !isHidden }
        }
        return [list.show(.search(query, library: library), &state), offer]
    }

    private func emptyNotice(hasWords: Bool, _ state: State) -> EmptyNotice {
        if hasWords {
            let which = state.isWithinList || scope == .hidden ? "No article here" : "No stored article"
            return EmptyNotice(title: "Nothing found", text: "\(which) has all of those words. Try fewer, or others.")
        }
        guard scope != .hidden else {
            return EmptyNotice(title: "Nothing is hidden", text: "Articles that your mute rules hide appear here.")
        }
        return EmptyNotice(
            title: state.isWithinList ? "Search this list" : "Search your library",
            text: "Type words from a title, an author or a text. Put a phrase in quotes.")
    }
}
