extension Connection {
    /// Runs one statement, and returns how many rows it changed.
    @discardableResult
    public func execute(_ sql: SQL) throws -> Int { try bound(sql).execute() }

    // MARK: Fetching records

    /// Every row as a `Record`, whose properties are read from the columns of the same name.
    ///
    /// A plain value, such as `Int` or `String`, is read from the first column. A property that is an array, a
    /// dictionary or a struct is read from JSON text.
    public func fetchAll<Record: Decodable>(_ type: Record.Type, _ sql: SQL) throws -> [Record] {
        let statement = try bound(sql)
        let decoder = RowDecoder()
        var records: [Record] = []
        try statement.forEachRow { records.append(try decoder.decode(type, from: $0)) }
        return records
    }

    /// The first row as a `Record`. Nil if there is no row, or if the only column is NULL.
    public func fetchOne<Record: Decodable>(_ type: Record.Type, _ sql: SQL) throws -> Record? {
        try fetchOne(sql) { $0.columnCount == 1 && $0.isNull(0) ? nil : try RowDecoder().decode(type, from: $0) } ?? nil
    }

    // MARK: Reading columns directly

    /// What `read` makes of each row: the fast way to fetch.
    public func fetchAll<Value>(_ sql: SQL, read: (SQLRow) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try bound(sql).forEachRow { values.append(try read($0)) }
        return values
    }

    /// What `read` makes of the first row, or nil if there is none.
    public func fetchOne<Value>(_ sql: SQL, read: (SQLRow) throws -> Value) throws -> Value? {
        var value: Value?
        try bound(sql).forRows { row in
            value = try read(row)
            return false
        }
        return value
    }

    /// The steps of SQLite's plan for a statement, for tests that hold a query to its index.
    public func queryPlan(_ sql: SQL) throws -> [String] {
        try fetchAll("EXPLAIN QUERY PLAN \(sql)") { $0.string(3) }
    }

    func bound(_ sql: SQL) throws -> Statement {
        let statement = try prepare(sql.text)
        for (index, value) in sql.values.enumerated() { value.bind(to: statement, at: index) }
        return statement
    }
}
