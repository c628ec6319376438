import TandemLists
import TandemScreens

/// The only move that a list of people may make.
@MainActor
protocol PeopleNavigator: AnyObject {
    func showPerson(id: String)
}

/// A searchable list of everyone, or of the favourites.
public struct PeopleScreen: Screen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The heading.
        public var title: String
        /// What is in the search field.
        public var query = ""
        /// The people. A row's badge is a flag, and it is starred for a favourite.
        public var list = ListState()
        /// What to say when the list has loaded and has no rows.
        public var emptyText: String
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Scrolled, refreshed or retried.
        case list(ListIntent)
        /// Changed the text of the search field.
        case typed(query: String)
        /// Chose a row.
        case opened(id: String)
        /// Made someone a favourite, or no longer one.
        case toggledFavourite(id: String)
    }

    /// A list that has yet to load.
    public let initialState: State

    private let directory: Directory
    private let favouritesOnly: Bool
    private let list: LiveList<PeopleScreen>
    private weak var navigator: (any PeopleNavigator)?

    init(_ directory: Directory, favouritesOnly: Bool, isSample: Bool, navigator: (any PeopleNavigator)?) {
        self.directory = directory
        self.favouritesOnly = favouritesOnly
        self.navigator = navigator
        list = LiveList(\.list, source: directory.source(for: "", favouritesOnly: favouritesOnly))
        initialState = State(favouritesOnly: favouritesOnly, isSample: isSample)
    }

    /// Shows the stored people, and refreshes them if they are stale.
    public func start(_ state: inout State) -> Effect<Self> { list.start(&state) }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .list(let intent):
            return list.handle(intent, &state)
        case .typed(let query):
            guard query != state.query else { return .none }
            state.query = query
            state.emptyText =
                query.isEmpty ? initialState.emptyText : "Nobody stored here matches. Try a name, an email or digits."
            return list.show(directory.source(for: query, favouritesOnly: favouritesOnly), &state)
        case .opened(let id):
            return .navigate { navigator?.showPerson(id: id) }
        case .toggledFavourite(let id):
            // The row changes when the database does, here and on every other screen.
            return .run { _ in try await directory.toggleFavourite(id) }
        }
    }

    /// Refreshes when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<Self> { list.react(to: signal, &state) }
}

extension PeopleScreen.State {
    /// With no `contacts`, the list has yet to load.
    init(favouritesOnly: Bool, isSample: Bool, showing contacts: [Contact]? = nil) {
        if favouritesOnly {
            self.init(title: "Favourites", emptyText: "No favourites yet. Open someone and choose the star.")
        } else {
            self.init(
                title: isSample ? "Sample people" : "People", emptyText: "Nobody is here yet. Refresh to look again.")
        }
        if let contacts { list = ListState(rows: contacts.map(\.row)) }
    }
}

extension Directory {
    fileprivate func source(for query: String, favouritesOnly: Bool) -> ListSource {
        favouritesOnly || !query.allSatisfy(\.isWhitespace)
            ? ListSource(search(query, favouritesOnly: favouritesOnly), row: \.row)
            : ListSource(everyone, pager: pager, row: \.row)
    }
}

extension Contact {
    fileprivate var row: ListRow {
        ListRow(
            id: person.id, title: person.name, subtitle: person.email, picture: person.photo.map { Picture(url: $0) },
            badge: person.flag, isStarred: isFavourite)
    }
}
