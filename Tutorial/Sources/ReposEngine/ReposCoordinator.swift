import TandemScreens

/// The places in the app.
public enum ReposRoute: Codable, Hashable, Sendable {
    /// The list.
    case list
}

/// Creates the screens.
@MainActor
public final class ReposCoordinator: RootCoordinator {
    /// One stack, so no tab bar.
    public let tabs = [Tab(ReposRoute.list)]
    private let app: Repos

    init(app: Repos) { self.app = app }

    /// The screen at `route`.
    public func destination(for route: ReposRoute) -> Destination {
        switch route {
        case .list: .screen(RepoListScreen(app))
        }
    }
}
