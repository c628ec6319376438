import TandemDatabase
import TandemEssentials

/// The rows of one synced table, whatever its record's type.
///
/// The app's columns always hold what views should show, so any query or index serves. While a row has edits, the
/// server's last known value is kept beside them, in `serverValues`.
final class RowStore: Sendable {
    struct Row: Decodable, Sendable {
        let rowNumber: Int64
        let id: String
        let serverID: String?
        let parentID: String?
        let isDeleted: Bool
        let serverValues: ColumnValues?
    }

    private struct Child: Sendable { weak var store: RowStore? }

    static let ownColumns: Set = ["rowNumber", "id", "serverID", "parentID", "isDeleted", "serverValues"]

    let name: String
    let parentStore: RowStore?
    let search: RowSearch
    let queue: OutboxTable
    private let childStores = Locked<[Child]>([])

    var parentName: String? { parentStore?.name }

    init(name: String, searchedColumns: [String], parent: RowStore?, queue: OutboxTable) {
        self.name = name
        self.queue = queue
        parentStore = parent
        search = RowSearch(table: name, columns: searchedColumns)
        parent?.childStores.withLock { $0.append(Child(store: self)) }
    }

    // MARK: Reading

    func rowName(_ id: String) -> RowName { RowName(table: name, id: id) }

    /// A row that was made here is also found by the ID that the server gave it.
    func row(_ id: String, in db: Connection) throws -> Row? {
        try rows(where: "id = \(id) OR serverID = \(id)", in: db).first
    }

    func parent(withID id: String?, in db: Connection) throws -> Row? {
        try id.flatMap { try parentStore?.row($0, in: db) }
    }

    func rows(where condition: SQL, in db: Connection) throws -> [Row] {
        try db.fetchAll(
            Row.self,
            "SELECT rowNumber, id, serverID, parentID, isDeleted, serverValues FROM \(name: name) WHERE \(condition)")
    }

    func address(of row: Row, in db: Connection) throws -> RowAddress {
        RowAddress(id: row.serverID ?? "", parentID: try parentAddress(of: row, in: db).id)
    }

    /// A row that came before its parent has the parent's server ID as its `parentID`.
    func parentAddress(of row: Row, in db: Connection) throws -> RowAddress {
        guard let parentStore, let parent = try parent(withID: row.parentID, in: db) else {
            return RowAddress(id: row.parentID ?? "", parentID: "")
        }
        return try parentStore.address(of: parent, in: db)
    }

    /// The app's columns, as views see them.
    func shownValues(of id: String, in db: Connection) throws -> ColumnValues {
        let values = try db.columnValues(ofFirstRow: "SELECT * FROM \(name: name) WHERE id = \(id)")
        return values.filter { !Self.ownColumns.contains($0.key) }
    }

    /// The row's edits, waiting or refused, oldest first.
    func edits(of id: String, in db: Connection) throws -> [PendingEdit] {
        try queue.rows(for: [rowName(id).creation, rowName(id).changes], in: db).map(PendingEdit.init)
    }

    private func forEachChild(of id: String, in db: Connection, _ body: (RowStore, Row) throws -> Void) throws {
        for store in childStores.withLock({ $0.compactMap(\.store) }) {
            for child in try store.rows(where: "parentID = \(id)", in: db) { try body(store, child) }
        }
    }

    // MARK: Showing

    /// Adds a row, and returns its number. The caller indexes it.
    func insert(id: String, serverID: String?, parentID: String?, values: ColumnValues, in db: Connection) throws
        -> Int64
    {
        let parent = try parent(withID: parentID, in: db)
        var values = values
        values["id"] = .text(id)
        values["serverID"] = serverID.map(StoredValue.text) ?? .null
        values["parentID"] = (parent?.id ?? parentID).map(StoredValue.text) ?? .null
        values["isDeleted"] = .integer(parent?.isDeleted == true ? 1 : 0)
        try db.insert(values: values, into: name)
        return db.lastInsertedRowID
    }

    /// Brings a row in line with its edits, and with the server's value if a new one is given.
    func show(_ id: String, serverValues: ColumnValues? = nil, in db: Connection) throws {
        guard let row = try row(id, in: db) else { return }
        let edits = try edits(of: row.id, in: db)
        let known = serverValues ?? row.serverValues
        let creation = edits.first { $0.edit.kind == .create }
        let updates = edits.filter { $0.edit.kind == .update && $0.isWaiting }
        var values = updates.reduce(known ?? creation?.edit.fields ?? [:]) { $0.overlaid(with: $1.edit.fields) }
        // A later version of the app may have dropped a column.
        values = values.only(try db.columnNames(of: name))

        let isParentDeleted = try parent(withID: row.parentID, in: db)?.isDeleted == true
        let isDeleted = isParentDeleted || edits.contains { $0.edit.kind == .delete && $0.isWaiting }
        values["isDeleted"] = .integer(isDeleted ? 1 : 0)
        values["serverValues"] = try edits.isEmpty ? .null : Self.stored(known)
        guard try db.update(name, with: values, where: "rowNumber = \(row.rowNumber)") > 0 else { return }
        try search.update(where: "rowNumber = \(row.rowNumber)", in: db)
        if isDeleted != row.isDeleted { try forEachChild(of: row.id, in: db) { try $0.show($1.id, in: db) } }
    }

