import TandemEssentials
import TandemHTTP

/// A row as the server has it.
public struct ServerRow<Record: SyncedRecord>: Equatable, Sendable {
    /// What the server knows it by.
    public let id: String
    /// What the server knows its parent by, in a table of children.
    public internal(set) var parentID: String?
    /// When it last changed, by the server's clock. Without this, every pull asks for the whole list.
    public let changedAt: Date?
    /// The fields.
    public let value: Record
    /// The key of the creation that made it, if it had a marker.
    var creationKey: String?

    /// Creates a row.
    public init(id: String, parentID: String? = nil, changedAt: Date? = nil, value: Record) {
        self.id = id
        self.parentID = parentID
        self.changedAt = changedAt
        self.value = value
    }

    /// Creates a row whose ID is a whole number.
    ///
    /// - Throws: `HTTPError` if the reply had none, which a generated client allows where a spec requires nothing.
    public init(number: Int?, parentID: String? = nil, changedAt: Date? = nil, value: Record) throws {
        guard let number else { throw HTTPError(.malformed("one of the \(Record.tableName) with no ID")) }
        self.init(id: String(number), parentID: parentID, changedAt: changedAt, value: value)
    }
}

/// Where a row is on the server.
public struct RowAddress: Equatable, Sendable {
    /// The server's ID of the row.
    public let id: String
    /// The server's ID of its parent. It is empty in a table with no parent.
    public let parentID: String

    /// The row's ID, where the server's IDs are whole numbers. It is 0 for any other.
    public var number: Int { Int(id) ?? 0 }
}

/// A row that the server is to make.
public struct RowCreation<Record: SyncedRecord>: Sendable {
    /// The fields.
    public let value: Record
    /// Its parent on the server. The ID is empty in a table with no parent.
    public let parent: RowAddress
    /// The same on every attempt at this creation, and on no other.
    public let key: String
}

/// Some fields of a row that the server is to change.
public struct RowChange<Record: SyncedRecord>: Sendable {
    /// The row.
    public let address: RowAddress
    /// The server's last known value with this change made, for an API that takes whole rows or versions.
    public internal(set) var value: Record
    var original: Record
    let wasMadeHere: Bool

    /// The new value of a field, or nil if this change leaves it alone: what a PATCH wants.
    public subscript<Value: Equatable>(field: KeyPath<Record, Value>) -> Value? {
        value[keyPath: field] == original[keyPath: field] ? nil : .some(value[keyPath: field])
    }
}

/// A change to a field that someone else has changed too.
public struct RowClash<Record: SyncedRecord>: Sendable {
    /// The server's value now.
    public let theirs: Record
    /// That value with the user's change made.
    public let mine: Record
    /// That value with the changed fields as the user found them.
    public let original: Record
}

/// What to do when a creation may or may not have arrived. It is never simply sent again.
public struct LostCreationRule<Record: SyncedRecord>: Sendable {
    enum Kind {
        case askUser
        case repeatKey
        case match(@Sendable (ServerRow<Record>, RowCreation<Record>) -> Bool)
        case find(@Sendable (RowCreation<Record>) async throws -> ServerRow<Record>?)
    }

    let kind: Kind
    var markedField: (WritableKeyPath<Record, String> & Sendable)?

    package var asksUser: Bool { if case .askUser = kind { true } else { false } }

    /// Leaves it uncertain until the user retries or discards it, or a pull brings a row with the same values.
    public static var askUser: Self { Self(kind: .askUser) }

    /// Sends it again under the same key, for a server that honours idempotency keys.
    public static var repeatKey: Self { Self(kind: .repeatKey) }

    /// Looks through the server's new rows for one that `isSame` accepts, and sends it again only if there is none.
    public static func match(_ isSame: @escaping @Sendable (Record, RowCreation<Record>) -> Bool) -> Self {
        Self(kind: .match { isSame($0.value, $1) })
    }

    /// Ends the text in `field` with an HTML comment that names the creation, and looks for that.
    ///
    /// It is for Markdown or HTML that the server keeps whole. The app never sees the comment, nor do readers there.
    public static func marker(in field: WritableKeyPath<Record, String> & Sendable) -> Self {
        Self(kind: .match { $0.creationKey == $1.key }, markedField: field)
    }

    /// Asks the server for it with `find`, and sends it again only if that returns nil.
    public static func find(_ find: @escaping @Sendable (RowCreation<Record>) async throws -> ServerRow<Record>?)
        -> Self
    {
        Self(kind: .find(find))
    }
}

/// The endpoints of a ``SyncedTable``. Leave out what the API lacks; an edit that needs it is refused.
public struct TableServer<Record: SyncedRecord>: Sendable {
    /// The pages of all rows or, given a date, of at least those changed since then.
    public var list: (@Sendable (_ since: Date?) -> PageSource<ServerRow<Record>>)?
    /// All the children of one parent.
    public var listChildren: (@Sendable (_ parent: RowAddress) async throws -> [ServerRow<Record>])?
    /// One row. A 404 or 410 means that it has been deleted.
    public var read: (@Sendable (RowAddress) async throws -> ServerRow<Record>)?
    /// Makes a row, and returns it with its ID.
    public var create: (@Sendable (RowCreation<Record>) async throws -> ServerRow<Record>)?
    /// Changes a row, and returns it if the reply has it.
    public var update: (@Sendable (RowChange<Record>) async throws -> ServerRow<Record>?)?
    /// Deletes a row. A 404 or 410 counts as success.
    public var delete: (@Sendable (RowAddress) async throws -> Void)?
    /// What to do when a creation's reply is lost.
    public var lostCreation = LostCreationRule<Record>.askUser
    /// Returns the value to send after a clash, or throws ``EditRefused`` to leave the choice to the user.
    ///
    /// With it, each change first reads its row. Without it, the last change to arrive wins.
    public var settleClash: (@Sendable (RowClash<Record>) throws -> Record)?

    /// A server with no endpoints yet.
    public init() {}
}
