import Foundation
import TandemHTTP

extension TableSimulation {
    /// The rows that the server has. What it throws, let pass: the simulation makes a 404, 422 or 500 of it.
    public struct Server: Sendable {
        /// A row, or with a ``parentID`` a child.
        public struct Row: Codable, Equatable, Sendable {
            /// No other row or child has it.
            public let id: Int
            /// The ID of its parent.
            public let parentID: Int?
            /// The text of each field.
            public internal(set) var texts: [String: String]
            /// When it last changed.
            public internal(set) var changedAt: Date

            var key: Note.RowKey? { texts.values.lazy.compactMap(Note.init).first?.row }
        }

        struct Status: Error { let code: Int }

        var now = Date(timeIntervalSince1970: 1_800_000_000)
        /// The device whose request is being answered.
        var device = 0
        var unacceptable: Set<Note> = []
        var failingForEver: Note?
        var creators: [Note.RowKey: Int] = [:]
        var parentKeys: [Note.RowKey: Note.RowKey] = [:]
        /// What each field has held, oldest first.
        private(set) var history: [Cell: [Note]] = [:]
        /// Who last deleted each row that has been deleted.
        private(set) var deleters: [Note.RowKey: Int] = [:]
        private(set) var stored: [Row] = []
        private var keysByID: [Int: Note.RowKey] = [:]

        // MARK: Reading

        /// The rows that are no children, newest first: all, or those changed since a date.
        public func rows(since: Date? = nil) -> [Row] { changed(since: since).filter { $0.parentID == nil }.reversed() }

        /// The children of every row, oldest first: all, or those changed since a date.
        public func children(since: Date? = nil) -> [Row] { changed(since: since).filter { $0.parentID != nil } }

        /// The children of one row, oldest first.
        public func children(of id: Int) throws -> [Row] {
            _ = try row(id)
            return stored.filter { $0.parentID == id }
        }

        /// One row or child.
        public func row(_ id: Int) throws -> Row { stored[try index(of: id)] }

        /// One page of `rows`, numbered from 1. However many were asked for, it has at most two.
        public func page(_ number: Int, of rows: [Row]) -> [Row] { Array(rows.dropFirst(2 * (number - 1)).prefix(2)) }

        // MARK: Writing

        /// Makes a row, or a child of `parentID`.
        public mutating func create(_ texts: [String: String], under parentID: Int? = nil) throws -> Row {
            let row = Row(id: keysByID.count + 1, parentID: parentID, texts: texts, changedAt: now)
            guard let key = row.key else { throw Breach(invariant: .nothingLost, finding: "A creation had no text.") }
            let isUnderOwnParent = parentKeys[key] == parentID.flatMap { keysByID[$0] }
            try Breach.check(.parentComesFirst, isUnderOwnParent, "row\(key) came under \(parentID ?? 0).")
            if let parentID { _ = try self.row(parentID) }
            try accept(texts)
            // A device cannot find what another has deleted, so only then may it come twice.
            let isFirst = !keysByID.values.contains(key)
            let wasDeletedByOther = !stored.contains { $0.key == key } && deleters[key] != device
            try Breach.check(.createdOnce, isFirst || wasDeletedByOther, "row\(key) was made again.")
            keysByID[row.id] = key
            stored.append(row)
            record(texts)
            return row
        }

        /// Changes the given fields of a row or a child.
        public mutating func update(_ id: Int, _ texts: [String: String]) throws -> Row {
            let index = try index(of: id)
            let changes = texts.filter { Note($0.value) != Note(stored[index].texts[$0.key] ?? "") }
            try accept(changes)
            for (field, text) in changes { try checkIsLatestOwnEdit(text, field: field) }
            stored[index].texts.merge(texts) { _, new in new }
            stored[index].changedAt = now
            record(changes)
            return stored[index]
        }

        /// Deletes a row and its children.
        public mutating func delete(_ id: Int) throws {
            _ = try row(id)
            for key in stored.filter({ $0.id == id || $0.parentID == id }).compactMap(\.key) { deleters[key] = device }
            stored.removeAll { $0.id == id || $0.parentID == id }
        }

        func wasEditedByBoth(_ key: Note.RowKey) -> Bool {
            history.contains { cell, notes in cell.row == key && notes.contains { $0.device != creators[key] } }
        }

        private func changed(since: Date?) -> [Row] { stored.filter { $0.changedAt > since ?? .distantPast } }

        private func index(of id: Int) throws -> Int {
            guard let index = stored.firstIndex(where: { $0.id == id }) else { throw Status(code: 404) }
            return index
        }

        private func accept(_ texts: [String: String]) throws {
            let notes = texts.values.compactMap(Note.init)
            if notes.contains(where: unacceptable.contains) { throw Status(code: 422) }
            if notes.contains(where: { $0 == failingForEver }) { throw Status(code: 500) }
        }

        private func checkIsLatestOwnEdit(_ text: String, field: String) throws {
            guard let note = Note(text) else {
                throw Breach(invariant: .onlyEditsAreSent, finding: "\(field) was emptied.")
            }
            let earlier = history[Cell(row: note.row, field: field)] ?? []
            let isOvertaken = earlier.contains { $0.device == device && $0.number > note.number }
            try Breach.check(.onlyEditsAreSent, note.device == device && !isOvertaken, "Device \(device) sent \(note).")
        }

        private mutating func record(_ texts: [String: String]) {
            for (field, text) in texts {
                if let note = Note(text) { history[Cell(row: note.row, field: field), default: []].append(note) }
            }
        }
    }
}
