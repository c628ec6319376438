import TandemScreens

/// The rows that are on screen, so that the user's place can be kept when a list's window moves.
@MainActor
final class ListPlace {
    var visible: Set<ListRow.ID> = []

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
