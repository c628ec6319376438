import TandemLists
import TandemScreens

/// The list of pictures.
public struct KittensScreen: ListScreen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The heading.
        public var title: String
        /// The pictures.
        public var list = ListState()
        /// What to say when the list has loaded and has no rows.
        public var emptyText = "No kittens yet. Refresh to look again."
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Scrolled, refreshed or retried.
        case list(ListIntent)
    }

    /// A list that has yet to load.
    public let initialState: State
    /// Loads, refreshes and pages the pictures.
    public let list: LiveList<KittensScreen>

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .list(let intent): list.handle(intent, &state)
        }
    }
}
