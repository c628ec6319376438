import TandemDatabase

/// A row's place in the order of a ``SyncedTable``'s window.
public struct RowPlace: Hashable, Sendable {
    let values: [StoredValue]
}

extension SyncedTable {
    /// One row, or nil if there is none or it has been deleted.
    public func row(_ id: String, in db: Connection) throws -> SyncedRow<Record>? {
        try fetch(where: "(id = \(id) OR serverID = \(id))", in: db).first?.row
    }

    /// The children of a row of the parent table, ordered by `columns` and then as they were stored.
    public func rows(under parentID: String, orderedBy columns: [SQL] = [], in db: Connection) throws
        -> [SyncedRow<Record>]
    {
        let id = try rows.parent(withID: parentID, in: db)?.id ?? parentID
        return try fetch(where: "parentID = \(id) ORDER BY \(SQL.list(columns + ["rowNumber"]))", in: db).map(\.row)
    }

    /// A live, bounded view of some rows, with the unsent ones among them.
    ///
    /// - Parameters:
    ///   - condition: A filter on the table's columns, such as `"state = \(wanted)"`.
    ///   - search: What the record's searched columns must match. Nil or an empty query lets every row through.
    ///   - columns: The order. They must never be NULL, and need an index in a large table. Ties are in stored order.
    ///   - descending: Reverses the whole order.
    public func window(
        where condition: SQL = "1", matching search: SearchQuery? = nil, orderedBy columns: [SQL] = [],
        descending: Bool = false
    ) -> Window<RowPlace, SyncedRow<Record>> {
        let order = columns + ["rowNumber"]
        return Window(in: sync.database) { keyset, db in
            var matches: SQL = "1"
            if let search, !search.isEmpty { matches = try rows.search.condition(for: search, in: db) }
            let range = keyset.clause(orderedBy: order, descending: descending) { $0.values }
            return try fetch(where: "(\(condition)) AND \(matches) AND \(range)", order: order, in: db)
        }
    }

    /// A repository that fetches one row whole, with its children, for a screen that shows it.
    ///
    /// It uses the `read` endpoint of this table, and `listChildren` of the tables under it. A row that the server
    /// has deleted is removed. `load` reads what the screen needs, given the row's ID.
    public func repository<Value>(
        freshness: Freshness = .alwaysStale, load: @escaping @Sendable (_ id: String, Connection) throws -> Value
    ) -> Repository<String, Value> {
        var repository = Repository(
            "synced " + rows.name, in: sync.database, freshness: freshness, now: sync.outbox.now,
            fetch: { (id: String) in try await link.fetchWhole(id, children: sync.links(under: rows.name)) },
            store: { _, steps, db in try steps.forEach { try $0(db) } }, load: load)
        repository.turn = sync.outbox.turn
        return repository
    }

    private func fetch(where clause: SQL, order: [SQL] = [], in db: Connection) throws
        -> [(key: RowPlace, row: SyncedRow<Record>)]
    {
        let identity: [SQL] = ["id", "serverID", "parentID", hasTroubledEdit]
        let found = try db.fetchAll(
            Record.self, withFirst: identity.count + order.count,
            "SELECT \(SQL.list(identity + order)), * FROM \(name: rows.name) WHERE NOT isDeleted AND \(clause)")
        let troubledIDs = found.filter { $0.first[3] == .integer(1) }.compactMap { $0.first[0].text }
        let edits = try mostPressingEdits(ofRows: troubledIDs, in: db)
        return found.map { first, value in
            let id = first[0].text ?? ""
            let state = edits[id]?.state ?? (first[3] == .integer(0) ? .waiting : .synced)
            let row = SyncedRow(
                id: id, serverID: first[1].text, parentID: first[2].text, value: value,
                state: state, problem: edits[id].flatMap { $0.refusal ?? $0.lastError })
            return (RowPlace(values: Array(first.dropFirst(identity.count))), row)
        }
    }

    /// NULL for a row with no edit, 0 if its edits only wait, and else 1. It spares reading most edits.
    private var hasTroubledEdit: SQL {
        let prefixes = rows.rowName("")
        return """
            CASE WHEN serverID IS NULL OR serverValues IS NOT NULL THEN (
                SELECT max(isUncertain OR refusal IS NOT NULL OR lastError IS NOT NULL)
                FROM tandemOutbox INDEXED BY tandemOutboxByThing
                WHERE outbox = \(rows.queue.name) AND thing IN (\(prefixes.creation) || id, \(prefixes.changes) || id)
            ) END
            """
    }

    private func mostPressingEdits(ofRows ids: [String], in db: Connection) throws -> [String: OutboxTable.Row] {
        guard !ids.isEmpty else { return [:] }
        let things = ids.map(rows.rowName).flatMap { [$0.creation, $0.changes] }
        let edits = try rows.queue.rows(for: things, in: db).map { (RowName(thing: $0.thing).id, $0) }
        return Dictionary(edits) { earlier, later in
            earlier.state == .waiting && later.state != .waiting ? later : earlier
        }
    }
}

extension StoredValue {
    fileprivate var text: String? { if case .text(let text) = self { text } else { nil } }
}
