import TandemDatabase
import TandemEssentials

/// The numbers beside Today, Unread and Starred.
package struct Counts: Decodable, Equatable, Sendable {
    /// Unread articles since the day began.
    package let today: Int
    package let unread: Int
    package let starred: Int

    static func fetch(dayStart: Date, _ db: Connection) throws -> Counts {
        try db.fetchOne(Counts.self, statement(dayStart: dayStart)) ?? Counts(today: 0, unread: 0, starred: 0)
    }

    /// What to select for the count beside Unread.
    static let unreadTotal: SQL = "unread - (SELECT ifnull(sum(unread), 0) FROM feeds WHERE isQuiet) FROM totals"

    private static let unreadInFeed: SQL = "(SELECT count(*) FROM articles WHERE feedID = feeds.id AND readAt IS NULL)"

    /// Whether the stored counts, which triggers keep up, agree with the articles.
    @Sendable static func areRight(_ db: Connection) throws -> Bool {
        let query: SQL = """
            SELECT NOT EXISTS (SELECT 1 FROM feeds WHERE unread != \(unreadInFeed))
                AND (SELECT unread FROM totals) = (SELECT total(unread) FROM feeds)
            """
        return try db.fetchOne(Bool.self, query) ?? false
    }

    @Sendable static func recount(in db: Connection) throws {
        try db.execute("UPDATE feeds SET unread = \(unreadInFeed)")
        try db.execute("DELETE FROM totals")
        try db.execute("INSERT INTO totals SELECT total(unread) FROM feeds")
    }

    static func statement(dayStart: Date) -> SQL {
        """
        SELECT
            (SELECT count(*) FROM articles INDEXED BY unreadByRank WHERE readAt IS NULL AND rank >= \(Rank.first(at: dayStart))) AS today,
            (SELECT \(unreadTotal)) AS unread,
            (SELECT count(*) FROM articles INDEXED BY starredByRank WHERE isStarred) AS starred
        """
    }
}
