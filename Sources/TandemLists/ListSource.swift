import TandemDatabase
import TandemScreens
import TandemSync

/// What a ``LiveList`` shows, and where more of it comes from.
public struct ListSource: Sendable {
    /// The rows of an app's own type, with that type erased.
    struct OwnRows: Equatable {
        let array: any Equatable & Sendable

        static func == (first: OwnRows, second: OwnRows) -> Bool { first.equals(second.array) }

        private func equals<Rows: Equatable>(_ other: Rows) -> Bool { array as? Rows == other }
    }

    typealias Refresh = @Sendable (_ force: Bool) async throws -> Void

    /// A window's key, with its type erased.
    struct Key: Equatable {
        let value: any Hashable & Sendable

        static func == (first: Key, second: Key) -> Bool { AnyHashable(first.value) == AnyHashable(second.value) }
    }

    /// The window, and how paging stands, as of one moment.
    struct Snapshot: Equatable {
        var rows: [ListRow] = []
        var ownRows: OwnRows?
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
    let refresh: Refresh?
    let observe: @Sendable (_ anchor: Key?, _ rowsAbove: Int) -> LiveQuery<Snapshot>

    /// Stored rows that `pager` refreshes, and adds to as the user scrolls. `row` runs off the main actor.
    public init<WindowKey, Row>(
        _ window: Window<WindowKey, Row>, pager: Pager, row: @escaping @Sendable (Row) -> ListRow
    ) {
        self.init(window, pager: pager, refresh: { try await pager.refresh(force: $0) }) { ($0.map(row), nil) }
    }

    /// Stored rows with no further pages. `row` runs off the main actor.
    ///
    /// `refresh` is called with true when the user asks, and with false when it should fetch only what is stale.
    public init<WindowKey, Row>(
        _ window: Window<WindowKey, Row>, refresh: (@Sendable (_ force: Bool) async throws -> Void)? = nil,
        row: @escaping @Sendable (Row) -> ListRow
    ) {
        self.init(window, pager: nil, refresh: refresh) { ($0.map(row), nil) }
    }

    init<WindowKey, Row>(
        _ window: Window<WindowKey, Row>, pager: Pager?, refresh: Refresh?,
        present: @escaping @Sendable ([Row]) -> (rows: [ListRow], ownRows: OwnRows?)
    ) {
        self.pager = pager
        self.refresh = refresh
        observe = { anchor, rowsAbove in
            window.database.observe { db in
                let slice = try window.slice(
                    around: anchor?.value as? WindowKey, size: rowsAbove + Viewport.halfSize, mostBefore: rowsAbove,
                    in: db)
                let shown = present(slice.rows)
                var snapshot = Snapshot(
                    rows: shown.rows, ownRows: shown.ownRows, keys: slice.keys.map { Key(value: $0) },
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
