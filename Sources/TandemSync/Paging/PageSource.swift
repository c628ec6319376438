import TandemDatabase
import TandemHTTP

/// How an API hands out its pages.
///
/// `size` is how many items were asked for. A page with fewer is the last if it also has fewer than the pages before
/// it, since a server may have a lower limit of its own. So a short first page is followed by a second request, unless
/// it is too short to be a limit (under ten, and under a fifth of `size`) and a mirror would remove nothing. Give nil
/// if the server may send fewer in mid-list; only an empty page is then the last.
public struct PageSource<Item: Sendable>: Sendable {
    /// Fetches the page at a cursor, which is nil for the first.
    var fetch: @Sendable (String?) async throws -> Page<Item>
    let nextCursor: @Sendable (_ cursor: String?, Page<Item>) -> String?
    let isLast: @Sendable (Page<Item>) -> Bool
    /// Whether each page begins just where the last one ended, however the list has changed in between.
    var isSeamless = false
    var size: Int?
    /// Whether a first page that is too short to be a server's limit ends the list.
    var trustsTinyFirstPage = true
    var order: (key: @Sendable (Item) -> any SQLValue, isDescending: Bool)?

    /// Pages that are numbered from `first`.
    public static func numbered(
        from first: Int = 1, size: Int?, fetch: @escaping @Sendable (_ number: Int) async throws -> Page<Item>
    ) -> PageSource {
        counting(from: first, size: size, fetch: fetch) { _ in 1 }
    }

    /// Pages that skip `offset` items.
    public static func offset(
        size: Int?, fetch: @escaping @Sendable (_ offset: Int) async throws -> Page<Item>
    ) -> PageSource {
        counting(from: 0, size: size, fetch: fetch) { $0.sentCount }
    }

    /// Pages that follow the `key` of the last item so far, or else the page's own `next`. The first follows nil.
    public static func afterKey(
        size: Int?, key: @escaping @Sendable (Item) -> String,
        fetch: @escaping @Sendable (_ key: String?) async throws -> Page<Item>
    ) -> PageSource {
        PageSource(
            fetch: fetch, nextCursor: { _, page in page.next ?? page.items.last.map(key) },
            isLast: { $0.sentCount < size ?? 1 }, isSeamless: true, size: size)
    }

    /// Pages that each name the next by a token. A page with no token, or an empty one, is the last.
    public static func token(fetch: @escaping @Sendable (_ token: String?) async throws -> Page<Item>) -> PageSource {
        PageSource(fetch: fetch, nextCursor: { _, page in page.next }, isLast: { ($0.next ?? "").isEmpty })
    }

    /// Pages whose replies say where the list goes on, by a `Link` or a total count in their headers.
    ///
    ///     PageSource.following(http.pages(of: Tracker.listIssues(limit: 50)))
    public static func following(_ pages: HTTPPages<Item>) -> PageSource {
        token { cursor in
            let step = try await pages.fetch(cursor)
            return Page(step.items, next: step.next, end: step.isCapped ? .capped : nil)
        }
    }

    /// The same pages with each item changed, or dropped for nil. Call ``sorted(by:descending:)`` after this.
    public func compactMap<Other>(_ transform: @escaping @Sendable (Item) throws -> Other?) -> PageSource<Other> {
        PageSource<Other>(
            fetch: { cursor in
                let page = try await fetch(cursor)
                let items = try page.items.compactMap(transform)
                return Page(items, sentCount: page.sentCount, next: nextCursor(cursor, page), end: page.end)
            },
            nextCursor: { _, page in page.next },
            isLast: { isLast(Page([], sentCount: $0.sentCount, next: $0.next)) }, isSeamless: isSeamless, size: size)
    }

    /// Says that the server sorts by `key`, so that a mirror can drop a missing item as soon as a page spans its place.
    ///
    /// An item's key must never change, and the server must compare keys as SQLite does: text by its bytes.
    public func sorted(by key: @escaping @Sendable (Item) -> some SQLValue, descending: Bool = false) -> PageSource {
        var source = self
        source.order = ({ key($0) }, descending)
        return source
    }

    private static func counting(
        from first: Int, size: Int?, fetch: @escaping @Sendable (Int) async throws -> Page<Item>,
        step: @escaping @Sendable (Page<Item>) -> Int
    ) -> PageSource {
        let number: @Sendable (String?) -> Int = { $0.flatMap { Int($0) } ?? first }
        return PageSource(
            fetch: { try await fetch(number($0)) }, nextCursor: { String(number($0) + step($1)) },
            isLast: { $0.sentCount < size ?? 1 }, size: size)
    }
}
