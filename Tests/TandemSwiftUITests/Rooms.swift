import TandemScreens

/// An app of two tabs, whose one screen can open any room. Rooms from 100 up are sheets.
struct Rooms: AppEngine {
    func makeCoordinator(router: Router<Int>) -> RoomsCoordinator { RoomsCoordinator(router: router) }
}

@MainActor
final class RoomsCoordinator: RootCoordinator {
    let tabs = [Tab(0), Tab(1)]
    let router: Router<Int>

    init(router: Router<Int>) { self.router = router }

    func destination(for room: Int) -> Destination {
        let screen = Destination.screen(RoomScreen(initialState: .init(room: room), router: router))
        return room < 100 ? screen : screen.modal()
    }

    func routes(for link: Link) -> [Int]? { link.path.compactMap { Int($0) } }
    func link(for routes: [Int]) -> Link { Link(path: routes.map(String.init)) }
}

struct RoomScreen: Screen {
    struct State: Codable, Equatable, Sendable {
        var room = 0
        var status = LoadStatus.idle
        var isTidy = false
    }

    enum Intent: Codable, Equatable, Sendable {
        case opened(Int)
        case changed(LoadStatus)
        case tidied, undid
    }

    var initialState = State()
    var router: Router<Int>?

    func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .opened(let room): return .navigate { router?.push(room) }
        case .changed(let status): state.status = status
        case .undid: state.isTidy = false
        case .tidied:
            state.isTidy = true
            return .message("Tidied.", actionTitle: "Undo", action: .undid)
        }
        return .none
    }
}
