import TandemScreens

/// The places in Tickets.
public enum TicketsRoute: Codable, Hashable, Sendable {
    /// The root while nobody is signed in, and a sheet when the server wants a new token.
    case signIn
    /// The list.
    case tickets
    /// One ticket and its comments.
    case ticket(id: String)
    /// The form for a ticket, or with nil for a new one.
    case editor(id: String?)
    /// The edits that the server does not have.
    case waiting
}

/// The moves that the screens make.
@MainActor
protocol TicketsNavigator: AnyObject {
    func show(_ route: TicketsRoute)
    func back()
}

/// Creates the screens and moves between them. Its links are `/`, `/tickets/ID`, `/new` and `/waiting`.
@MainActor
public final class TicketsCoordinator: RootCoordinator, TicketsNavigator {
    private let engine: Tickets
    private let router: Router<TicketsRoute>
    private var account: Account?

    init(_ engine: Tickets, router: Router<TicketsRoute>) {
        self.engine = engine
        self.router = router
        router.startOver(onEach: engine.accounts.changes()) { [weak self] in self?.account = $0 }
    }

    /// The list, or the sign-in while nobody is signed in.
    public var tabs: [Tab<TicketsRoute>] { [Tab(account == nil ? .signIn : .tickets)] }

    /// The screen at `route`.
    public func destination(for route: TicketsRoute) -> Destination {
        guard let account else { return .screen(SignInScreen(engine, again: nil, navigator: self)) }
        switch route {
        case .signIn: return .screen(SignInScreen(engine, again: account.location, navigator: self)).modal()
        case .tickets: return .screen(TicketsScreen(account, engine: engine, navigator: self))
        case .ticket(let id): return .screen(TicketScreen(id: id, account: account, navigator: self))
        case .editor(let id): return .screen(EditorScreen(id: id, account: account, navigator: self)).modal()
        case .waiting: return .screen(WaitingScreen(account: account))
        }
    }

    /// The stack that a link leads to.
    public func routes(for link: Link) -> [TicketsRoute]? {
        switch link.path {
        case []: [account == nil ? .signIn : .tickets]
        case ["new"]: [.tickets, .editor(id: nil)]
        case ["waiting"]: [.tickets, .waiting]
        case let path where path.count == 2 && path[0] == "tickets": [.tickets, .ticket(id: path[1])]
        default: nil
        }
    }

    /// The link that leads to a stack.
    public func link(for routes: [TicketsRoute]) -> Link {
        switch routes.last {
        case .ticket(let id), .editor(let id?): Link(path: ["tickets", id])
        case .editor(nil): Link(path: ["new"])
        case .waiting: Link(path: ["waiting"])
        case .signIn, .tickets, nil: Link()
        }
    }

    func show(_ route: TicketsRoute) { router.push(route) }
    func back() { router.back() }
}
