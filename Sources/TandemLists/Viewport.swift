/// Where the user is in a list's window, and what follows from that: whether to move it, and whether to load a page.
struct Viewport {
    /// How many rows the window holds on each side of its anchor.
    static let halfSize = 60
    /// How many rows above the anchor a window that grows may hold, before it lets go of all but the usual number.
    private static let mostRowsAbove = 1000
    /// How far from the anchor, in rows, the user gets before the window moves. The window reaches 20 rows further.
    private static let reach = 40
    /// The same for a row that is opened, so that each step through a list brings one new row.
    private static let stepReach = 1
    /// How near the start of the list, in rows, counts as being at the top, where new arrivals appear.
    private static let topMargin = 20
    /// How near the place of the next page, in rows, the user gets before it is loaded.
    private static let pageMargin = 10
    /// How many pages one scroll may load, so that pages which never bring the user's place nearer do not go on for ever.
    private static let pagesPerScroll = 5

    /// Whether rows that have been scrolled past stay in the window.
    private let grows: Bool
    private(set) var rowsAbove = halfSize
    private(set) var snapshot = ListSource.Snapshot()
    /// The key that the window is centred on, or nil at the top.
    private(set) var anchor: ListSource.Key?
    /// The row last brought into view.
    private var focus: (id: String, index: Int)?
    private var pagesAllowed = pagesPerScroll

    init(grows: Bool) { self.grows = grows }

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
        guard index < Self.topMargin, !snapshot.hasEarlier else { return centreIfFar(on: index) }
        rowsAbove = Self.halfSize
        return anchor.take() != nil
    }

    /// Notes that a row was opened, and returns whether the window has to move. `key` finds a row that is outside it.
    mutating func reveal(_ id: String, at key: ListSource.Key?) -> Bool {
        allowPages()
        guard let index = snapshot.rows.firstIndex(where: { $0.id == id }) else {
            guard let key else { return false }
            focus = (id, 0)
            anchor = key
            rowsAbove = Self.halfSize
            return true
        }
        focus = (id, index)
        let isAtTop = index < Self.topMargin && !snapshot.hasEarlier
        return !isAtTop && centreIfFar(on: index, reach: Self.stepReach)
    }

    /// Returns whether the window has to move, because rows have come between the user and the anchor.
    mutating func followFocus() -> Bool {
        guard anchor != nil, let focus, snapshot.keys.indices.contains(focus.index) else { return false }
        return centreIfFar(on: focus.index)
    }

    private mutating func centreIfFar(on index: Int, reach: Int = reach) -> Bool {
        // The snapshot may still be that of an earlier anchor.
        let centre = anchor.map { snapshot.keys.firstIndex(of: $0) ?? snapshot.countBeforeAnchor } ?? 0
        guard abs(index - centre) >= reach else { return false }
        anchor = snapshot.keys[index]
        let keepsTopRow = grows && (Self.halfSize...Self.mostRowsAbove).contains(index)
        rowsAbove = keepsTopRow ? index : Self.halfSize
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
