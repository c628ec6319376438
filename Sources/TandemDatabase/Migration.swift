/// One step in the history of a schema. Once released, a step is never changed, renamed or removed: add another.
public struct Migration: Sendable {
    let name: String
    let apply: @Sendable (Connection) throws -> Void
    /// The text of a step that runs a script.
    private(set) var script: String?
    private var laterSteps: [Migration] = []

    /// A step that runs code. `name` is recorded in the database, and must be unique.
    public init(_ name: String, apply: @escaping @Sendable (Connection) throws -> Void) {
        self.name = name
        self.apply = apply
    }

    /// A step that runs a script.
    public init(_ name: String, sql: String) {
        self.init(name) { try $0.executeScript(sql) }
        script = sql
    }

    /// This step and then another, so that the toolkit can change its own tables with no change to an app's list.
    package func followed(by step: Migration) -> Migration {
        var migration = self
        migration.laterSteps.append(step)
        return migration
    }

    fileprivate var steps: [Migration] { [self] + laterSteps.flatMap(\.steps) }
}

extension [Migration] {
    /// Each step and those that follow it. A step of the toolkit's comes once, however many others bring it.
    var steps: [Migration] {
        var toolkitNames: Set<String> = []
        return flatMap(\.steps).filter { !$0.name.hasPrefix("tandem") || toolkitNames.insert($0.name).inserted }
    }
}

extension Connection {
    /// The names of the steps that have been applied.
    func appliedMigrations() throws -> Set<String> {
        guard try hasTable("tandemMigrations") else { return [] }
        return Set(try fetchAll("SELECT name FROM tandemMigrations") { $0.string(0) })
    }

    /// The steps not yet applied. A step that the app does not know means that a later version wrote the file.
    func pending(of migrations: [Migration]) throws -> [Migration] {
        let applied = try appliedMigrations()
        guard applied.isSubset(of: migrations.map(\.name)) else {
            // Damage can garble a name too.
            throw DatabaseError(try isSound(table: "tandemMigrations") ? .newerVersion : .damaged, path: path)
        }
        return migrations.filter { !applied.contains($0.name) }
    }

    /// Applies all pending steps. Call it in one transaction, so that a failed upgrade leaves the file as it was.
    ///
    /// Foreign keys must be off, or rebuilding a table would delete the rows that refer to it. They are checked last.
    func migrate(
        _ migrations: [Migration], checkingReferences: Bool = true, progress: (_ doneCount: Int) -> Void = { _ in }
    ) throws {
        try execute("CREATE TABLE IF NOT EXISTS tandemMigrations (name TEXT PRIMARY KEY) WITHOUT ROWID")
        for (doneCount, migration) in try pending(of: migrations).enumerated() {
            progress(doneCount)
            do {
                try migration.apply(self)
                try execute("INSERT INTO tandemMigrations VALUES (\(migration.name))")
                if checkingReferences, let table = try fetchOne("PRAGMA foreign_key_check", read: { $0.string(0) }) {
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
