/// Why a list has no further page.
public enum ListEnd: String, Codable, Sendable {
    /// The server has no more. Only this end lets a mirror sweep.
    case complete
    /// There may be more, but it cannot be had: a result cap was met, or the cursor stopped advancing.
    case capped
}

/// One reply of a paged API.
public struct Page<Item: Sendable>: Sendable {
    let items: [Item]
    let sentCount: Int
    let next: String?
    let end: ListEnd?

    /// Creates a page.
    ///
    /// - Parameters:
    ///   - items: The usable items, in the server's order.
    ///   - sentCount: How many the server sent, if some were dropped: the page is short only if this is.
    ///   - next: The token or key of the next page, if the server names one.
    ///   - end: Says that this page is the last. Without it, a short page or a missing token is the complete end.
    public init(_ items: [Item], sentCount: Int? = nil, next: String? = nil, end: ListEnd? = nil) {
        self.items = items
        self.sentCount = sentCount ?? items.count
        self.next = next
        self.end = end
    }

    /// What to return when the server refuses to go further. The list ends quietly, and nothing is swept.
    public static var capped: Page { Page([], end: .capped) }
}
