import TandemDatabase
import TandemHTTP

extension TableLink {
    func deliver(_ entry: OutboxEntry<RowEdit>) async throws -> Delivery<RowEdit> {
        let id = RowName(thing: entry.thing).id
        guard let row = try await database.read({ try rows.row(id, in: $0) }) else {
            return Delivery(.refused(RowStore.deletedOnServer))
        }
        do {
            switch entry.edit.kind {
            case .create: return try await create(row, entry)
            case .update: return try await update(row, entry)
            case .delete: return try await delete(row)
            }
        } catch {
            try Task.checkCancellation()
            switch Verdict(on: error) {
            case .refused(let reason): return settling(entry.edit, of: row, as: .refused(reason))
            case .conflict: return settling(entry.edit, of: row, as: .refused(SyncFailure.reasonToShow(for: error)))
            case .acceptedButUnreadable, .tryLater: return Delivery(.failed(error, Reach(of: error)))
            }
        }
    }

    private func delete(_ row: RowStore.Row) async throws -> Delivery<RowEdit> {
        guard let delete = server.delete else { throw EditRefused("The server does not let these be deleted.") }
        do {
            try await delete(address(of: row))
        } catch let error as HTTPError where error.meansGone || error.followsAcceptedWrite {
            // It is gone either way.
        }
        return Delivery(.sent) { try rows.remove(row.id, in: $0) }
    }

    private func update(_ row: RowStore.Row, _ entry: OutboxEntry<RowEdit>) async throws -> Delivery<RowEdit> {
        let edit = entry.edit
        guard let update = server.update else { throw EditRefused("The server does not let these be changed.") }
        var known = row.serverValues ?? [:]
        if let settleClash = server.settleClash {
            if server.read != nil {
                guard let theirs = try await currentValues(of: row) else { return refusalOfGone(row) }
                known = theirs
            }
            if let delivery = try await settle(entry, of: row, against: known, by: settleClash) { return delivery }
        }
        let change = try await change(edit, of: row, known: known)
        let applied = known.overlaid(with: edit.fields)
        guard change.value != change.original else { return settling(edit, of: row, as: .sent, serverValues: known) }
        do {
            let reply = try await update(change)
            let replied = try await database.read { db in try reply.map { try values(of: $0.value, in: db) } }
            return settling(edit, of: row, as: .sent, serverValues: replied ?? applied)
        } catch let error as HTTPError where error.followsAcceptedWrite {
            return settling(edit, of: row, as: .sent, serverValues: applied)
        } catch let error as HTTPError where error.meansGone && server.read != nil {
            guard try await read(row) == nil else { throw error }
            return refusalOfGone(row)
        } catch let error as HTTPError where [409, 412].contains(error.response?.status) && server.read != nil {
            // The server checks versions, and ours is old.
            guard let theirs = try await currentValues(of: row), theirs != known else { throw error }
            return Delivery(.rewritten(edit)) { try rows.show(row.id, serverValues: theirs, in: $0) }
        } catch let error as HTTPError where error.response?.status == 500 {
            // The server is done with it, so it cannot land on top of an edit by which the user mends it.
            guard try await database.read({ try isReplaced(entry, of: row, in: $0) }) else { throw error }
            let current = server.read == nil ? nil : try await currentValues(of: row)
            let isOwn = current.map { edit.fields.differing(from: $0).isEmpty } == true
            return settling(edit, of: row, as: .dropped, serverValues: isOwn ? current : known)
        }
    }

    private func isReplaced(_ entry: OutboxEntry<RowEdit>, of row: RowStore.Row, in db: Connection) throws -> Bool {
        let later = try rows.edits(of: row.id, in: db).drop { $0.queued.idempotencyKey != entry.idempotencyKey }
        let columns = later.dropFirst().filter(\.isWaiting).flatMap(\.edit.fields.keys)
        return Set(entry.edit.fields.keys).isSubset(of: columns)
    }

    /// Nil if nobody else has changed the same fields.
    private func settle(
        _ entry: OutboxEntry<RowEdit>, of row: RowStore.Row, against theirs: ColumnValues,
        by settleClash: @Sendable (RowClash<Record>) throws -> Record
    ) async throws -> Delivery<RowEdit>? {
        let edit = entry.edit
        let unmet = edit.fields.differing(from: theirs)
        if unmet.isEmpty { return settling(edit, of: row, as: .sent, serverValues: theirs) }
        guard !theirs.only(unmet.keys).differing(from: edit.original).isEmpty else { return nil }
        let clash = try await database.read { db in
            RowClash(
                theirs: try record(of: row.id, with: theirs, in: db),
                mine: try record(of: row.id, with: theirs.overlaid(with: edit.fields), in: db),
                original: try record(of: row.id, with: theirs.overlaid(with: edit.original), in: db))
        }
        do {
            let wanted = try settleClash(clash)
            let fields = try await database.read { try values(of: wanted, in: $0) }.differing(from: theirs)
            // It is stored before it is sent, so that a lost reply does not get it settled twice.
            let settled = RowEdit(kind: .update, fields: fields, original: theirs.only(fields.keys))
            return Delivery(.rewritten(settled)) { try rows.show(row.id, serverValues: theirs, in: $0) }
        } catch let refusal as EditRefused {
            let refused = settling(edit, of: row, as: .refused(refusal.reason), serverValues: theirs)
            return Delivery(refused.outcome) { db in
                try rows.amendEdit(of: row.id, withKey: entry.idempotencyKey, in: db) { $0.hasClashed = true }
                try refused.store(db)
            }
        }
    }

    private func change(_ edit: RowEdit, of row: RowStore.Row, known: ColumnValues) async throws -> RowChange<Record> {
        let address = try await address(of: row)
        // A field counts as changed if it differs from what the user saw, or from what the server is known to have.
        let original = known.overlaid(with: edit.original.differing(from: edit.fields))
        return try await database.read { db in
            RowChange(
                address: address, value: try record(of: row.id, with: known.overlaid(with: edit.fields), in: db),
                original: try record(of: row.id, with: original, in: db), wasMadeHere: row.id != row.serverID)
        }
    }

    private func currentValues(of row: RowStore.Row) async throws -> ColumnValues? {
        guard let serverRow = try await read(row) else { return nil }
        return try await database.read { try values(of: serverRow.value, in: $0) }
    }

    private func refusalOfGone(_ row: RowStore.Row) -> Delivery<RowEdit> {
        Delivery(.refused(RowStore.deletedOnServer), store: removal(of: row.id))
    }

    private func settling(
        _ edit: RowEdit, of row: RowStore.Row, as outcome: Delivery<RowEdit>.Outcome, serverValues: ColumnValues? = nil
    ) -> Delivery<RowEdit> {
        Delivery(outcome) { db in
            try rows.show(row.id, serverValues: serverValues, in: db)
            try rows.rebaseEdits(of: row.id, on: edit.fields.keys, in: db)
        }
    }
}
