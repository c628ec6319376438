extension Connection {
    /// Inserts each record as a row of `table`, a property to the column of the same name.
    ///
    /// A property that is an array, a dictionary or a struct is stored as JSON text.
    public func insert(_ records: some Collection<some Encodable>, into table: String) throws {
        try write(records, into: table) { _ in "" }
    }

    /// Inserts each record, or updates the row that has the same `key`, and returns how many rows changed.
    ///
    /// Columns that the record lacks keep their values, so what the user owns survives. A row that would come out
    /// the same is not written, and wakes no live query.
    @discardableResult
    public func upsert(_ records: some Collection<some Encodable>, into table: String, key: String = "id") throws -> Int
    {
        try write(records, into: table) { columns in
            let others = columns.filter { $0 != key }.map(SQL.quoted)
            guard !others.isEmpty else { return "ON CONFLICT DO NOTHING" }
            let old = others.joined(separator: ", ")
            let new = others.map { "excluded.\($0)" }.joined(separator: ", ")
            return "ON CONFLICT (\(SQL.quoted(key))) DO UPDATE SET (\(old)) = (\(new)) WHERE (\(old)) IS NOT (\(new))"
        }
    }

    @discardableResult
    private func write(
        _ records: some Collection<some Encodable>, into table: String, conflictClause: ([String]) -> String
    ) throws -> Int {
        let encoder = RowEncoder()
        var statement: Statement?
        var changed = 0
        for record in records {
            if try statement == nil || !encoder.bind(record, to: statement) {
                let columns = try encoder.learnColumns(of: record)
                statement = try prepare(
                    """
                    INSERT INTO \(SQL.quoted(table)) (\(columns.map(SQL.quoted).joined(separator: ", ")))
                    VALUES (\(columns.map { _ in "?" }.joined(separator: ", "))) \(conflictClause(columns))
                    """)
                _ = try encoder.bind(record, to: statement)
            }
            changed += try statement?.execute() ?? 0
        }
        return changed
    }
}
