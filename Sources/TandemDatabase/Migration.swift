/// One step in the history of a schema. Once released, a step is never changed, renamed or removed: add another.
public struct Migration: Sendable {
    let name: String
    let apply: @Sendable (Connection) throws -> Void

    /// A step that runs code. `name` is recorded in the database, and must be unique.
    public init(_ name: String, apply: @escaping @Sendable (Connection) throws -> Void) {
        self.name = name
        self.apply = apply
    }

    /// A step that runs a script.
    public init(_ name: String, sql: String) {
        self.init(name) { try $0.executeScript(sql) }
    }
}

extension Connection {
    /// The steps not yet applied. A step that the app does not know means that a later version wrote the file.
    func pending(of migrations: [Migration], path: String) throws -> [Migration] {
        guard try fetchOne("SELECT 1 FROM sqlite_master WHERE name = 'tandemMigrations'", read: { _ in }) != nil else {
            return migrations
        }
        let applied = Set(try fetchAll("SELECT name FROM tandemMigrations") { $0.string(0) })
        guard applied.isSubset(of: migrations.map(\.name)) else { throw DatabaseError(.newerVersion, path: path) }
        return migrations.filter { !applied.contains($0.name) }
    }

    /// Applies all pending steps in one transaction, so that a failed upgrade leaves a file the old version can open.
    ///
    /// Foreign keys must be off, or rebuilding a table would delete the rows that refer to it. They are checked last.
    func migrate(_ migrations: [Migration], path: String) throws {
        try transaction(writing: true) { _ in
            try execute("CREATE TABLE IF NOT EXISTS tandemMigrations (name TEXT PRIMARY KEY) WITHOUT ROWID")
            for migration in try pending(of: migrations, path: path) {
                do {
                    try migration.apply(self)
                    try execute("INSERT INTO tandemMigrations VALUES (\(migration.name))")
                    if let table = try fetchOne("PRAGMA foreign_key_check", read: { $0.string(0) }) {
                        throw DatabaseError(.constraint, detail: "\(table) refers to a row that is gone")
                    }
                } catch let error as DatabaseError where error.reason != .statement && error.reason != .constraint {
                    throw error
                } catch {
                    let detail = (error as? DatabaseError)?.detail ?? "\(error)"
                    throw DatabaseError(.migrationFailed(migration.name), detail: detail, path: path)
                }
            }
        }
    }
}
