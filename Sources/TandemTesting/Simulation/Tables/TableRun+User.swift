import TandemSync

// What the simulated users do.
extension TableRun {
    func edit(on device: Int) async throws {
        let phone = phones[device]
        let index = Int.random(in: phone.tables.indices, using: &random)
        let table = phone.tables[index]
        let row = phone.rows(ofTable: index).randomElement(using: &random)
        if let row, table.canDelete, oneIn(8) {
            try await delete(row, from: table, on: device)
        } else if let row, table.canUpdate, !oneIn(3) {
            try await update(row, in: table, on: device)
        } else if index > 0, let parent = phone.rows(ofTable: 0).randomElement(using: &random) {
            try await create(in: table, under: parent, on: device)
        } else {
            try await create(in: phone.tables[0], under: nil, on: device)
        }
    }

    /// The user looks on the server, and sends again only what it lacks.
    func resolveUncertainEdits(on device: Int) async throws {
        var tried: Set<WaitingEdit.ID> = []
        let edits = phones[device].sync.edits
        while let edit = try await edits.current.first(where: { $0.state == .uncertain && !tried.contains($0.id) }) {
            tried.insert(edit.id)
            if server.stored.contains(where: { $0.key == edit.key }) || server.deleters[edit.key] != nil {
                try await discard(edit, on: device)
            } else {
                log("Device \(device) retries the \(edit.kind) of row\(edit.key)")
                try await phones[device].sync.retry(edit.id)
            }
            try await syncAll(device)
        }
    }

    func discard(_ edit: WaitingEdit, on device: Int) async throws {
        log("Device \(device) discards the \(edit.kind) of row\(edit.key)")
        witnesses[device].withdrawn.formUnion(edit.notes)
        if edit.kind == .create { witnesses[device].abandoned.insert(edit.key) }
        if edit.kind != .update { witnesses[device].deleted.remove(edit.key) }
        try await phones[device].sync.discard(edit.id)
        try await observe(device)
    }

    private func create(in table: SimulatedTable, under parent: SimulatedTable.Row?, on device: Int) async throws {
        let key = server.creators.count + 1
        server.creators[key] = device
        server.parentKeys[key] = parent?.key
        log("Device \(device) creates row\(key)\(parent.map { " under row\($0.key)" } ?? "")")
        var texts: [String: String] = [:]
        for field in table.fields { texts[field] = type(in: Cell(row: key, field: field), on: device) }
        try await table.insert(texts, parent?.id)
        try await checkShown(texts, in: table)
    }

    private func update(_ row: SimulatedTable.Row, in table: SimulatedTable, on device: Int) async throws {
        guard let field = table.fields.randomElement(using: &random) else { return }
        log("Device \(device) edits row\(row.key)")
        let text = type(in: Cell(row: row.key, field: field), on: device)
        try await table.update(row.id, field, text)
        try await checkShown([field: text], in: table)
    }

    private func delete(_ row: SimulatedTable.Row, from table: SimulatedTable, on device: Int) async throws {
        log("Device \(device) deletes row\(row.key)")
        if row.state == .uncertain {
            witnesses[device].abandoned.insert(row.key)
        } else {
            witnesses[device].deleted.insert(row.key)
            if row.mayHaveTwin { witnesses[device].deletedWithTwin.insert(row.key) }
        }
        try await table.delete(row.id)
        let isShown = try await table.currentRows().contains { $0.id == row.id }
        try Breach.check(.editStays, !isShown, "row\(row.key) is still shown.")
    }

    private func type(in cell: Cell, on device: Int) -> String {
        let note = Note(row: cell.row, device: device, number: steps.count)
        witnesses[device].lastEdits[cell] = note
        var fate = ""
        if oneIn(16) {
            server.unacceptable.insert(note)
            fate = ", which the server refuses"
        } else if server.failingForEver == nil, oneIn(12) {
            server.failingForEver = note
            fate = ", which the server fails for ever"
        }
        log("  \(cell.field) is \(note)\(fate)")
        return note.description
    }

    private func checkShown(_ texts: [String: String], in table: SimulatedTable) async throws {
        let isShown = try await table.currentRows().contains { row in texts.allSatisfy { row.texts[$0] == $1 } }
        try Breach.check(.editStays, isShown, "\(texts.values.sorted()) is not shown.")
    }
}
