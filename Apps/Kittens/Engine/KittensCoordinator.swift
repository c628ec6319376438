import TandemScreens

/// The places in Kittens.
public enum KittensRoute: Codable, Hashable, Sendable {
    /// The list of pictures, whose link is `/`.
    case kittens
}

/// Creates the app's screen.
@MainActor
public final class KittensCoordinator: RootCoordinator {
    /// One stack, so no tab bar.
    public let tabs = [Tab(KittensRoute.kittens, title: "Kittens")]
    private let app: Kittens

    init(app: Kittens) { self.app = app }

    /// The screen at `route`.
    public func destination(for route: KittensRoute) -> Destination { .screen(app.makeScreen()) }
}
