import HeadlinesLibrary
import TandemHTTP
import TandemScreens

@MainActor
protocol FeedPasswordNavigator: AnyObject {
    func finish(showing source: Source)
}

/// Asks for the user name and password of a feed that is being added.
public struct FeedPasswordScreen: Screen {
    /// What the form shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// The feed that asks.
        public var address: String
        /// How adding it stands.
        public var status = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
    }

    /// What the user does in the form.
    public enum Intent: Codable, Equatable, Sendable {
        /// Gave the user name and password.
        case submitted(user: String, password: Secret)
    }

    /// An empty form.
    public let initialState: State
    let folder: String
    let library: Library
    weak var navigator: (any FeedPasswordNavigator)?

    /// Adds the feed with the password, and closes if that works.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .submitted(let user, let password):
            .loading(\.status, &state) { [address = state.address] in
                let added = try await library.subscriptions.add(
                    address, folder: folder, login: FeedLogin(user: user, password: password))
                return .navigate { navigator?.finish(showing: .feed(id: added.subscription.id)) }
            }
        }
    }
}
