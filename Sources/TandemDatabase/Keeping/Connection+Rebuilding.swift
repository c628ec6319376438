extension Connection {
    /// Makes the derived tables afresh, and returns true, if all the damage is in them. Other processes may stay open.
    func rebuild(_ derived: [DerivedTables]) throws -> Bool {
        let names = derived.flatMap(\.names)
        guard !names.isEmpty else { return false }
        let others = try ordinaryTables().filter { !names.contains($0) }
        // Checking `sqlite_master` checks the list of free pages too.
        guard try (others + ["sqlite_master"]).allSatisfy({ try isSound(table: $0) }) else { return false }
        try transaction(writing: true) { _ in
            let definitions = try fetchAll(
                String.self,
                "SELECT sql FROM sqlite_master WHERE tbl_name IN \(set: names) AND sql NOTNULL ORDER BY rowid")
            let forgotten = try withBackingTables(names)
            // `DROP TABLE` would walk the damaged pages.
            try editingSchema { try execute("DELETE FROM sqlite_master WHERE tbl_name IN \(set: forgotten)") }
            for definition in definitions { try executeScript(definition) }
            for tables in derived { try tables.refill(self) }
        }
        // This leaves out the pages of the forgotten tables.
        try executeScript("VACUUM")
        return true
    }

    /// Makes a database whole whose rows were put together from parts, and whose derived tables are out of date.
    func mend(by safeguards: Safeguards) throws {
        try safeguards.mend(self)
        try deleteRowsWithMissingParents()
        let virtual = try virtualTables()
        for name in safeguards.derived.flatMap(\.names) where !virtual.contains(name) {
            try execute("DELETE FROM \(name: name)")
        }
        for tables in safeguards.derived { try tables.refill(self) }
    }

    private func deleteRowsWithMissingParents() throws {
        var deleted: Int
        // A row that goes may have been the parent of others.
        repeat {
            deleted = 0
            for table in try ordinaryTables() {
                for reference in try references(from: table) {
                    let columns = SQL.list(reference.columns.map { "\(name: $0)" })
                    let parentColumns = SQL.list(reference.parentColumns.map { "\(name: $0)" })
                    let isSet = SQL.list(reference.columns.map { "\(name: $0) NOTNULL" }, separator: " AND ")
                    deleted += try execute(
                        """
                        DELETE FROM \(name: table)
                        WHERE \(isSet) AND (\(columns)) NOT IN (SELECT \(parentColumns) FROM \(name: reference.parent))
                        """)
                }
            }
        } while deleted > 0
    }

    /// The foreign keys of a table.
    func references(from table: String) throws -> [(columns: [String], parent: String, parentColumns: [String])] {
        let parts = try fetchAll(#"SELECT id, "from", "table", "to" FROM pragma_foreign_key_list(\#(table))"#) {
            (id: $0.int(0), column: $0.string(1), parent: $0.string(2), parentColumn: $0.optionalString(3))
        }
        return try Dictionary(grouping: parts, by: \.id).values.map { parts in
            let named = parts.compactMap(\.parentColumn)
            return (parts.map(\.column), parts[0].parent, named.isEmpty ? try primaryKey(of: parts[0].parent) : named)
        }
    }

    func primaryKey(of table: String) throws -> [String] {
        try fetchAll(String.self, "SELECT name FROM pragma_table_info(\(table)) WHERE pk ORDER BY pk")
    }
}
