/// What a database says of its own tables.
extension Connection {
    func hasTable(_ name: String) throws -> Bool {
        try fetchOne("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = \(name)") { _ in } != nil
    }

    /// The tables that hold the app's rows: not SQLite's own, the list of migrations, or a virtual table's.
    func ordinaryTables() throws -> [String] {
        let all = try fetchAll(String.self, "SELECT name FROM sqlite_master WHERE type = 'table'")
        let virtual = try withBackingTables(virtualTables())
        return all.filter { !$0.hasPrefix("sqlite_") && $0 != "tandemMigrations" && !virtual.contains($0) }
    }

    func virtualTables() throws -> [String] {
        try fetchAll(String.self, "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE%'")
    }

    /// `tables`, and those in which the virtual ones among them keep their data.
    func withBackingTables(_ tables: [String]) throws -> Set<String> {
        // SQLite's modules make their tables with the name in single quotes.
        let backing = try virtualTables().filter(tables.contains).flatMap { table in
            try fetchAll(
                String.self, "SELECT name FROM sqlite_master WHERE instr(sql, \("CREATE TABLE '\(table)_")) = 1")
        }
        return Set(tables + backing)
    }

    /// Whether SQLite's integrity check passes, for the whole file or for one table and its indexes.
    func isSound(table: String? = nil) throws -> Bool {
        let subject: SQL = table.map { "\(name: $0)" } ?? "1"
        do {
            return try fetchOne(String.self, "PRAGMA integrity_check(\(subject))") == "ok"
        } catch let error as DatabaseError where error.reason == .damaged || error.reason == .statement {
            return false
        }
    }

    func hasBrokenReference() throws -> Bool { try fetchOne("PRAGMA foreign_key_check") { _ in } != nil }

    /// Whether each full-text index agrees with its text, which ``isSound(table:)`` asks only from SQLite 3.44 on.
    ///
    /// The check changes nothing, but needs a connection that may write.
    func hasSoundSearchIndexes() throws -> Bool {
        let indexes = try fetchAll(
            String.self, "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'")
        do {
            for name in indexes { try execute("INSERT INTO \(name: name) (\(name: name)) VALUES ('integrity-check')") }
            return true
        } catch let error as DatabaseError where error.reason == .damaged || error.reason == .statement {
            return false
        }
    }

    /// Runs `body` with no trigger in place, so that rows can be copied as they are.
    func withoutTriggers(_ body: () throws -> Void) throws {
        let triggers = try fetchAll("SELECT name, sql FROM sqlite_master WHERE type = 'trigger' ORDER BY rowid") {
            (name: $0.string(0), definition: $0.string(1))
        }
        for trigger in triggers { try execute("DROP TRIGGER \(name: trigger.name)") }
        try body()
        for trigger in triggers { try executeScript(trigger.definition) }
    }

    /// The last row ID that each `AUTOINCREMENT` table has given out.
    func lastRowIDs() throws -> [(table: String, id: Int64)] {
        guard try hasTable("sqlite_sequence") else { return [] }
        return try fetchAll("SELECT name, seq FROM sqlite_sequence") { ($0.string(0), $0.int64(1)) }
    }

    /// Keeps `AUTOINCREMENT` tables from giving out again the IDs of rows that were not copied.
    func reserveRowIDs(_ lastIDs: [(table: String, id: Int64)]) throws {
        for (table, id) in lastIDs where try hasTable(table) {
            let isListed = try execute("UPDATE sqlite_sequence SET seq = max(seq, \(id)) WHERE name = \(table)") > 0
            if !isListed { try execute("INSERT INTO sqlite_sequence VALUES (\(table), \(id))") }
        }
    }
}
