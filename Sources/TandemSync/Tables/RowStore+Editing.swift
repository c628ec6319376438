import Foundation
import TandemDatabase

// What the user does. Each step changes the queue, and then shows the row as the queue now has it.
extension RowStore {
    func requireRow(_ id: String, in db: Connection) throws -> Row {
        guard let row = try row(id, in: db), !row.isDeleted else { throw NoSuchRow(table: name, id: id) }
        return row
    }

    /// Returns the new row's ID.
    func create(_ values: ColumnValues, parentID: String?, in db: Connection) throws -> String {
        var prerequisite: String?
        if let parentName {
            guard let parent = try parent(withID: parentID, in: db), !parent.isDeleted else {
                throw NoSuchRow(table: parentName, id: parentID ?? "")
            }
            prerequisite = RowName(table: parentName, id: parent.id).creation
        }
        let id = "new-" + UUID().uuidString.suffix(12).lowercased()
        let number = try insert(id: id, serverID: nil, parentID: parentID, values: values, in: db)
        try search.update(where: "rowNumber = \(number)", in: db)
        let edit = RowEdit(kind: .create, fields: values, notBefore: try PullState.of(name, in: db).since)
        try queue.append(JSONEncoder().encode(edit), for: rowName(id).creation, after: prerequisite, in: db)
        return id
    }

    func update(_ row: Row, from old: ColumnValues, to new: ColumnValues, in db: Connection) throws {
        let fields = new.differing(from: old)
        guard !fields.isEmpty else { return }
        var edit = RowEdit(kind: .update, fields: fields, original: old.only(fields.keys))
        for var pending in try edits(of: row.id, in: db).reversed() where pending.hasNotArrived {
            if pending.edit.kind == .create {
                // The update is still queued, since a server may not take every field when it makes a row.
                pending.edit.fields = pending.edit.fields.overlaid(with: fields)
                try pending.save(in: queue, db: db)
                try queue.revive(pending.queued.position, in: db)
            } else if pending.edit.kind == .update, Set(pending.edit.fields.keys).isSubset(of: fields.keys) {
                if pending.isWaiting { edit.original = edit.original.overlaid(with: pending.edit.original) }
                try queue.remove(positions: [pending.queued.position], in: db)
            }
        }
        try enqueue(edit, for: row, shown: old, in: db)
    }

    func delete(_ row: Row, shown: ColumnValues, in db: Connection) throws {
        let edits = try edits(of: row.id, in: db)
        if let creation = edits.first(where: { $0.edit.kind == .create }), creation.hasNotArrived || !creation.isWaiting
        {
            return try remove(row.id, in: db)
        }
        try queue.remove(thing: rowName(row.id).changes, in: db)
        try enqueue(RowEdit(kind: .delete), for: row, shown: shown, in: db)
    }

    func retry(_ pending: PendingEdit, in db: Connection) throws {
        // Without its row it would only be refused again.
        guard !pending.isWaiting, try row(pending.name.id, in: db) != nil else { return }
        try queue.revive(pending.queued.position, in: db)
        try rebaseEdits(of: pending.name.id, on: pending.edit.fields.keys, in: db)
        try show(pending.name.id, in: db)
    }

    func discard(_ pending: PendingEdit, in db: Connection) throws {
        if pending.edit.kind == .create { return try remove(pending.name.id, in: db) }
        try queue.remove(positions: [pending.queued.position], in: db)
        try rebaseEdits(of: pending.name.id, on: pending.edit.fields.keys, in: db)
        try show(pending.name.id, in: db)
    }

    private func enqueue(_ edit: RowEdit, for row: Row, shown: ColumnValues, in db: Connection) throws {
        let name = rowName(row.id)
        try queue.append(JSONEncoder().encode(edit), for: name.changes, after: name.creation, in: db)
        let known = row.serverID == nil ? nil : shown.overlaid(with: row.serverValues ?? [:])
        try show(row.id, serverValues: known, in: db)
    }
}

extension Connection {
    /// Renames a column of a synced table, in its waiting edits too. Call it from a migration.
    public func renameColumn(_ old: String, to new: String, ofSyncedTable table: String) throws {
        func renamed(_ values: ColumnValues) -> ColumnValues {
            var values = values
            values[new] = values.removeValue(forKey: old)
            return values
        }
        try execute("ALTER TABLE \(name: table) RENAME COLUMN \(name: old) TO \(name: new)")
        let queue = OutboxTable(name: TableSync.outboxName)
        let store = RowStore(name: table, searchedColumns: [], parent: nil, queue: queue)
        for var pending in try queue.rows(in: self).map(PendingEdit.init) where pending.name.table == table {
            pending.edit.fields = renamed(pending.edit.fields)
            pending.edit.original = renamed(pending.edit.original)
            try pending.save(in: queue, db: self)
        }
        for row in try store.rows(where: "serverValues IS NOT NULL", in: self) {
            try store.show(row.id, serverValues: row.serverValues.map(renamed), in: self)
        }
    }
}
