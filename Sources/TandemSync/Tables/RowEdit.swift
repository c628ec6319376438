import TandemDatabase
import TandemEssentials
import TandemHTTP

/// An edit of a synced table, as the outbox stores it. It holds columns and not a record, so it outlives the app's types.
struct RowEdit: Codable, Sendable {
    let kind: WaitingEdit.Kind
    var fields = ColumnValues()
    /// What the fields of an update were when the user changed them.
    var original = ColumnValues()
    /// For a creation: a time on the server's clock before which it cannot have arrived.
    var notBefore: Date?
    /// For a creation: when an attempt last timed out, on which the server may still be working.
    var timedOutAt: Date?
    /// For a creation: whether the server said yes, in a reply that could not be read.
    var wasAccepted = false
    /// For a creation whose parent has gone from the server: the parent's ID there.
    var formerParentID: String?
    /// For a refused update: whether someone else had changed its fields.
    var hasClashed = false
    /// For a refused update: the fields that the user has changed again since.
    var replacedColumns: Set<String> = []
}

/// One row's name in the outbox. Its creation is a thing of its own, so that children wait for nothing else.
struct RowName: Equatable, Sendable {
    private static let creationPrefix = "new "

    let table: String
    let id: String

    var changes: String { "\(table)/\(id)" }
    var creation: String { Self.creationPrefix + changes }
}

extension RowName {
    init(thing: String) {
        let name = thing.hasPrefix(Self.creationPrefix) ? thing.dropFirst(Self.creationPrefix.count) : thing[...]
        table = String(name.prefix { $0 != "/" })
        id = String(name.dropFirst(table.count + 1))
    }
}

/// An edit beside its place in the queue.
struct PendingEdit: Sendable {
    let queued: OutboxTable.Row
    var edit: RowEdit

    init(_ queued: OutboxTable.Row) throws {
        self.queued = queued
        edit = try JSONDecoder().decode(RowEdit.self, from: queued.edit)
    }

    var name: RowName { RowName(thing: queued.thing) }
    var isWaiting: Bool { queued.refusal == nil }
    /// Whether the server cannot have applied it, now or later.
    var hasNotArrived: Bool {
        switch queued.state {
        case .waiting: !queued.wasAttempted
        case .refused: true
        case .uncertain, .synced: false
        }
    }

    func save(in table: OutboxTable, db: Connection) throws {
        try table.setEdit(JSONEncoder().encode(edit), at: queued.position, in: db)
    }
}

/// An edit of a synced table that the server does not have yet, or will not take.
public struct WaitingEdit: Equatable, Sendable, Identifiable {
    /// What an edit does to its row.
    public enum Kind: String, Codable, Sendable {
        /// Makes it.
        case create
        /// Changes some of its fields.
        case update
        /// Deletes it.
        case delete
    }

    /// What to retry or discard it by.
    public let id: Int64
    /// The table's name.
    public let table: String
    /// The row's ID.
    public let rowID: String
    /// The ID of the row's parent, in a table of children, while the row is here.
    public let parentID: String?
    /// What it does.
    public let kind: Kind
    /// The values that it sets, by column. They stay readable whatever becomes of the row.
    ///
    /// They are as SQLite has them: a Boolean is 0 or 1, a date is seconds since 1970, and an array is JSON text.
    public let fields: [String: JSONValue]
    /// The row's columns as they are now. It is empty if the row is gone.
    public let row: [String: JSONValue]
    /// Waiting, refused or uncertain.
    public let state: SyncState
    /// How often sending it has been tried.
    public let attempts: Int
    /// Why it was refused, or why the last attempt failed: fit to show.
    public let lastError: String?

    init(_ pending: PendingEdit, row: ColumnValues, parentID: String?) {
        self.parentID = parentID
        id = pending.queued.position
        table = pending.name.table
        rowID = pending.name.id
        kind = pending.edit.kind
        fields = pending.edit.fields.mapValues(JSONValue.init)
        self.row = row.mapValues(JSONValue.init)
        state = pending.queued.state
        attempts = pending.queued.attempts
        lastError = pending.queued.refusal ?? pending.queued.lastError
    }
}

extension JSONValue {
    fileprivate init(_ value: StoredValue) {
        switch value {
        case .null: self = .null
        case .integer(let integer): self = .integer(Int(clamping: integer))
        case .real(let number): self = .number(number)
        case .text(let text): self = .string(text)
        case .blob(let data): self = .string(data.base64EncodedString())
        }
    }
}

extension ColumnValues {
    func overlaid(with other: ColumnValues) -> ColumnValues { merging(other) { _, new in new } }

    func differing(from other: ColumnValues) -> ColumnValues { filter { other[$0.key] != $0.value } }

    func only(_ columns: some Sequence<String>) -> ColumnValues {
        let wanted = Set(columns)
        return filter { wanted.contains($0.key) }
    }
}
