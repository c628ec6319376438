import TandemDatabase
import TandemScreens
import TandemSync

/// What a ``LiveList`` shows when `ListRow` does not fit: rows of the app's own type, in an array of its State.
///
///     RowSource(tickets.window(), refresh: sync.refresh, into: \.tickets, row: TicketRow.init)
///
/// The array and the `ListState` always change together. The `ListState` then holds only the IDs of the rows.
@MainActor
public struct RowSource<State> {
    let source: ListSource
    let store: (ListSource.OwnRows?, inout State) -> Void

    /// Stored rows that `pager` refreshes, and adds to as the user scrolls. `row` runs off the main actor.
    public init<WindowKey, Stored, Row: Identifiable<String> & Equatable & Sendable>(
        _ window: Window<WindowKey, Stored>, pager: Pager, into path: WritableKeyPath<State, [Row]>,
        row: @escaping @Sendable (Stored) -> Row
    ) {
        self.init(window, pager: pager, refresh: { try await pager.refresh(force: $0) }, into: path, row: row)
    }

    /// Stored rows with no further pages. `row` runs off the main actor.
    ///
    /// `refresh` is called with true when the user asks, and with false when it should fetch only what is stale.
    public init<WindowKey, Stored, Row: Identifiable<String> & Equatable & Sendable>(
        _ window: Window<WindowKey, Stored>, refresh: (@Sendable (_ force: Bool) async throws -> Void)? = nil,
        into path: WritableKeyPath<State, [Row]>, row: @escaping @Sendable (Stored) -> Row
    ) {
        self.init(window, pager: nil, refresh: refresh, into: path, row: row)
    }

    private init<WindowKey, Stored, Row: Identifiable<String> & Equatable & Sendable>(
        _ window: Window<WindowKey, Stored>, pager: Pager?, refresh: ListSource.Refresh?,
        into path: WritableKeyPath<State, [Row]>, row: @escaping @Sendable (Stored) -> Row
    ) {
        source = ListSource(window, pager: pager, refresh: refresh) { stored in
            let rows = stored.map(row)
            return (rows.map { ListRow(id: $0.id, title: "") }, ListSource.OwnRows(array: rows))
        }
        store = { rows, state in state[keyPath: path] = rows?.array as? [Row] ?? [] }
    }
}
