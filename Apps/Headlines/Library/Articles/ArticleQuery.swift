import TandemDatabase
import TandemEssentials
import TandemSync

/// A selection of articles, in order of time. Each form reads an index in order, so a page costs the same at any depth.
package struct ArticleQuery: Equatable, Sendable {
    package enum Scope: Hashable, Sendable {
        case everything
        case feed(Int64)
        case folder(String)
    }

    package var scope: Scope
    package var isUnread: Bool
    package var isStarred: Bool
    /// Leaves out articles from before this time.
    package var since: Date?
    /// With `isUnread`, keeps the articles read since this time, so that a list does not shift under its reader.
    /// Those that arrived read were never in it.
    package var keepsReadSince: Date?
    package var search: SearchQuery?
    package var isOldestFirst = false
    /// Selects the articles that mute rules hide, in place of the others.
    package var isHidden = false
    /// Leaves out the feeds that the user keeps out of Unread.
    package var leavesOutQuietFeeds = false

    /// The list called Unread.
    package static var unread: ArticleQuery {
        var query = ArticleQuery(isUnread: true)
        query.leavesOutQuietFeeds = true
        return query
    }

    package init(
        _ scope: Scope = .everything, isUnread: Bool = false, isStarred: Bool = false, since: Date? = nil,
        search: SearchQuery? = nil
    ) {
        self.scope = scope
        self.isUnread = isUnread
        self.isStarred = isStarred
        self.since = since
        self.search = search
    }

    /// Up to `limit` articles whose ranks are in `ranks`, from the newest of them or from the oldest.
    func fetch(
        ranks: ClosedRange<Int64> = .min ... .max, newestFirst: Bool = true, limit: Int, _ db: Connection
    ) throws -> [Article] {
        let found = try db.fetchAll(page(ranks: ranks, newestFirst: newestFirst, limit: limit, db), read: Article.init)
        guard isUnread, let keepsReadSince else { return found }
        // A mark far beyond this was made by a clock that disagrees with today's.
        let horizon = keepsReadSince + 30 * 86400
        let isFound: SQL? = try search.map {
            """
            +articles.rank IN (
                SELECT rowid FROM search WHERE \(try SearchIndexer.index.matches($0, in: db))
                    AND rowid >= (SELECT min(+rank) FROM articles WHERE readAt >= \(keepsReadSince)))
            """
        }
        let justRead = try db.fetchAll(
            """
            SELECT \(Article.columns) FROM articles INDEXED BY articlesByReadTime CROSS JOIN feeds ON feeds.id = feedID
            WHERE readAt BETWEEN \(keepsReadSince) AND \(horizon) AND readAt != arrivedAt
                AND \(range(ranks, of: "articles.rank")) AND \(filter) AND \(isFound ?? "1")
            ORDER BY articles.rank \(Self.direction(newestFirst)) LIMIT \(limit)
            """, read: Article.init)
        return Array((found + justRead).sorted { ($0.rank > $1.rank) == newestFirst }.prefix(limit))
    }

    /// The rows on one side of a window's key, which is a rank.
    @Sendable func fetch(_ keyset: Keyset<Int64>, _ db: Connection) throws -> [Article] {
        guard keyset.direction == .backward, let key = keyset.key else {
            return try fetch(ranks: ranks(from: keyset.key), newestFirst: !isOldestFirst, limit: keyset.limit, db)
        }
        return try fetch(ranks: ranks(above: key), newestFirst: isOldestFirst, limit: keyset.limit, db)
    }

    /// The ranks from this one to the end of the list, or with nil all of them.
    func ranks(from rank: Int64?) -> ClosedRange<Int64> {
        isOldestFirst ? (rank ?? .min) ... .max : .min...(rank ?? .max)
    }

    func ranks(below rank: Int64) -> ClosedRange<Int64> { ranks(from: isOldestFirst ? rank + 1 : rank - 1) }

    func ranks(above rank: Int64) -> ClosedRange<Int64> { isOldestFirst ? .min...(rank - 1) : (rank + 1) ... .max }

    /// Whole feeds keep their counts, so only a part of them has to be counted.
    func unreadCount(_ db: Connection) throws -> Int {
        let isWholeFeeds = !isStarred && since == nil && search == nil
        guard isWholeFeeds else { return try unreadIDs(db).count }
        let ofEverything: SQL = leavesOutQuietFeeds ? Counts.unreadTotal : "unread FROM totals"
        let count: SQL = scope == .everything ? ofEverything : "sum(unread) FROM feeds WHERE \(scope.feedCondition)"
        return try db.fetchOne(Int?.self, "SELECT \(count)").flatMap(\.self) ?? 0
    }

    /// The IDs of all the unread articles that are selected.
    func unreadIDs(ranks: ClosedRange<Int64> = .min ... .max, _ db: Connection) throws -> [Int64] {
        var unread = self
        unread.isUnread = true
        return try db.fetchAll("SELECT articles.id \(unread.selection(ranks: ranks, db))") { $0.int64(0) }
    }

    /// The IDs are chosen first: a folder's page is sorted out of several feeds, and whole rows would slow that.
    func page(ranks: ClosedRange<Int64>, newestFirst: Bool, limit: Int, _ db: Connection) throws -> SQL {
        let direction = Self.direction(newestFirst)
        return """
            SELECT \(Article.columns)
            FROM (
                SELECT articles.id AS chosen \(try selection(ranks: ranks, db)) ORDER BY \(order) \(direction) LIMIT \(limit)
            ) CROSS JOIN articles ON articles.id = chosen CROSS JOIN feeds ON feeds.id = feedID
            ORDER BY articles.rank \(direction)
            """
    }

    private func selection(ranks: ClosedRange<Int64>, _ db: Connection) throws -> SQL {
        let conditions: SQL = "\(range(ranks, of: order)) AND \(filter)\(isUnread ? " AND readAt IS NULL" as SQL : "")"
        guard let search else { return "FROM articles INDEXED BY \(name: index) WHERE \(conditions)" }
        return """
            FROM search CROSS JOIN articles INDEXED BY articlesByRank ON articles.rank = search.rowid
            WHERE \(try SearchIndexer.index.matches(search, in: db)) AND \(conditions)
            """
    }

    private var index: String {
        if isHidden { return "articlesByMuteRule" }
        return switch (isStarred, isUnread, scope == .everything) {
        case (true, _, _): "starredByRank"
        case (_, true, true): "unreadByRank"
        case (_, true, false): "unreadByFeed"
        case (_, false, true): "articlesByRank"
        case (_, false, false): "articlesByFeed"
        }
    }

    private var order: SQL { search == nil ? "articles.rank" : "search.rowid" }

    private var filter: SQL {
        // A star that was given on another device brings a muted article into Starred.
        let shown: SQL = isStarred ? "isStarred" : "mutedBy IS NULL"
        let base: SQL = isHidden ? "mutedBy NOTNULL" : shown
        return switch scope {
        case .everything where leavesOutQuietFeeds: "\(base) AND +feedID NOT IN (SELECT id FROM feeds WHERE isQuiet)"
        case .everything: base
        case .feed(let id): "\(base) AND feedID = \(id)"
        case .folder(let name): "\(base) AND feedID IN (SELECT id FROM feeds WHERE folder = \(name) AND isSubscribed)"
        }
    }

    private func range(_ ranks: ClosedRange<Int64>, of column: SQL) -> SQL {
        "\(column) BETWEEN \(max(ranks.lowerBound, since.map(Rank.first) ?? .min)) AND \(ranks.upperBound)"
    }

    private static func direction(_ newestFirst: Bool) -> SQL { newestFirst ? "DESC" : "ASC" }
}
