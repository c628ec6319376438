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
    }

    /// The text, and no results yet.
    public let initialState: State
    private let library: Library
    private let list: LiveList<Self>
    private weak var navigator: (any SearchNavigator)?

    init(text: String, library: Library, navigator: any SearchNavigator) {
        self.library = library
        self.navigator = navigator
        list = LiveList(\.list, source: .search(SearchQuery(text), library: library))
        initialState = State(text: text)
    }

    /// Searches for the text that the screen was opened with.
    public func start(_ state: inout State) -> Effect<Self> { search(&state) }

    /// Searches once typing pauses, or acts on a result.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .typed(let text):
            state.text = text
            return .run(id: "typing", after: .milliseconds(120)) { $0.step(search) }
        case .list(let intent):
            return list.handle(intent, &state)
        case .opened(let id):
            return Int64(id).map { id in .navigate { navigator?.showArticle(id, in: .all) } } ?? .none
        case .toggledStar(let id):
            return .toggleStar(of: id, in: state.list, library: library)
        case .toggledRead(let id):
            return .toggleRead(of: id, in: state.list, library: library)
        case .tappedNewsSearch:
            guard let words = String(state.text.prefix(500)).trimmedOrNil else { return .none }
            return .navigate { navigator?.switchTimeline(to: .newsSearch(words: words)) }
        }
    }

    private func search(_ state: inout State) -> Effect<Self> {
        let query = SearchQuery(state.text)
        state.empty =
            query.isEmpty
            ? EmptyNotice(
                title: "Search your library",
                text: "Type words from a title, an author or a text. Put a phrase in quotes.")
            : EmptyNotice(
                title: "Nothing found", text: "No stored article has all of those words. Try fewer, or others.")
        let offer = Effect<Self>.run(id: "offer") { update in
            let hasKey = try await library.news.key.current != nil
            update { $0.offersNewsSearch = hasKey && !query.isEmpty }
        }
        return [list.show(.search(query, library: library), &state), offer]
    }
}
