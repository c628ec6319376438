import TandemDatabase
import TandemEssentials

/// What identifies an item in the app's table: an integer or a string.
public typealias ItemID = SQLValue & Hashable & Codable

/// How a pager's items get into and out of the app's own table. Both happen in the page's transaction.
public struct PageStore<Item: Sendable, ID: ItemID>: Sendable {
    let save: @Sendable ([Item], Connection) throws -> [ID]
    let remove: @Sendable ([ID], Connection) throws -> Void
    /// The rows that a mirror must keep, whether or not the server has them.
    var spared: @Sendable (Connection) throws -> Set<ID> = { _ in [] }
    var turn = Turn()

    /// Creates a store of the app's own.
    ///
    /// - Parameters:
    ///   - save: Writes a page's items, leaving alone what the user owns, and returns their IDs in the same order. It
    ///     may leave out items that should not be listed.
    ///   - remove: Receives the IDs that a mirror has dropped and that are now in no list.
    public init(
        save: @escaping @Sendable ([Item], Connection) throws -> [ID],
        remove: @escaping @Sendable ([ID], Connection) throws -> Void = { _, _ in }
    ) {
        self.save = save
        self.remove = remove
    }
}

extension PageStore where Item: Encodable & Identifiable, ID == Item.ID {
    /// Upserts items into `table` by its column `id`. Columns that an item lacks are the user's, and keep their values.
    ///
    /// - Parameters:
    ///   - table: The app's table.
    ///   - keeping: A condition, such as `"isFavourite"`, for rows that stay in the table when they leave the list.
    ///   - then: Runs after a page that changed a row, for instance to update a search index.
    public static func upsert(
        into table: String, keeping: SQL = "0",
        then: @escaping @Sendable ([Item], Connection) throws -> Void = { _, _ in }
    ) -> PageStore {
        PageStore { items, db in
            if try db.upsert(items, into: table) > 0 { try then(items, db) }
            return items.map(\.id)
        } remove: { ids, db in
            try db.execute("DELETE FROM \(name: table) WHERE id IN \(try SQL.set(ids)) AND (\(keeping)) IS NOT TRUE")
        }
    }
}

extension SQL {
    /// The right side of `IN`, for IDs of either type.
    static func set(_ ids: [some ItemID]) throws -> SQL {
        "(SELECT value FROM json_each(\(String(decoding: try JSONEncoder().encode(ids), as: UTF8.self))))"
    }
}
