import Foundation
import TandemHTTP
import TandemScreens
import TandemTesting
import TestSupport
import Testing

struct NotesTests {
    @Test func notesSurviveAnyHistory() async throws {
        let table = TableSimulation.Table(
            blank: Note(title: ""), fields: ["title": \.title, "text": \.text], server: notesServer)
        let simulation = TableSimulation(migrations: Notebook.migrations, table: table) { request, server in
            let id = Int(request.url.lastPathComponent)
            let texts = try request.body.map { try JSONDecoder().decode([String: String].self, from: $0) } ?? [:]
            switch (request.method, id) {
            case (.get, nil):
                let since = try request.query("since").map { try Date($0, strategy: .iso8601) }
                let page = request.query("page").flatMap { Int($0) } ?? 1
                return try .json(server.page(page, of: server.rows(since: since)).map(reply))
            case (.get, let id?): return try .json(reply(server.row(id)))
            case (.post, _): return try .json(reply(server.create(texts)), status: 201)
            case (.patch, let id?): return try .json(reply(server.update(id, texts)))
            default:
                try server.delete(id ?? 0)
                return HTTPResponse(status: 204)
            }
        }
        for seed in SeededGenerator.seeds.prefix(20) { try await simulation.run(seed: seed) }
    }

    @MainActor @Test func aNoteIsAddedFoundAndDeletedOffline() async throws {
        let folder = try TemporaryFolder()
        let http = HTTPClient(transport: OfflineTransport(), baseURL: address("https://notes.invalid"))
        let notebook = Notebook(folder: folder.url, http: http)
        try await TestStore.run(NotesScreen(notebook)) { store in
            try await store.skipChanges { $0.list.isLoaded && $0.list.refresh.failure != nil }
            try store.send(.tappedAdd) { $0.title.error = "A note needs a title." }
            try store.send(.typedTitle(text: "Seeds")) { $0.title = FormField("Seeds") }
            try store.send(.tappedAdd) { $0.title = FormField() }
            try await store.skipChanges { $0.notes.map(\.isUnsent) == [true] }
            try store.send(.tappedDelete(id: store.state.notes[0].id))
            try await store.answer("Delete this note?", isConfirmed: true)
            try await store.skipChanges { $0.notes.isEmpty }
        }
        #expect(try await notebook.sync.edits.current.isEmpty)
    }

    @Test func theAppSendsEditsAsTheyAreMade() async throws {
        let folder = try TemporaryFolder()
        let server = ScriptedTransport { _ in try .json(NoteReply(id: 7, title: "Seeds", text: "", updatedAt: Date())) }
        let http = HTTPClient(transport: server, baseURL: address("https://notes.invalid"))
        let notebook = Notebook(folder: folder.url, http: http)
        let app = NotesApp(notebook)
        let note = try await notebook.notes.insert(Note(title: "Seeds"))
        let stored = notebook.sync.database.observe { try notebook.notes.row(note.id, in: $0) }
        for try await row in stored where row?.state == .synced { break }
        #expect(try await stored.current?.serverID == "7")
        await app.shutDown()
    }
}

private func reply(_ row: TableSimulation.Server.Row) -> NoteReply {
    NoteReply(id: row.id, title: row.texts["title"] ?? "", text: row.texts["text"] ?? "", updatedAt: row.changedAt)
}
