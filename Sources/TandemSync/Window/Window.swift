import TandemDatabase

/// A live, bounded view of a list of any length, which can be moved both ways.
///
///     let newestFirst = Window(in: database, key: \Article.id) { keyset, db in
///         try db.fetchAll(Article.self, """
///             SELECT * FROM articles WHERE isUnread AND \(keyset.clause(orderedBy: "id", descending: true))
///             """)
///     }
///
/// Rows are found by key and never by offset, so with an index the cost is the same at any length and any depth.
public struct Window<Key: Hashable & Sendable, Row: Equatable & Sendable>: Sendable {
    /// The rows that are in view.
    public struct Slice: Equatable, Sendable {
        /// The rows, in order.
        public let rows: [Row]
        /// The key of each row: pass one as the anchor to move there.
        public let keys: [Key]
        /// How many of the rows come before the anchor.
        package let countBeforeAnchor: Int
        /// Whether the list has rows before these.
        public let hasEarlier: Bool
        /// Whether the list has stored rows after these.
        public let hasLater: Bool
    }

    package let database: Database
    /// Set if the keys are positions in a pager's list.
    package var position: (@Sendable (Key) -> Int64)?
    private let fetch: @Sendable (Keyset<Key>, Connection) throws -> [(key: Key, row: Row)]

    /// Creates a window on the rows that `fetch` returns, each with its place in the order.
    public init(
        in database: Database, fetch: @escaping @Sendable (Keyset<Key>, Connection) throws -> [(key: Key, row: Row)]
    ) {
        self.database = database
        self.fetch = fetch
    }

    /// Creates a window on the rows that `fetch` returns, whose place in the order is their `key`.
    public init(
        in database: Database, key: @escaping @Sendable (Row) -> Key,
        fetch: @escaping @Sendable (Keyset<Key>, Connection) throws -> [Row]
    ) {
        self.init(in: database) { keyset, db in try fetch(keyset, db).map { (key($0), $0) } }
    }

    /// At most `size` rows, now and after each change.
    ///
    /// With no anchor they are the first rows, new arrivals included. Otherwise up to half of them come before the
    /// anchor, whose own row need not exist any more.
    public func observe(around anchor: Key? = nil, size: Int = 120) -> LiveQuery<Slice> {
        database.observe { try slice(around: anchor, size: size, in: $0) }
    }

    /// The same rows, as part of a larger query.
    package func slice(around anchor: Key? = nil, size: Int = 120, in db: Connection) throws -> Slice {
        let size = min(max(size, 1), .max - 1)
        return try slice(around: anchor, size: size, mostBefore: size / 2, in: db)
    }

    package func slice(around anchor: Key?, size: Int, mostBefore: Int, in db: Connection) throws -> Slice {
        let backwards = anchor.map { Keyset(key: $0, direction: .backward, limit: mostBefore + 1) }
        let earlier = try backwards.map { try fetch($0, db) } ?? []
        let before = earlier.prefix(mostBefore)
        let later = try fetch(Keyset(key: anchor, limit: size - before.count + 1), db)
        let entries = before.reversed() + later.prefix(size - before.count)
        return Slice(
            rows: entries.map(\.row), keys: entries.map(\.key), countBeforeAnchor: before.count,
            hasEarlier: earlier.count > before.count, hasLater: before.count + later.count > size)
    }
}
