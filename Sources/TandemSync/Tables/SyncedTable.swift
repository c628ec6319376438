import TandemDatabase

/// A table that the user edits offline, kept in step with an ordinary REST server. ``TableSync`` makes one.
///
///     let ticket = try await tickets.insert(Ticket(title: "The door sticks"))
///     try await comments.insert(Comment(body: "Only when it rains."), under: ticket.id)
///     try await tickets.update(ticket.id) { $0.state = "closed" }
///
/// An edit shows at once, is on the disk when the call returns, and is sent later. Wherever a row's ID is asked for,
/// its server ID serves too.
public struct SyncedTable<Record: SyncedRecord>: Sendable {
    let sync: TableSync
    let link: TableLink<Record>

    var rows: RowStore { link.rows }

    /// Adds a row. In a table of children it needs the ID of its parent, which need not have been sent yet.
    ///
    /// - Throws: ``NoSuchRow`` if the parent is missing.
    @discardableResult
    public func insert(_ value: Record, under parentID: String? = nil) async throws -> SyncedRow<Record> {
        try await sync.database.write { try insert(value, under: parentID, in: $0) }
    }

    /// Changes a row. Only the fields that `change` alters are sent. A row that was refused is tried again.
    ///
    /// A form gives the value that it opened with as `original`, so that what a pull has changed since is a clash.
    ///
    /// - Throws: ``NoSuchRow``.
    @discardableResult
    public func update(_ id: String, from original: Record? = nil, _ change: @escaping @Sendable (inout Record) -> Void)
        async throws -> SyncedRow<Record>
    {
        try await sync.database.write { try update(id, from: original, in: $0, change) }
    }

    /// Deletes a row and its children. If it was never sent, the server hears nothing of them.
    ///
    /// - Throws: ``NoSuchRow``.
    public func delete(_ id: String) async throws { try await sync.database.write { try delete(id, in: $0) } }

    /// Adds a row, as part of a larger transaction.
    @discardableResult
    public func insert(_ value: Record, under parentID: String? = nil, in db: Connection) throws -> SyncedRow<Record> {
        let id = try rows.create(link.values(of: value, in: db), parentID: parentID, in: db)
        return try requireRow(id, in: db)
    }

    /// Changes a row, as part of a larger transaction.
    @discardableResult
    public func update(_ id: String, from original: Record? = nil, in db: Connection, _ change: (inout Record) -> Void)
        throws -> SyncedRow<Record>
    {
        let shown = try requireRow(id, in: db).value
        var new = original ?? shown
        change(&new)
        let shownValues = try link.values(of: shown, in: db)
        let originalValues = try original.map { try link.values(of: $0, in: db) } ?? shownValues
        try rows.update(
            rows.requireRow(id, in: db), from: originalValues, to: link.values(of: new, in: db), shown: shownValues,
            in: db)
        return try requireRow(id, in: db)
    }

    /// Deletes a row, as part of a larger transaction.
    public func delete(_ id: String, in db: Connection) throws {
        let shown = try link.values(of: requireRow(id, in: db).value, in: db)
        try rows.delete(rows.requireRow(id, in: db), shown: shown, in: db)
    }

    private func requireRow(_ id: String, in db: Connection) throws -> SyncedRow<Record> {
        guard let row = try row(id, in: db) else { throw NoSuchRow(table: rows.name, id: id) }
        return row
    }
}
