/// Where the user is in a list's window, and what follows from that: whether to move it, and whether to load a page.
struct Viewport {
    /// How near an end of the window, in rows, the user gets before it moves.
    private static let moveMargin = 20
    /// How near the place of the next page, in rows, the user gets before it is loaded.
    private static let pageMargin = 10
    /// How many pages one scroll may load, so that pages which never bring the user's place nearer do not go on for ever.
    private static let pagesPerScroll = 5

    private(set) var snapshot = ListSource.Snapshot()
    /// The key that the window is centred on, or nil at the top.
    private(set) var anchor: ListSource.Key?
    /// The row last brought into view.
    private var focus: (id: String, index: Int)?
    private var pagesAllowed = pagesPerScroll

    var hasScrolled: Bool { focus != nil }

    /// The ID of the anchor's row, or of its neighbour if that has gone.
    var anchorID: String? {
        anchor == nil ? nil : (snapshot.rows.dropFirst(snapshot.countBeforeAnchor).first ?? snapshot.rows.last)?.id
    }

    mutating func show(_ snapshot: ListSource.Snapshot) {
        self.snapshot = snapshot
        guard let focus else { return }
        let fallback = anchor == nil ? min(focus.index, snapshot.rows.count) : snapshot.countBeforeAnchor
        self.focus?.index = snapshot.rows.firstIndex { $0.id == focus.id } ?? fallback
    }

    /// Notes that a row came into view, and returns whether the window has to move.
    mutating func scroll(to id: String) -> Bool {
        guard let index = snapshot.rows.firstIndex(where: { $0.id == id }) else { return false }
        focus = (id, index)
        allowPages()
        let previous = anchor
        // A window that is on its way to a row nearby will cover this one too.
        let isOnItsWay = snapshot.keys.firstIndex { $0 == anchor }.map { abs($0 - index) < Self.moveMargin } ?? false
        if index < Self.moveMargin, !snapshot.hasEarlier {
            anchor = nil
        } else if !isOnItsWay, index < Self.moveMargin || (snapshot.hasLaterStored && rowsBelow < Self.moveMargin) {
            anchor = snapshot.keys[index]
        }
        return anchor != previous
    }

    /// Centres the window on the user if rows have been added beyond its end while they wait there.
    mutating func followFocus() -> Bool {
        guard let focus, snapshot.hasLaterStored, rowsBelow < Self.moveMargin,
            snapshot.keys.indices.contains(focus.index),
            anchor != snapshot.keys[focus.index]
        else { return false }
        anchor = snapshot.keys[focus.index]
        return true
    }

    mutating func allowPages() { pagesAllowed = Self.pagesPerScroll }

    /// Whether to load the next page now. After a refresh that page may lie above the user, among the stored rows.
    mutating func takeDemandForPage() -> Bool {
        guard snapshot.hasMorePages, let count = snapshot.countBeforeNextPage else { return false }
        let distance = count - 1 - (focus?.index ?? 0)
        guard distance < Self.pageMargin else { return false }
        if snapshot.isCatchingUp { return true }
        let isAtEnd = !snapshot.hasLaterStored && rowsBelow < Self.pageMargin
        guard pagesAllowed > 0, distance > -Self.pageMargin || isAtEnd else { return false }
        pagesAllowed -= 1
        return true
    }

    private var rowsBelow: Int { snapshot.rows.count - 1 - (focus?.index ?? 0) }
}
