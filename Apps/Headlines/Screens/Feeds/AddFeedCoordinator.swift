import HeadlinesLibrary
import TandemScreens

/// The flow that adds feeds. It closes with the list in which the new articles are.
@MainActor
final class AddFeedCoordinator: Coordinator, AddFeedNavigator, FeedPasswordNavigator {
    enum Route: Codable, Hashable, Sendable {
        case address
        case shared(address: String)
        case opened(file: String)
        case password(address: String, folder: String)
    }

    private let desk: Desk
    private let router: Router<Route>
    private let finish: @MainActor (Source) -> Void

    init(desk: Desk, router: Router<Route>, close: @escaping @MainActor (Source) -> Void) {
        self.desk = desk
        self.router = router
        finish = close
    }

    func destination(for route: Route) -> Destination {
        switch route {
        case .address:
            .screen(AddFeedScreen(desk: desk, navigator: self))
        case .shared(let address):
            .screen(AddFeedScreen(initialState: .init(sharedAddress: address), desk: desk, navigator: self))
        case .opened(let file):
            .screen(AddFeedScreen(initialState: .init(openedFile: file), desk: desk, navigator: self))
        case .password(let address, let folder):
            .screen(
                FeedPasswordScreen(
                    initialState: .init(address: address), folder: folder, library: desk.library, navigator: self))
        }
    }

    func askForPassword(address: String, folder: String) { router.push(.password(address: address, folder: folder)) }
    func finish(showing source: Source) { finish(source) }
    func close() { router.back() }
}
