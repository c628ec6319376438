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
        self.engine = engine
        self.router = router
        finish = close
    }

    func destination(for route: Route) -> Destination { .screen(SignInScreen(engine: engine, navigator: self)) }
    func finish(user: String) { finish(user) }
    func close() { router.back() }
}

/// An API over which an account can sync.
public struct SyncAPI: Codable, Equatable, Sendable {
    /// What to send when it is chosen.
    public var id: String
    /// What to show.
    public var name: String
}

/// Signs in to a self-hosted reader.
public struct SignInScreen: Screen {
    /// What the form shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// The server of the account that has to sign in again, or a blank.
        public var server = ""
        /// That account's user name, or a blank.
        public var user = ""
        /// How signing in stands.
        public var status = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
        /// The APIs to choose from.
        public var apis = SyncServices.choices.map(SyncAPI.init)
        /// The ID of the one to begin with: that account's, or else the first.
        public var api = SyncServices.choices.first?.id ?? ""
    }

    /// What the user does in the form.
    public enum Intent: Codable, Equatable, Sendable {
        /// Gave the server's address, a user name and a password, for its Fever API. Superseded by `submittedOver`.
        case submitted(server: String, user: String, password: Secret)
        /// Closed the form.
        case cancelled
        /// Chose an API, and gave the server's address, a user name and a password.
        case submittedOver(api: String, server: String, user: String, password: Secret)
    }

    /// An empty form.
    public let initialState = State()
    let engine: HeadlinesEngine
    weak var navigator: (any SignInNavigator)?

    /// Fills in the account that there is.
    public func start(_ state: inout State) -> Effect<Self> {
        .run { [library = engine.library] update in
            guard let account = try await library.account.current() else { return }
            update { state in
                state.server = account.server
                state.user = account.user
                state.api = account.api
            }
        }
    }

    /// Signs in and, if that works, begins a sync and closes.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .submitted(let server, let user, let password):
            signIn(api: nil, server: server, user: user, password: password, &state)
        case .submittedOver(let api, let server, let user, let password):
            signIn(api: api, server: server, user: user, password: password, &state)
        case .cancelled:
            .navigate { navigator?.close() }
        }
    }

    private func signIn(api: String?, server: String, user: String, password: Secret, _ state: inout State)
        -> Effect<Self>
    {
        // A form that is drawn afresh keeps the user's choice.
        state.api = api ?? state.api
        return .loading(\.status, &state) {
            try await engine.library.account.signIn(api: api, server: server, user: user, password: password)
            engine.upkeep.refresh(.due)
            return .navigate { navigator?.finish(user: user) }
        }
    }
}
