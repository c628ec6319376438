import HeadlinesLibrary
import TandemHTTP
import TandemScreens

@MainActor
protocol SignInNavigator: AnyObject {
    func finish(user: String)
    func close()
}

/// The flow that signs in. It closes with the user's name.
@MainActor
final class SignInCoordinator: Coordinator, SignInNavigator {
    enum Route: Codable, Hashable, Sendable { case form }

    private let engine: HeadlinesEngine
    private let router: Router<Route>
    private let finish: @MainActor (String) -> Void

    init(engine: HeadlinesEngine, router: Router<Route>, close: @escaping @MainActor (String) -> Void) {
        (self.engine, self.router, finish) = (engine, router, close)
    }

    func destination(for route: Route) -> Destination { .screen(SignInScreen(engine: engine, navigator: self)) }
    func finish(user: String) { finish(user) }
    func close() { router.back() }
}

/// Signs in to a self-hosted reader that offers the Fever API.
public struct SignInScreen: Screen {
    /// What the form shows.
    public struct State: Codable, Equatable, Sendable {
        /// The server of the account that has to sign in again, or a blank.
        public var server = ""
        /// That account's user name, or a blank.
        public var user = ""
        /// How signing in stands.
        public var status = LoadStatus.idle
    }

    /// What the user does in the form.
    public enum Intent: Codable, Equatable, Sendable {
        /// Gave the server's address, a user name and a password.
        case submitted(server: String, user: String, password: Secret)
        /// Closed the form.
        case cancelled
    }

    /// An empty form.
    public let initialState = State()
    let engine: HeadlinesEngine
    weak var navigator: (any SignInNavigator)?

    /// Fills in the account that there is.
    public func start(_ state: inout State) -> Effect<Self> {
        .run { [library = engine.library] update in
            guard let account = try await library.database.read({ try library.account($0) }) else { return }
            update { ($0.server, $0.user) = (account.server, account.user) }
        }
    }

    /// Handles an Intent.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .submitted(let server, let user, let password):
            .loading(\.status, &state) {
                try await engine.library.signIn(server: server, user: user, password: password)
                engine.upkeep.refresh()
                return .navigate { navigator?.finish(user: user) }
            }
        case .cancelled:
            .navigate { navigator?.close() }
        }
    }
}
