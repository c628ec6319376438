import Foundation
import TandemDatabase

/// A database file that is deleted with this object.
final class Scratch: Sendable {
    static let notes = Migration(
        "notes",
        sql: """
            CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT);
            CREATE TABLE tags (name TEXT PRIMARY KEY) WITHOUT ROWID;
            """)

    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    var file: URL { folder.appending(path: "test.sqlite") }

    deinit { try? FileManager.default.removeItem(at: folder) }

    /// Each has connections of its own, so to SQLite a second one is another process.
    func database(_ migrations: [Migration] = [notes]) -> Database { Database(file: file, migrations: migrations) }
}

extension Database {
    func run(_ sql: SQL) async throws { try await write { try $0.execute(sql) } }

    func strings(_ sql: SQL) async throws -> [String] { try await read { try $0.fetchAll(String.self, sql) } }
}