    private static func stored(_ values: ColumnValues?) throws -> StoredValue {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return try values.map { .text(String(decoding: try encoder.encode($0), as: UTF8.self)) } ?? .null
    }

    // MARK: Settling

    /// Changes the edit that has this key, if it is still there.
    func amendEdit(of id: String, withKey key: String, in db: Connection, _ change: (inout RowEdit) -> Void) throws {
        for var pending in try edits(of: id, in: db) where pending.queued.idempotencyKey == key {
            change(&pending.edit)
            try pending.save(in: queue, db: db)
        }
    }

    /// Once an edit is settled, those made on top of it start from the server's value of its fields.
    func rebaseEdits(of id: String, on columns: some Sequence<String>, in db: Connection) throws {
        guard let settled = try row(id, in: db)?.serverValues?.only(columns) else { return }
        var unchanged = settled
        for var pending in try edits(of: id, in: db) where pending.isWaiting {
            let rebased = unchanged.only(pending.edit.fields.keys)
            pending.edit.original = pending.edit.original.overlaid(with: rebased)
            try pending.save(in: queue, db: db)
            for column in rebased.keys { unchanged[column] = nil }
        }
    }

    /// Gives a row that was made here its server ID. What a pull has stored under that ID becomes part of it.
    func acknowledgeCreation(
        of id: String, sent: ColumnValues, serverID: String, values: ColumnValues, in db: Connection
    ) throws {
        try queue.remove(thing: rowName(id).creation, in: db)
        let updates = try edits(of: id, in: db).filter { $0.edit.kind == .update }
        let wanted = updates.reduce(ColumnValues()) { $0.overlaid(with: $1.edit.fields) }
        if wanted.differing(from: values).isEmpty {
            try queue.remove(positions: updates.map(\.queued.position), in: db)
        }
        try db.execute("DELETE FROM \(name: name) WHERE id = \(serverID)")
        try db.execute("UPDATE \(name: name) SET serverID = \(serverID) WHERE id = \(id)")
        try queue.moveEdits(of: rowName(serverID).changes, to: rowName(id).changes, in: db)
        try forEachChild(of: serverID, in: db) { store, child in
            try db.execute("UPDATE \(name: store.name) SET parentID = \(id) WHERE id = \(child.id)")
            try store.show(child.id, in: db)
        }
        try show(id, serverValues: values, in: db)
        // The creation may have carried an edit that a later one has since replaced.
        try rebaseEdits(of: id, on: sent.keys.filter { sent[$0] == values[$0] }, in: db)
    }

    // MARK: Removing

    /// Removes a row with its edits and its children, as the user wants.
    func remove(_ id: String, in db: Connection) throws {
        try forEachChild(of: id, in: db) { try $0.remove($1.id, in: db) }
        try queue.remove(positions: edits(of: id, in: db).map(\.queued.position), in: db)
        try db.execute("DELETE FROM \(name: name) WHERE id = \(id)")
    }

    /// Removes a row that someone else has deleted. What the user wrote for it or its children stays, as refused.
    ///
    /// The row may only be out of reach for a while. It would come back under its server ID, so its edits go by that.
    func removeDeletedOnServer(_ row: Row, reason: String = deletedOnServer, in db: Connection) throws {
        if row.isDeleted { return try remove(row.id, in: db) }
        try forEachChild(of: row.id, in: db) {
            try $0.removeDeletedOnServer($1, reason: "What it belongs to was deleted on the server.", in: db)
        }
        for var pending in try edits(of: row.id, in: db) {
            if pending.edit.kind == .create { pending.edit.formerParentID = try parentAddress(of: row, in: db).id }
            try pending.save(in: queue, db: db)
            try queue.refuse(pending.queued, reason: reason, in: db)
            if pending.edit.kind == .delete { try queue.remove(positions: [pending.queued.position], in: db) }
        }
        try queue.moveEdits(of: rowName(row.id).changes, to: rowName(row.serverID ?? row.id).changes, in: db)
        try db.execute("DELETE FROM \(name: name) WHERE id = \(row.id)")
    }

    static let deletedOnServer = "It was deleted on the server."
}
