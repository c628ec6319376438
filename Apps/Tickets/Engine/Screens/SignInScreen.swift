import TandemHTTP
import TandemScreens

/// Asks for a server, a repository and a token.
public struct SignInScreen: Screen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The server's address.
        public var server = FormField()
        /// The repository, as OWNER/NAME.
        public var repository = FormField()
        /// Where to get a token.
        public var tokenHint = "Make one in Gitea’s Settings, Applications, with read:user and write:issue."
        /// Whether it is a sheet over an account whose token the server no longer takes.
        public var isAgain = false
        /// How signing in stands.
        public var status = LoadStatus.idle
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Changed the server's address.
        case typedServer(text: String)
        /// Changed the repository.
        case typedRepository(text: String)
        /// Asked to sign in.
        case submitted(token: Secret)
        /// Left the sheet.
        case cancelled
    }

    /// A form that is filled in as far as the app knows.
    public let initialState: State

    private let engine: Tickets
    private weak var navigator: (any TicketsNavigator)?

    init(_ engine: Tickets, again location: Location?, navigator: any TicketsNavigator) {
        self.engine = engine
        self.navigator = navigator
        var state = State(isAgain: location != nil)
        if let location {
            state.server = FormField(location.server.absoluteString)
            state.repository = FormField(location.fullName)
        } else if engine.isSample {
            state.server = FormField(SampleGitea.address)
            state.repository = FormField(SampleGitea.repository)
            state.tokenHint = "The sample takes any token."
        }
        initialState = state
    }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .typedServer(let text): state.server.text = text
        case .typedRepository(let text): state.repository.text = text
        case .submitted(let token): return signIn(with: token, &state)
        case .cancelled: return .navigate { navigator?.back() }
        }
        return .none
    }

    private func signIn(with token: Secret, _ state: inout State) -> Effect<Self> {
        let hasServer = state.server.require("Give the server’s address.")
        let hasRepository = state.repository.require("Give the repository, as OWNER/NAME.")
        guard hasServer, hasRepository else { return .none }
        state.status = .loading
        return .run(id: "sign in") { [form = state] update in
            do {
                try await engine.signIn(server: form.server.text, repository: form.repository.text, token: token)
                // As the root, this screen is replaced when the window hears of the account.
                update.perform(.navigate { navigator?.back() })
            } catch let error where !(error is CancellationError) {
                update { $0.status = .failed(message: "\(error)") }
            }
        }
    }
}
