/// Puts rows from several copies of a database into a new one. The first whole version of a row is the one that stays.
struct RowMerger {
    private let db: Connection
    private let keptFlags: [String: String]
    private var keyColumns: [String: [String]] = [:]
    /// By table, the keys of the rows that a whole version would replace.
    private(set) var partialRows: [String: Set<[StoredValue]>] = [:]

    init(into db: Connection, keptFlags: [String: String]) {
        self.db = db
        self.keptFlags = keptFlags
    }

    /// Returns whether the row added anything to what the database had.
    @discardableResult
    mutating func add(_ row: StoredRow, to table: String, isPartial: Bool = false) throws -> Bool {
        let keyColumns = try keyColumns[table] ?? db.primaryKey(of: table)
        self.keyColumns[table] = keyColumns
        let key = keyColumns.map { row[$0] }
        if try db.insertIfAllowed(row, into: table) {
            if isPartial { partialRows[table, default: []].insert(key) }
            return true
        }
        guard !keyColumns.isEmpty else { return false }
        let isSameRow = SQL.list(keyColumns.map { "\(name: $0) = \(row[$0])" }, separator: " AND ")
        var changed = 0
        if !isPartial, partialRows[table]?.remove(key) != nil {
            let columns = row.columns.filter { $0 != keptFlags[table] }
            let assignments = SQL.list(columns.map { "\(name: $0) = \(row[$0])" })
            changed += try db.execute("UPDATE OR IGNORE \(name: table) SET \(assignments) WHERE \(isSameRow)")
        }
        if let flag = keptFlags[table], isKept(row, in: table) {
            changed += try db.execute(
                "UPDATE \(name: table) SET \(name: flag) = 1 WHERE \(isSameRow) AND \(name: flag) IS NOT 1")
        }
        return changed > 0
    }

    /// Whether the user has flagged the row as one to keep.
    func isKept(_ row: StoredRow, in table: String) -> Bool { keptFlags[table].map { row[$0] } == .integer(1) }
}
