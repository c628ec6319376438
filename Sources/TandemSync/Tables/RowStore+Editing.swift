import TandemDatabase
import TandemEssentials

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

    /// `original` is the row as the user saw it, which is older than `shown` if a form has been open.
    func update(_ row: Row, from original: ColumnValues, to new: ColumnValues, shown: ColumnValues, in db: Connection)
        throws
    {
        let fields = new.differing(from: original)
        guard !fields.isEmpty else { return }
        var edit = RowEdit(kind: .update, fields: fields, original: original.only(fields.keys))
        for earlier in try edits(of: row.id, in: db).reversed() where earlier.hasNotArrived {
            switch earlier.edit.kind {
            case .create: try add(fields, toCreation: earlier, in: db)
            case .update where earlier.isWaiting: try absorb(earlier, into: &edit, in: db)
            case .update: try supersede(refused: earlier, by: fields, in: db)
            case .delete: break
            }
        }
        try enqueue(edit, for: row, shown: shown, in: db)
    }

    /// The update is still queued, since a server may not take every field when it makes a row.
    private func add(_ fields: ColumnValues, toCreation creation: PendingEdit, in db: Connection) throws {
        var creation = creation
        creation.edit.fields = creation.edit.fields.overlaid(with: fields)
        try creation.save(in: queue, db: db)
        try queue.revive(creation.queued.position, in: db)
    }

    private func absorb(_ earlier: PendingEdit, into edit: inout RowEdit, in db: Connection) throws {
        guard Set(earlier.edit.fields.keys).isSubset(of: edit.fields.keys) else { return }
        edit.original = edit.original.overlaid(with: earlier.edit.original)
        try queue.remove(positions: [earlier.queued.position], in: db)
    }

    /// After a clash the user edits someone else's text, so their own stays in the list until they discard it.
    private func supersede(refused: PendingEdit, by fields: ColumnValues, in db: Connection) throws {
        var refused = refused
        refused.edit.replacedColumns.formUnion(fields.keys)
        if refused.edit.replacedColumns.isSuperset(of: refused.edit.fields.keys), !refused.edit.hasClashed {
            try queue.remove(positions: [refused.queued.position], in: db)
        } else {
            try refused.save(in: queue, db: db)
        }
    }

    func delete(_ row: Row, shown: ColumnValues, in db: Connection) throws {
        let edits = try edits(of: row.id, in: db)
        if let creation = edits.first(where: { $0.edit.kind == .create }), creation.hasNotArrived || !creation.isWaiting
        {
            return try remove(row.id, in: db)
        }
        // Waiting updates move behind the deletion, and so are sent only if that is refused or discarded.
        let updates = edits.filter { $0.edit.kind == .update && $0.isWaiting }
        let deletions = edits.filter { $0.edit.kind == .delete }
        try queue.remove(positions: (updates + deletions).map(\.queued.position), in: db)
        try append(RowEdit(kind: .delete), for: row.id, in: db)
        for update in updates { try append(update.edit, for: row.id, in: db) }
        try show(row, withEditsOn: shown, in: db)
    }

    func retry(_ pending: PendingEdit, in db: Connection) throws {
        guard !pending.isWaiting else { return }
        let id = pending.name.id
        let row = try row(id, in: db) ?? restoreRow(of: pending, in: db)
        var retried = pending
        retried.edit = pending.edit.afresh
        try retried.save(in: queue, db: db)
        try queue.revive(pending.queued.position, in: db)
        if pending.edit.kind == .update { try moveBehindOthers(retried, in: db) }
        try show(row, withEditsOn: shownValues(of: id, in: db), in: db)
        try rebaseEdits(of: id, on: retried.edit.fields.keys, in: db)
    }

    /// Retrying is the user's latest word on those fields.
    private func moveBehindOthers(_ update: PendingEdit, in db: Connection) throws {
        let others = try edits(of: update.name.id, in: db)
        guard others.contains(where: { $0.isWaiting && $0.queued.position > update.queued.position }) else { return }
        try queue.remove(positions: [update.queued.position], in: db)
        try append(update.edit, for: update.name.id, in: db)
    }

    /// Puts back a new row that went with its parent, now that the server has the parent again.
    private func restoreRow(of pending: PendingEdit, in db: Connection) throws -> Row {
        let id = pending.name.id
        guard let parentID = pending.edit.formerParentID, let parentName else { throw NoSuchRow(table: name, id: id) }
        guard try parent(withID: parentID, in: db) != nil else { throw NoSuchRow(table: parentName, id: parentID) }
        let values = pending.edit.fields.only(try db.columnNames(of: name))
        let number = try insert(id: id, serverID: nil, parentID: parentID, values: values, in: db)
        try search.update(where: "rowNumber = \(number)", in: db)
        return try requireRow(id, in: db)
    }

    func discard(_ pending: PendingEdit, in db: Connection) throws {
        if pending.edit.kind == .create { return try remove(pending.name.id, in: db) }
        try queue.remove(positions: [pending.queued.position], in: db)
        try rebaseEdits(of: pending.name.id, on: pending.edit.fields.keys, in: db)
        try show(pending.name.id, in: db)
    }

    private func enqueue(_ edit: RowEdit, for row: Row, shown: ColumnValues, in db: Connection) throws {
        try append(edit, for: row.id, in: db)
        try show(row, withEditsOn: shown, in: db)
    }

    private func append(_ edit: RowEdit, for id: String, in db: Connection) throws {
        try queue.append(JSONEncoder().encode(edit), for: rowName(id).changes, after: rowName(id).creation, in: db)
    }

    /// Until a row has edits, its columns are all that is kept of the server's value.
    private func show(_ row: Row, withEditsOn shown: ColumnValues, in db: Connection) throws {
        let known = row.serverID == nil ? nil : shown.overlaid(with: row.serverValues ?? [:])
        try show(row.id, serverValues: known, in: db)
    }
}

extension RowEdit {
    /// What a retry sends. It leaves out the fields that the user has changed since, unless they are all that it has.
    fileprivate var afresh: RowEdit {
        let untouched = fields.filter { !replacedColumns.contains($0.key) }
        let wanted = untouched.isEmpty ? fields : untouched
        return RowEdit(kind: kind, fields: wanted, original: original.only(wanted.keys), notBefore: notBefore)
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
