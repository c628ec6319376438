import TandemScreens

enum NotesRoute: Codable, Hashable, Sendable {
    case notes
}

struct NotesApp: AppEngine {
    private let notebook: Notebook
    private let sending: Task<Void, Never>

    init(_ notebook: Notebook) {
        self.notebook = notebook
        sending = Task { await notebook.sync.keepSending() }
    }

    @MainActor func makeCoordinator(router: Router<NotesRoute>) -> NotesCoordinator { NotesCoordinator(notebook) }

    func shutDown() async {
        sending.cancel()
        await sending.value
        await notebook.sync.database.shutDown()
    }
}

@MainActor
final class NotesCoordinator: RootCoordinator {
    let tabs = [Tab(NotesRoute.notes)]
    private let notebook: Notebook

    init(_ notebook: Notebook) { self.notebook = notebook }

    func destination(for route: NotesRoute) -> Destination { .screen(NotesScreen(notebook)) }
}
