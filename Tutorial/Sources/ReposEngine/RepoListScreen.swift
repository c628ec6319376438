import TandemLists
import TandemScreens

/// The list of repositories.
public struct RepoListScreen: ListScreen {
    /// What a view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The rows, and how loading stands.
        public var list = ListState()
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Scrolled, refreshed or retried.
        case list(ListIntent)
    }

    /// A list that has yet to load.
    public let initialState = State()
    /// Loads, refreshes and pages the rows.
    public let list: LiveList<Self>

    init(_ app: Repos) { list = LiveList(\.list, source: app.source) }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .list(let intent): list.handle(intent, &state)
        }
    }
}
