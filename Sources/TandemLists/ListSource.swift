import TandemDatabase
import TandemScreens
import TandemSync

/// What a ``LiveList`` shows, and where more of it comes from.
public struct ListSource: Sendable {
    /// A window's key, with its type erased.
    struct Key: Equatable {
        let value: any Hashable & Sendable

        static func == (first: Key, second: Key) -> Bool { AnyHashable(first.value) == AnyHashable(second.value) }
    }

    /// The window, and how paging stands, as of one moment.
    struct Snapshot: Equatable {
        var rows: [ListRow] = []
        var keys: [Key] = []
        var countBeforeAnchor = 0
        var hasEarlier = false
        var hasLaterStored = false
        var hasMorePages = false
        var isCatchingUp = false
        /// How many of the rows come before the place where the next page will go, if the window reaches that far.
        var countBeforeNextPage: Int?
    }

    let pager: Pager?
    let refresh: (@Sendable (_ force: Bool) async throws -> Void)?
    let observe: @Sendable (_ anchor: Key?) -> LiveQuery<Snapshot>

    /// Stored rows that `pager` refreshes, and adds to as the user scrolls. `row` runs off the main actor.
    public init<WindowKey, Row>(
        _ window: Window<WindowKey, Row>, pager: Pager, row: @escaping @Sendable (Row) -> ListRow
    ) {
        self.init(window, pager: pager, refresh: { try await pager.refresh(force: $0) }, row: row)
    }

    /// Stored rows with no further pages. `row` runs off the main actor.
    ///
    /// `refresh` is called with true when the user asks, and with false when it should fetch only what is stale.
    public init<WindowKey, Row>(
        _ window: Window<WindowKey, Row>, refresh: (@Sendable (_ force: Bool) async throws -> Void)? = nil,
        row: @escaping @Sendable (Row) -> ListRow
    ) {
        self.init(window, pager: nil, refresh: refresh, row: row)
    }

    private init<WindowKey, Row>(
        _ window: Window<WindowKey, Row>, pager: Pager?, refresh: (@Sendable (Bool) async throws -> Void)?,
        row: @escaping @Sendable (Row) -> ListRow
    ) {
        self.pager = pager
        self.refresh = refresh
        observe = { anchor in
            window.database.observe { db in
                let slice = try window.slice(around: anchor?.value as? WindowKey, in: db)
                var snapshot = Snapshot(
                    rows: slice.rows.map(row), keys: slice.keys.map { Key(value: $0) },
                    countBeforeAnchor: slice.countBeforeAnchor, hasEarlier: slice.hasEarlier,
                    hasLaterStored: slice.hasLater)
                guard let pass = try pager?.pass(in: db), pass.hasMore else { return snapshot }
                let reached = slice.keys.prefix { window.position?($0) ?? .min <= pass.frontier ?? .min }.count
                snapshot.hasMorePages = true
                snapshot.isCatchingUp = pass.isCatchingUp
                snapshot.countBeforeNextPage = reached == slice.keys.count && slice.hasLater ? nil : reached
                return snapshot
            }
        }
    }
}
