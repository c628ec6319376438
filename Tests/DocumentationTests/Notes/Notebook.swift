import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync

struct Notebook: Sendable {
    static let migrations: [Migration] = [
        .syncedTable("notes", columns: "title TEXT, text TEXT"),
        Migration("notesByTitle", sql: "CREATE INDEX notesByTitle ON notes (title)"),
    ]

    let sync: TableSync
    let notes: SyncedTable<Note>

    init(folder: URL, http: HTTPClient) {
        let database = Database(file: folder.appending(path: "notes.sqlite"), migrations: Self.migrations)
        sync = TableSync(database: database)
        notes = sync.table(notesServer(http))
    }
}
