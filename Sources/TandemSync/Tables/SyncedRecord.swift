import TandemDatabase

/// The fields of one row of a ``SyncedTable``: a property for each of the table's own columns.
///
/// The table gives each row its IDs, so a record has no property called `id`, `serverID`, `parentID`, `rowNumber`,
/// `isDeleted` or `serverValues`.
public protocol SyncedRecord: Codable, Equatable, Sendable {
    /// The name that was given to `Migration.syncedTable`.
    static var tableName: String { get }
    /// The columns whose text a search looks in.
    static var searchedColumns: [String] { get }
}

extension SyncedRecord {
    /// None.
    public static var searchedColumns: [String] { [] }

    /// The table's search index, for `Safeguards.derived`.
    public static var derivedTables: DerivedTables {
        let search = RowSearch(table: tableName, columns: searchedColumns)
        return search.index.derivedTables { try search.update(where: "1", in: $0) }
    }
}

/// A row as a view shows it: the server's last known value, with the waiting edits laid over it.
public struct SyncedRow<Record: SyncedRecord>: Equatable, Sendable, Identifiable {
    /// It never changes. For a row that came from the server, it is the server's ID.
    public let id: String
    /// Nil until the server has the row.
    public let serverID: String?
    /// The ``id`` of its parent, in a table of children.
    public let parentID: String?
    /// The fields.
    public let value: Record
    /// How its edits stand. One that needs the user counts before one that only waits.
    public let state: SyncState
    /// Why that edit was refused, or why its last attempt failed: fit to show.
    public let problem: String?
}

/// A synced table has no row with the ID that was given.
public struct NoSuchRow: Error, Equatable, Sendable, CustomStringConvertible {
    let table: String
    let id: String

    /// What was looked for.
    public var description: String { "“\(id)” is not among the \(table). It may have been deleted." }
}

extension Migration {
    /// Creates a ``SyncedTable``'s table and its search index, and the toolkit's tables that they need.
    ///
    /// `columns` defines a column for each property of the record, as in `CREATE TABLE`. The table also gets these,
    /// which queries and indexes may use:
    ///
    ///     rowNumber INTEGER PRIMARY KEY, id TEXT, serverID TEXT, parentID TEXT, isDeleted INTEGER
    ///
    /// Later steps may alter it like any other table, but rows are changed only through the ``SyncedTable``.
    public static func syncedTable(_ name: String, columns: String) -> Migration {
        let table = SQL.quoted(name)
        let creation = Migration(
            "syncedTable.\(name)",
            sql: """
                CREATE TABLE \(table) (
                    rowNumber INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, serverID TEXT UNIQUE, parentID TEXT,
                    isDeleted INTEGER NOT NULL DEFAULT 0, serverValues TEXT, \(columns)
                );
                CREATE INDEX \(SQL.quoted(name + "ByParent")) ON \(table) (parentID) WHERE parentID IS NOT NULL;
                \(RowSearch(table: name, columns: []).index.schema)
                CREATE TRIGGER \(SQL.quoted(name + "Forget")) AFTER DELETE ON \(table) BEGIN
                    DELETE FROM \(SQL.quoted(name + "Search")) WHERE rowid = old.rowNumber;
                END;
                """)
        return [.tandemLists, .tandemRepositories, .outbox, .pullStates].reduce(creation) { $0.followed(by: $1) }
    }
}

/// The search index of a synced table.
struct RowSearch: Sendable {
    let table: String
    let columns: [String]

    var index: SearchIndex { SearchIndex(table + "Search") }

    func update(where condition: SQL, in db: Connection) throws {
        guard !columns.isEmpty else { return }
        let names = SQL.list(columns.map { "\(name: table).\(name: $0)" })
        let texts = try db.fetchAll("SELECT rowNumber, \(names) FROM \(name: table) WHERE \(condition)") { row in
            (id: row.int64(0), text: (1...columns.count).map(row.string).joined(separator: " "))
        }
        try index.store(SearchIndex.entries(texts), in: db)
    }

    func condition(for query: SearchQuery, in db: Connection) throws -> SQL {
        "rowNumber IN (SELECT rowid FROM \(name: table + "Search") WHERE \(try index.matches(query, in: db)))"
    }
}
