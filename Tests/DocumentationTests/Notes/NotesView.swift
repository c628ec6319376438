import TandemScreens
import TandemWeb

@MainActor
func notesView(_ state: NotesScreen.State, _ page: Page<NotesScreen>) -> HTML {
    let list = page.list(state.list, rows: state.notes, send: { .list($0) }, empty: .empty(.list, "No notes")) { note in
        """
        <span class="row-title">\(note.title)\(note.isUnsent ? " (not sent)" : "")</span>
        \(page.button("Delete", .tappedDelete(id: note.id)))
        """
    }
    return """
        \(page.bar("Notes", actions: [page.button(.refresh, "Refresh", .list(.refresh))]))
        \(page.searchField("Search", text: state.query) { .typedQuery(text: $0) })
        <form class="form" \(page.onSubmit("add") { _ in .tappedAdd })>
          \(page.field("New note", state.title) { .typedTitle(text: $0) })
        </form>
        \(list)
        """
}
