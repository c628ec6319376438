import TandemDatabase

/// The articles that have, or may have, a page or pictures to keep offline.
///
/// Triggers add an article when it arrives, is wanted again, or has its plan changed. A download takes out those that
/// are read or need nothing, so the next one costs no more in a large library than in a small one.
enum DownloadQueue {
    struct Entry: Sendable {
        let articleID: Int64
        let isStarred: Bool
        /// What it had come to when a download last gave it up for want of room.
        let leastSize: Int
        let plan: DownloadPlan?
    }

    private static let isWanted: SQL = "(readAt IS NULL OR isStarred)"
    private static let needsNothing: SQL = "NOT needsPage AND pageSize = 0 AND pictures = '[]'"

    @Sendable static func addAll(in db: Connection) throws {
        try db.execute("INSERT OR IGNORE INTO downloadQueue (articleID) SELECT id FROM articles WHERE \(isWanted)")
    }

    /// The IDs of the articles to have offline: the starred and then the unread, each kind from the newest.
    static func wanted(onlyFullTextFeeds: Bool, _ db: Connection) throws -> [Int64] {
        let ofFeeds: SQL = onlyFullTextFeeds ? "feedID IN (SELECT id FROM feeds WHERE fetchesFullText)" : "1"
        return try db.fetchAll(
            Int64.self,
            """
            SELECT id FROM downloadQueue CROSS JOIN articles ON id = articleID
            WHERE \(isWanted) AND \(ofFeeds) ORDER BY isStarred DESC, rank DESC
            """)
    }

    /// In the order of `ids`, less any that have gone.
    static func entries(for ids: [Int64], _ db: Connection) throws -> [Entry] {
        try ids.compactMap { id in
            let plan = try DownloadPlan.fetch(id, db)
            return try db.fetchOne(
                "SELECT isStarred, leastSize FROM downloadQueue JOIN articles ON id = articleID WHERE id = \(id)"
            ) { Entry(articleID: id, isStarred: $0.bool(0), leastSize: $0.int(1), plan: plan) }
        }
    }

    /// The pictures of the wanted articles, the most wanted first, less those of articles that are over `limit` bytes.
    static func pictures(fitting limit: Int, _ db: Connection) throws -> [String] {
        try db.fetchAll(
            String.self,
            """
            SELECT value FROM downloadQueue CROSS JOIN downloads USING (articleID)
                CROSS JOIN articles ON articles.id = articleID, json_each(pictures)
            WHERE isStarred OR (readAt IS NULL AND leastSize <= \(limit)) ORDER BY isStarred DESC, rank DESC
            """)
    }

    static func noteTooLarge(_ articleID: Int64, size: Int, in db: Connection) throws {
        try db.execute("UPDATE downloadQueue SET leastSize = \(size) WHERE articleID = \(articleID)")
    }

    /// Takes out the articles that are not wanted or need nothing, in short writes, and with no write if there are none.
    static func removeFinished(from database: Database) async throws {
        let finished: SQL = """
            SELECT id FROM downloadQueue CROSS JOIN articles ON id = downloadQueue.articleID
                LEFT JOIN downloads ON downloads.articleID = id
            WHERE (NOT \(isWanted) OR \(needsNothing))
            """
        let ids = try await database.read { try $0.fetchAll(Int64.self, finished) }
        let batchSize = 5000
        for start in stride(from: 0, to: ids.count, by: batchSize) {
            let batch = Array(ids.dropFirst(start).prefix(batchSize))
            try await database.writeGivingWay { db in
                try db.execute(
                    "DELETE FROM downloadQueue WHERE articleID IN (\(finished) AND downloadQueue.articleID IN \(set: batch))"
                )
            }
        }
    }
}
