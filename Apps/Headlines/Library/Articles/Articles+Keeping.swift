import TandemDatabase
import TandemEssentials

extension Articles {
    /// The starred, unread and just read articles, for another device to keep.
    package struct Wanted: Sendable {
        /// The starred ones first, and each kind from the newest.
        package let articles: [(article: Article, feedID: Int64)]
        package let leftOutCount: Int
        /// Whether a download might find more of any.
        package let awaitsDownload: Bool
    }

    /// At most `limit` articles. If there are too many of both kinds, each gets half.
    ///
    /// Opening an article marks it as read, so the last few that were read are there too, to be finished later.
    package func wanted(limit: Int, now: Date) async throws -> Wanted {
        try await database.read { db in
            let starred = try db.fetchAll(Int64.self, "SELECT id FROM articles WHERE isStarred ORDER BY rank DESC")
            let unread = try db.fetchAll(
                Int64.self,
                "SELECT id FROM articles WHERE readAt IS NULL AND NOT isStarred AND mutedBy IS NULL ORDER BY rank DESC")
            let justRead = try db.fetchAll(
                Int64.self,
                """
                SELECT id FROM articles
                WHERE readAt > \(now - 2 * 86400) AND readAt != arrivedAt AND NOT isStarred AND +mutedBy IS NULL
                ORDER BY readAt DESC LIMIT 10
                """)
            let others = justRead + unread
            let roomForStarred = max(limit / 2, limit - others.count)
            let ids = Array((starred.prefix(roomForStarred) + others).prefix(limit))
            let articles = try db.fetchAll(
                """
                SELECT \(Article.columns), feedID FROM articles CROSS JOIN feeds ON feeds.id = feedID
                WHERE articles.id IN \(set: ids) ORDER BY isStarred DESC, rank DESC
                """
            ) { (article: Article($0), feedID: $0.int64(Article.columnCount)) }
            let downloaded = ids.filter { !justRead.contains($0) }
            let settledCount = try db.fetchOne(
                Int.self,
                """
                SELECT count(*) FROM downloads
                WHERE articleID IN \(set: downloaded) AND (NOT needsPage OR failures >= \(DownloadPlan.failureLimit))
                """)
            return Wanted(
                articles: articles, leftOutCount: starred.count + others.count - ids.count,
                awaitsDownload: settledCount != downloaded.count)
        }
    }
}
