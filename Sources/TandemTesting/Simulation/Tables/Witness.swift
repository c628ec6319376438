import TandemHTTP
import TandemSync

/// What one device's user has done and seen, and whether what the device does next is fair to them.
struct Witness {
    let device: Int
    /// The user's last edit of each field.
    var lastEdits: [Cell: Note] = [:]
    /// The rows that the user has deleted.
    var deleted: Set<Note.RowKey> = []
    /// Those of them that only the user could tell from a copy that another device has edited.
    var deletedWithTwin: Set<Note.RowKey> = []
    /// The rows whose creation the user gave up, knowing that the server might have it, or sees twice.
    var abandoned: Set<Note.RowKey> = []
    /// The edits that the device has shown as refused, or that the user has discarded.
    var withdrawn: Set<Note> = []
    private var seen: [Int: [Note.RowKey: SimulatedTable.Row]] = [:]

    init(device: Int) { self.device = device }

    // MARK: What a list shows

    mutating func see(_ rows: [SimulatedTable.Row], inTable table: Int, server: TableSimulation.Server) throws {
        let shown = try Dictionary(rows.map { ($0.key, $0) }) { first, second in
            let isExcused = (first.mayHaveTwin || second.mayHaveTwin) && server.wasEditedByBoth(first.key)
            try Breach.check(.createdOnce, isExcused, "Device \(device) shows row\(first.key) twice.")
            abandoned.insert(first.key)
            return first
        }
        for key in deletedWithTwin where shown[key] != nil && server.wasEditedByBoth(key) {
            deleted.remove(key)
            abandoned.insert(key)
        }
        let earlier = seen.updateValue(shown, forKey: table) ?? [:]
        for (key, before) in earlier where !abandoned.contains(key) {
            guard let after = shown[key] else {
                try Breach.check(.editStays, mayBeGone(key, server), "row\(key) left device \(device).")
                continue
            }
            try Breach.check(.editStays, after.id == before.id || mayBeGone(key, server), "row\(key) changed its ID.")
            for field in before.texts.keys where before.texts[field] != after.texts[field] {
                try checkChange(in: Cell(row: key, field: field), from: before, to: after, server: server)
            }
        }
        for key in shown.keys where earlier[key] == nil && deleted.contains(key) {
            let mayBeMadeAgain = server.deleters[key] != nil && server.creators[key] != device
            try Breach.check(.editStays, mayBeMadeAgain, "row\(key) came back to device \(device).")
        }
    }

    private func checkChange(
        in cell: Cell, from before: SimulatedTable.Row, to after: SimulatedTable.Row, server: TableSimulation.Server
    ) throws {
        let old = Note(before.texts[cell.field] ?? "")
        let new = Note(after.texts[cell.field] ?? "")
        let history = server.history[cell] ?? []
        let isUsersNewEdit = new == lastEdits[cell] && new?.number ?? 0 > old?.number ?? 0
        let isLaterOnServer = history.drop { $0 != old }.contains { $0 == new }
        let isRollback = old.map(withdrawn.contains) == true
        let finding =
            "On device \(device), \(cell.field) went from \(old?.description ?? "") to \(new?.description ?? "")."
        try Breach.check(.editStays, isUsersNewEdit || isLaterOnServer || isRollback, finding)
    }

    private func mayBeGone(_ key: Note.RowKey, _ server: TableSimulation.Server) -> Bool {
        if deleted.contains(key) || abandoned.contains(key) || server.deleters[key] != nil { return true }
        return server.parentKeys[key].map { mayBeGone($0, server) } ?? false
    }

    // MARK: What is left in the end

    /// Checks the edits that a device still has once the network has been sound for long enough.
    func checkLeftovers(_ edits: [WaitingEdit], server: TableSimulation.Server) throws {
        let listed = Set(edits.flatMap(\.notes))
        for (cell, note) in lastEdits where !mayBeGone(cell.row, server) {
            let hasArrived = server.history[cell]?.contains(note) == true
            try Breach.check(.nothingLost, hasArrived || listed.contains(note), "\(note) is nowhere.")
        }
        for key in deleted where server.stored.contains(where: { $0.key == key }) && server.deleters[key] == nil {
            let isListed = edits.contains { $0.kind == .delete && $0.key == key }
            try Breach.check(.nothingLost, isListed, "row\(key) was never deleted.")
        }
        for edit in edits {
            if edit.state == .waiting {
                let finding = "Device \(device) still has the \(edit.kind) of row\(edit.key)."
                try Breach.check(.stuckEditBlocksNoOther, isHeldBack(edit, among: edits, server), finding)
            } else {
                let finding = "The \(edit.kind) of row\(edit.key) was refused: \(edit.lastError ?? "")"
                try Breach.check(.nothingLost, hasCauseForRefusal(edit, server), finding)
            }
        }
    }

    private func isHeldBack(_ edit: WaitingEdit, among edits: [WaitingEdit], _ server: TableSimulation.Server) -> Bool {
        edits.contains { other in
            let isStuck = other.notes.contains { $0 == server.failingForEver }
            let isUnsentCreation = other.kind == .create && other.id != edit.id
            if other.key == edit.key { return (isStuck && other.id <= edit.id) || isUnsentCreation }
            return isUnsentCreation && other.key == server.parentKeys[edit.key]
        }
    }

    private func hasCauseForRefusal(_ edit: WaitingEdit, _ server: TableSimulation.Server) -> Bool {
        let mayHaveClashed =
            edit.kind == .update
            && server.history.contains { cell, notes in
                cell.row == edit.key && edit.fields[cell.field] != nil && notes.contains { $0.device != device }
            }
        let isBad = edit.notes.contains { server.unacceptable.contains($0) || $0 == server.failingForEver }
        return isBad || mayHaveClashed || mayBeGone(edit.key, server)
    }
}

extension WaitingEdit {
    var notes: [Note] { Self.notes(in: fields) }
    var key: Note.RowKey { (notes + Self.notes(in: row)).first?.row ?? 0 }

    private static func notes(in values: [String: JSONValue]) -> [Note] {
        values.values.compactMap { if case .string(let text) = $0 { Note(text) } else { nil } }
    }
}
