import TandemEssentials

/// Creates the screens of one flow, and implements their navigators by way of its ``Router``.
///
/// A navigator is a protocol that a screen declares with only its own moves, and holds weakly.
@MainActor
public protocol Coordinator: AnyObject {
    /// The places in this flow, as data.
    associatedtype Route: Codable & Hashable & Sendable

    /// What is shown at `route`. It is asked again when a saved stack is restored.
    func destination(for route: Route) -> Destination
}

/// The coordinator of a whole app, which also knows its tabs and its deep links.
@MainActor
public protocol RootCoordinator: Coordinator {
    /// The stacks that the app has. With one, no tab bar is shown.
    var tabs: [Tab<Route>] { get }

    /// The whole stack for a link, beginning with the root of a tab, or nil if the link means nothing.
    func routes(for link: Link) -> [Route]?

    /// The link that leads to a stack.
    func link(for routes: [Route]) -> Link

    /// The whole stack for an address that is no deep link, such as a file that the system opens with the app. Nil to
    /// have it read as a ``Link``.
    func routes(forAddress address: String) -> [Route]?
}

extension RootCoordinator {
    /// Knows only the empty link, which leads to the first tab.
    public func routes(for link: Link) -> [Route]? { link.path.isEmpty ? tabs.first.map { [$0.root] } : nil }

    /// The empty link.
    public func link(for routes: [Route]) -> Link { Link() }

    /// Nil: every address is a deep link.
    public func routes(forAddress address: String) -> [Route]? { nil }
}

/// One stack of an app.
public struct Tab<Route> {
    let root: Route
    let title: String
    let symbol: String

    /// Creates a tab. `symbol` names its icon, for each shell to draw in its own way.
    public init(_ root: Route, title: String = "", symbol: String = "") {
        self.root = root
        self.title = title
        self.symbol = symbol
    }
}

/// An app's composition root, as a shell sees it.
public protocol AppEngine: Sendable {
    /// The app's root coordinator.
    associatedtype Root: RootCoordinator

    /// Makes the coordinator for one window, activity or browser tab.
    @MainActor func makeCoordinator(router: Router<Root.Route>) -> Root

    /// A local file that holds `picture`, downloaded if need be.
    func file(for picture: Picture) async throws -> URL

    /// Closes the app's databases for good. A shell calls it before its process exits.
    func shutDown() async

    /// What the app does with no screen open. It must be the same object each time.
    var backgroundWork: BackgroundWork { get }

    /// Says whether the user pays for the network, for an app that also downloads by itself while it is open.
    func setMetered(_ isMetered: Bool) async
}

extension AppEngine {
    /// Throws, as befits an app with no pictures.
    public func file(for picture: Picture) async throws -> URL { throw CocoaError(.fileNoSuchFile) }

    /// Does nothing, as befits an app that stores nothing.
    public func shutDown() async {}

    /// No work.
    public var backgroundWork: BackgroundWork { BackgroundWork() }

    /// Does nothing.
    public func setMetered(_ isMetered: Bool) async {}
}

/// What a route leads to: a screen, or a child coordinator.
@MainActor
public struct Destination {
    struct Built {
        let store: any HostedStore
        /// The child coordinators that begin at this entry, outermost first.
        var flows: [Flow] = []
    }

    var presentation = Presentation.push
    let build: (Navigation, Entry.ID) -> Built

    /// The same destination as a sheet or dialog, however it is reached. What is pushed from there stays inside it.
    public func modal() -> Destination { Destination(presentation: .modal, build: build) }

    /// Shows `screen`.
    public static func screen(_ screen: some Screen) -> Destination {
        Destination { navigation, _ in Built(store: Store(screen, clock: navigation.clock, log: navigation.log)) }
    }

    /// Opens a child coordinator at its route `start`.
    ///
    /// - Parameters:
    ///   - start: The child's first route.
    ///   - make: Creates the child, given its router and a function that closes it with a result.
    ///   - closed: Receives that result and the entry that opened the flow; moves made here start from that entry.
    ///     Going back out of the flow closes it with no result.
    public static func flow<Child: Coordinator, Outcome>(
        start: Child.Route,
        make: @escaping (_ router: Router<Child.Route>, _ close: @escaping @MainActor (Outcome) -> Void) -> Child,
        closed: @escaping (_ outcome: Outcome, _ opener: Entry) -> Void
    ) -> Destination {
        Destination { navigation, entryID in
            let flow = Flow(navigation: navigation)
            let child = make(Router(flow: flow)) { [weak navigation] outcome in
                navigation?.closeFlow(at: entryID) { closed(outcome, $0) }
            }
            flow.adopt(child)
            var built = child.destination(for: start).build(navigation, entryID)
            built.flows.insert(flow, at: 0)
            return built
        }
    }
}

/// A coordinator as its navigation holds it, with the type of its routes erased.
@MainActor
final class Flow {
    weak var navigation: Navigation?
    private(set) var destination: (any Hashable) -> Destination? = { _ in nil }
    private(set) var decode: (Data) -> (any Codable & Hashable & Sendable)? = { _ in nil }
    private(set) var decodeList: (Data) -> [any Codable & Hashable & Sendable]? = { _ in nil }

    init(navigation: Navigation?) { self.navigation = navigation }

    func adopt<C: Coordinator>(_ coordinator: C) {
        destination = { ($0 as? C.Route).map(coordinator.destination) }
        decode = { try? Wire.decode(C.Route.self, from: $0) }
        decodeList = { try? Wire.decode([C.Route].self, from: $0) }
    }
}
