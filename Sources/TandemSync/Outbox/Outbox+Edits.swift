import TandemDatabase
import TandemEssentials
import TandemHTTP

/// How an edit, or a row with edits, stands with the server.
public enum SyncState: String, Codable, Sendable {
    /// The server has it.
    case synced
    /// It has yet to be sent.
    case waiting
    /// The server will not take it. It stays until it is retried or discarded.
    case refused
    /// It was sent, and whether the server applied it is not known.
    case uncertain
}

/// An edit that is still in an outbox.
public struct QueuedEdit: Equatable, Sendable, Identifiable {
    /// Rises with each edit that is queued, and is never used twice.
    public let id: Int64
    /// What the edit is about.
    public let thing: String
    /// The edit as it is stored, which is there even if this version of the app cannot read it.
    public let content: JSONValue
    /// Waiting, refused or uncertain.
    public let state: SyncState
    /// How often sending it has been tried.
    public let attempts: Int
    /// Why it was refused, or why the last attempt failed: fit to show.
    public let lastError: String?
}

extension Outbox {
    /// The waiting and refused edits, oldest first, live.
    public var edits: LiveQuery<[QueuedEdit]> {
        database.observe { db in
            try table.rows(in: db).map { row in
                QueuedEdit(
                    id: row.position, thing: row.thing,
                    content: (try? JSONDecoder().decode(JSONValue.self, from: row.edit)) ?? .null, state: row.state,
                    attempts: row.attempts, lastError: row.refusal ?? row.lastError)
            }
        }
    }

    /// Forgets one edit. If it is being sent, it may still arrive.
    public func discard(_ id: QueuedEdit.ID) async throws {
        try await database.write { try table.remove(positions: [id], in: $0) }
    }

    /// The same outbox, which reads a stored edit that lacks one of these keys as if it had the value given here.
    ///
    /// When you add a field to the edit's type, name it here: `Codable` ignores a property's default value.
    public func withDefaults(_ values: [String: JSONValue]) -> Outbox {
        var outbox = self
        outbox.defaults.merge(values) { _, new in new }
        return outbox
    }

    /// Nil if another version of the app stored an edit that this one cannot read.
    func entry(of row: OutboxTable.Row) -> OutboxEntry<Edit>? {
        guard let edit = try? decodeEdit(row.edit) else { return nil }
        return OutboxEntry(
            thing: row.thing, edit: edit, idempotencyKey: row.idempotencyKey, earlierAttempts: row.attempts,
            mayHaveArrived: row.wasAttempted)
    }

    private func decodeEdit(_ json: Data) throws -> Edit {
        do {
            return try JSONDecoder().decode(Edit.self, from: json)
        } catch DecodingError.keyNotFound(let key, let context) {
            let stored = try JSONDecoder().decode(JSONValue.self, from: json)
            let filled = defaults[key.stringValue].map { stored.setting($0, at: (context.codingPath + [key])[...]) }
            guard let filled, filled != stored else { throw DecodingError.keyNotFound(key, context) }
            return try decodeEdit(JSONEncoder().encode(filled))
        }
    }
}

extension OutboxTable.Row {
    var state: SyncState {
        if isUncertain { return .uncertain }
        return refusal == nil ? .waiting : .refused
    }
}

extension JSONValue {
    fileprivate func setting(_ value: JSONValue, at path: ArraySlice<any CodingKey>) -> JSONValue {
        guard let key = path.first else { return value }
        switch self {
        case .object(var properties):
            let inner = properties[key.stringValue] ?? .null
            properties[key.stringValue] = inner.setting(value, at: path.dropFirst())
            return .object(properties)
        case .array(var elements):
            guard let index = key.intValue, elements.indices.contains(index) else { return self }
            elements[index] = elements[index].setting(value, at: path.dropFirst())
            return .array(elements)
        default:
            return self
        }
    }
}
