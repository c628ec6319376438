import TandemScreens

/// The rows that are on screen, so that the user's place can be kept when a list's window moves.
@MainActor
final class ListPlace {
    var visible: Set<ListRow.ID> = []
    private var top: ListRow.ID?

    /// The rows that have gone out at the top since the last call. Call it when a row has come into view.
    func takePassedRows(of list: ListState) -> [ListRow.ID] {
        let ids = list.rows.map(\.id)
        let start = top.flatMap(ids.firstIndex)
        let end = ids.firstIndex(where: visible.contains)
        top = end.map { ids[$0] }
        guard let start, let end, start < end else { return [] }
        return Array(ids[start..<end])
    }

    /// The row to put back at the top after rows came or went above it. At the very top, new rows are let in.
    func rowToKeep(from old: ListState, to new: ListState) -> ListRow.ID? {
        if !old.hasEarlier, let first = old.rows.first, visible.contains(first.id) { return nil }
        for (oldIndex, row) in old.rows.enumerated() where visible.contains(row.id) {
            guard let newIndex = new.rows.firstIndex(where: { $0.id == row.id }) else { continue }
            return newIndex == oldIndex ? nil : row.id
        }
        return nil
    }
}
