import TandemScreens

/// The places in Contacts.
public enum ContactsRoute: Codable, Hashable, Sendable {
    /// Everyone.
    case people
    /// The user's favourites.
    case favourites
    /// One person.
    case person(id: String)
}

/// Creates the screens and moves between them. Its links are `/`, `/people/ID`, `/favourites` and `/favourites/ID`.
@MainActor
public final class ContactsCoordinator: RootCoordinator, PeopleNavigator {
    /// People and Favourites.
    public let tabs = [
        Tab(ContactsRoute.people, title: "People", symbol: "people"),
        Tab(ContactsRoute.favourites, title: "Favourites", symbol: "star"),
    ]

    private let directory: Directory
    private let isSample: Bool
    private let router: Router<ContactsRoute>

    init(directory: Directory, isSample: Bool, router: Router<ContactsRoute>) {
        self.directory = directory
        self.isSample = isSample
        self.router = router
    }

    /// The screen at `route`.
    public func destination(for route: ContactsRoute) -> Destination {
        switch route {
        case .people, .favourites:
            .screen(PeopleScreen(directory, favouritesOnly: route == .favourites, isSample: isSample, navigator: self))
        case .person(let id):
            .screen(PersonScreen(id: id, directory: directory))
        }
    }

    /// The stack that a link leads to.
    public func routes(for link: Link) -> [ContactsRoute]? {
        let roots: [String: ContactsRoute] = ["people": .people, "favourites": .favourites]
        guard let root = roots[link.path.first ?? "people"], link.path.count <= 2 else { return nil }
        return [root] + link.path.dropFirst().map { .person(id: $0) }
    }

    /// The link that leads to a stack.
    public func link(for routes: [ContactsRoute]) -> Link {
        let tab = routes.first == .favourites ? "favourites" : "people"
        if case .person(let id) = routes.last { return Link(path: [tab, id]) }
        return Link(path: routes.first == .favourites ? [tab] : [])
    }

    func showPerson(id: String) { router.push(.person(id: id)) }
}
