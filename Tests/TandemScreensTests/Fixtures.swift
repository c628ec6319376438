import TandemHTTP
import TandemScreens

/// A screen whose behaviour each test writes for itself.
struct Scripted: Screen {
    struct State: Codable, Equatable, Sendable {
        var count = 0
        var notes: [String] = []
    }

    enum Intent: Codable, Equatable, Sendable {
        case tapped
        case typed(String)
        case signedIn(password: Secret)
    }

    let initialState = State()
    var onStart: @MainActor (inout State) -> Effect<Self> = { _ in .none }
    var onIntent: @MainActor (Intent, inout State) -> Effect<Self> = { _, _ in .none }

    func start(_ state: inout State) -> Effect<Self> { onStart(&state) }
    func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> { onIntent(intent, &state) }

    func react(to signal: Signal, _ state: inout State) -> Effect<Self> {
        state.notes.append("\(signal)")
        return .none
    }
}

@MainActor
protocol PlaceNavigator: AnyObject {
    func go(_ move: Place.Intent)
}

/// A screen that does nothing but ask its navigator for moves.
struct Place: Screen {
    struct State: Codable, Equatable, Sendable { var name: String }

    enum Intent: Codable, Equatable, Sendable {
        case push(Int)
        case replace(Int)
        case back
        case openWizard
        case finish(String)
    }

    let initialState: State
    weak var navigator: (any PlaceNavigator)?

    func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> { .navigate { navigator?.go(intent) } }
}

/// Two tabs, numbered items, and a modal child flow.
struct Atlas: AppEngine {
    /// Sees each coordinator as it is made.
    var made: @MainActor (AnyObject) -> Void = { _ in }

    func makeCoordinator(router: Router<AtlasCoordinator.Route>) -> AtlasCoordinator {
        let coordinator = AtlasCoordinator(router: router, made: made)
        made(coordinator)
        return coordinator
    }
}

final class AtlasCoordinator: RootCoordinator, PlaceNavigator {
    enum Route: Codable, Hashable, Sendable {
        case home, extras, wizard
        case item(Int)
    }

    let tabs = [Tab(Route.home, title: "Home"), Tab(Route.extras, title: "Extras")]
    private let router: Router<Route>
    private let made: @MainActor (AnyObject) -> Void

    init(router: Router<Route>, made: @escaping @MainActor (AnyObject) -> Void) {
        self.router = router
        self.made = made
    }

    func destination(for route: Route) -> Destination {
        guard route == .wizard else { return .screen(Place(initialState: .init(name: "\(route)"), navigator: self)) }
        return .flow(start: 1) { [made] (router: Router<Int>, close) -> Wizard in
            let wizard = Wizard(router: router, close: close)
            made(wizard)
            return wizard
        } closed: { [router] (answer: String, opener) in
            opener.store.post(answer)
            if let number = Int(answer) { router.push(.item(number)) }
        }.modal()
    }

    func routes(for link: Link) -> [Route]? {
        if link.path == ["extras"] { return [.extras] }
        let items = link.path.compactMap { Int($0).map(Route.item) }
        return items.count == link.path.count ? [.home] + items : nil
    }

    func link(for routes: [Route]) -> Link {
        Link(
            path: routes.compactMap { route in
                if case .item(let number) = route { String(number) } else { route == .extras ? "extras" : nil }
            })
    }

    func go(_ move: Place.Intent) {
        switch move {
        case .push(let number): router.push(.item(number))
        case .replace(let number): router.replace(with: .item(number))
        case .back: router.back()
        case .openWizard: router.push(.wizard)
        case .finish: break
        }
    }
}

final class Wizard: Coordinator, PlaceNavigator {
    private let router: Router<Int>
    private let close: @MainActor (String) -> Void

    init(router: Router<Int>, close: @escaping @MainActor (String) -> Void) {
        self.router = router
        self.close = close
    }

    func destination(for step: Int) -> Destination {
        .screen(Place(initialState: .init(name: "step \(step)"), navigator: self))
    }

    func go(_ move: Place.Intent) {
        if case .push(let step) = move { router.push(step) }
        if case .finish(let answer) = move { close(answer) }
    }
}

extension Navigation {
    var places: [Store<Place>] { entries.compactMap { $0.store as? Store<Place> } }
    var names: [String] { places.map(\.state.name) }

    /// Sends each Intent to whichever screen is then on top.
    func play(_ intents: Place.Intent...) {
        for intent in intents { places.last?.send(intent) }
    }
}

struct Weak {
    weak var object: AnyObject?
}
