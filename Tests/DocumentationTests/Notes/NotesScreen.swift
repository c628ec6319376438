import TandemDatabase
import TandemLists
import TandemScreens
import TandemSync

struct NoteRow: Codable, Equatable, Sendable, Identifiable {
    let id: String
    let title: String
    let isUnsent: Bool
}

struct NotesScreen: ListScreen {
    struct State: Codable, Equatable, Sendable {
        var list = ListState()
        var notes: [NoteRow] = []
        var query = ""
        var title = FormField()
    }

    enum Intent: Codable, Equatable, Sendable {
        case list(ListIntent)
        case typedQuery(text: String)
        case typedTitle(text: String)
        case tappedAdd
        case tappedDelete(id: String)
    }

    let initialState = State()
    let list: LiveList<NotesScreen>
    private let notebook: Notebook

    init(_ notebook: Notebook) {
        self.notebook = notebook
        list = LiveList(\.list, rows: Self.rows(matching: "", in: notebook))
    }

    func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .list(let intent):
            return list.handle(intent, &state)
        case .typedQuery(let text):
            state.query = text
            return list.show(rows: Self.rows(matching: text, in: notebook), &state)
        case .typedTitle(let text):
            state.title.text = text
            return .none
        case .tappedAdd:
            guard state.title.require("A note needs a title.") else { return .none }
            let note = Note(title: state.title.trimmed)
            state.title = FormField()
            return .run { _ in try await notebook.notes.insert(note) }
        case .tappedDelete(let id):
            let delete = Effect<Self>.run { _ in try await notebook.notes.delete(id) }
            return .confirm("Delete this note?", button: "Delete", then: delete)
        }
    }

    private static func rows(matching query: String, in notebook: Notebook) -> RowSource<State> {
        let window = notebook.notes.window(matching: SearchQuery(query), orderedBy: ["title"])
        return RowSource(window, refresh: notebook.sync.refresh, into: \.notes) { note in
            NoteRow(id: note.id, title: note.value.title, isUnsent: note.state != .synced)
        }
    }
}
