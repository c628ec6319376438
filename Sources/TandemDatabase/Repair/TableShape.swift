/// What a table's records look like, by which they are told from garbage and from those of other tables.
struct TableShape {
    struct Column {
        enum Kind { case rowID, number, text, any }

        let name: String
        let kind: Kind
        var isRequired = false
        var isGenerated = false
    }

    let name: String
    var isKeyedByRowID = true
    /// In the order in which they are stored.
    let columns: [Column]
    /// Each count of columns that the table has had. A row that is older than a column lacks it.
    var widths: Set<Int>

    static let schema = TableShape(
        "sqlite_master", ["type": .text, "name": .text, "tbl_name": .text, "rootpage": .number, "sql": .text])
    static let lastRowIDs = TableShape("sqlite_sequence", ["name": .text, "seq": .number])
    static var migrations: TableShape {
        var shape = TableShape("tandemMigrations", ["name": .text])
        shape.isKeyedByRowID = false
        return shape
    }

    private init(_ name: String, _ kinds: KeyValuePairs<String, Column.Kind>) {
        self.name = name
        columns = kinds.map { Column(name: $0.key, kind: $0.value) }
        widths = [kinds.count]
    }

    init(of table: String, in db: Connection) throws {
        // For a table with no row IDs this gives the order of storage. For any other it gives nothing.
        let order = try db.fetchAll(String.self, "SELECT name FROM pragma_index_xinfo(\(table))")
        let hasOneKey = try db.primaryKey(of: table).count == 1
        // A generated column is stored only if `hidden` is 3.
        let declared = try db.fetchAll(
            #"SELECT name, upper(type), "notnull", pk, hidden FROM pragma_table_xinfo(\#(table)) WHERE hidden != 2"#
        ) { row in
            let isRowID = order.isEmpty && hasOneKey && row.bool(3) && row.string(1) == "INTEGER"
            let kind = isRowID ? .rowID : Self.kind(ofType: row.string(1))
            return Column(name: row.string(0), kind: kind, isRequired: row.bool(2), isGenerated: row.bool(4))
        }
        name = table
        isKeyedByRowID = order.isEmpty
        columns = order.isEmpty ? declared : order.compactMap { name in declared.first { $0.name == name } }
        widths = [columns.count]
    }

    /// Whether SQLite could have stored `record` in this table.
    func allows(_ record: Record) -> Bool {
        guard widths.contains(record.values.count), isKeyedByRowID == (record.rowID != nil) else { return false }
        return zip(columns, record.values).allSatisfy { column, value in
            switch (column.kind, value) {
            case (.rowID, _): value == .null
            case (_, .null): !column.isRequired
            case (.text, .integer), (.text, .real): false
            default: true
            }
        }
    }

    /// Whether each value also has its column's own type, which SQLite does not insist on.
    func matches(_ record: Record) -> Bool {
        allows(record)
            && zip(columns, record.values).allSatisfy { column, value in
                switch (column.kind, value) {
                case (.number, .text), (.number, .blob), (.text, .blob): false
                default: true
                }
            }
    }

    func row(from record: Record) -> StoredRow {
        let stored = zip(columns, record.values).filter { column, _ in !column.isGenerated }
        var row = StoredRow(columns: stored.map(\.0.name), values: stored.map(\.1))
        guard let rowID = record.rowID else { return row }
        if let index = stored.firstIndex(where: { column, _ in column.kind == .rowID }) {
            row.values[index] = .integer(rowID)
        } else {
            row.columns.append("rowid")
            row.values.append(.integer(rowID))
        }
        return row
    }

    /// By SQLite's rules of affinity.
    private static func kind(ofType type: String) -> Column.Kind {
        if type.contains("INT") { return .number }
        if ["CHAR", "CLOB", "TEXT"].contains(where: type.contains) { return .text }
        return ["REAL", "FLOA", "DOUB"].contains(where: type.contains) ? .number : .any
    }
}
