import TandemDatabase
import TandemEssentials

/// Copies of the rows that one removal of feeds deletes, from which it is undone.
///
/// Each row is a JSON object, so that the copies need no tables of their own and outlive a migration.
struct RemovedFeeds {
    private static let tablesOfFeeds = ["feedAddresses", "tombstones"]
    private static let tablesOfArticles = ["bodies", "attachments", "playback", "downloads", "places", "purged"]

    let stepID: Int64
    let db: Connection

    /// Call it before the feed is removed.
    func keep(_ feedID: Int64) throws {
        let articles: SQL = "feedID = \(feedID) AND NOT isStarred"
        try copy("feeds", where: "id = \(feedID)", of: feedID)
        try copy("health", where: "subject = \(Health.Subject.feed(feedID).key)", of: feedID)
        try copy("articles", where: articles, of: feedID)
        for table in Self.tablesOfFeeds { try copy(table, where: "feedID = \(feedID)", of: feedID) }
        for table in Self.tablesOfArticles {
            try copy(table, where: "articleID IN (SELECT id FROM articles WHERE \(articles))", of: feedID)
        }
    }

    /// Brings the feeds back, and returns what to tell the user. One that was added again gets the articles it lacks.
    func restore(_ feedIDs: [Int64], edits: EditQueue) throws -> String {
        var feeds: [Subscription] = []
        for feedID in feedIDs {
            if let heir = try heir(of: feedID) {
                try giveArticles(of: feedID, to: heir)
            } else if let feed = try restore(feedID, edits: edits) {
                feeds.append(feed)
            }
        }
        try Muting.releaseArticlesOfLostRules(in: db)
        try Counts.recount(in: db)
        guard let first = feeds.first else { return "You follow that again already. Its older articles are back." }
        let passwords = feeds.contains { $0.user != nil } ? " Passwords are not kept, so give them again." : ""
        return "Brought back \(feeds.count == 1 ? first.title : feeds.count.counting("feed")).\(passwords)"
    }

    /// The subscription that has the removed feed's ID or address by now.
    private func heir(of feedID: Int64) throws -> Int64? {
        try db.fetchOne(
            Int64.self,
            """
            SELECT id FROM feeds WHERE isSubscribed AND (id = \(feedID) OR id IN (
                SELECT feedID FROM feedAddresses
                WHERE address IN (SELECT json_extract(fields, '$.address') \(copies(of: "feedAddresses", feedID)))))
            """)
    }

    private func giveArticles(of feedID: Int64, to heir: Int64) throws {
        let ofHeir: SQL = "FROM articles WHERE articles.feedID = \(heir)"
        try db.execute(
            """
            DELETE \(copies(of: "articles", feedID)) AND (
                json_extract(fields, '$.guidMark') IN (SELECT guidMark \(ofHeir) AND guidMark != 0)
                OR (json_extract(fields, '$.linkMark'), json_extract(fields, '$.titleMark'))
                    IN (SELECT linkMark, titleMark \(ofHeir)))
            """)
        try db.execute(
            """
            UPDATE removedRows SET fields = json_set(fields, '$.feedID', \(heir))
            WHERE rowid IN (SELECT rowid \(copies(of: "articles", feedID)))
            """)
        try restoreArticles(of: feedID)
    }

    private func restore(_ feedID: Int64, edits: EditQueue) throws -> Subscription? {
        try insert("feeds", of: feedID)
        // The feed's own row has stayed if it has starred articles, or is the account's.
        let hasRow = try db.execute(
            """
            UPDATE feeds SET isSubscribed = 1, goneAt = NULL, (folder, user) = (
                SELECT json_extract(fields, '$.folder'), json_extract(fields, '$.user') \(copies(of: "feeds", feedID)))
            WHERE id = \(feedID)
            """)
        guard hasRow > 0 else { return nil }
        for table in ["health"] + Self.tablesOfFeeds { try insert(table, of: feedID) }
        try restoreArticles(of: feedID)
        // The folder may be spelt in another letter case by now.
        try Subscription.setFolder(Subscription.fetch(id: feedID, db)?.folder, of: feedID, in: db)
        guard let feed = try Subscription.fetch(id: feedID, db) else { return nil }
        if feed.isSynced { try edits.takeBackRemoval(of: feed, in: db) }
        return feed
    }

    private func restoreArticles(of feedID: Int64) throws {
        try insert("articles", of: feedID)
        // These have lost their rank to an article that has come since.
        let displaced = try db.fetchAll(
            """
            SELECT rowid, json_extract(fields, '$.rank') \(copies(of: "articles", feedID))
                AND json_extract(fields, '$.id') NOT IN (SELECT id FROM articles)
            """
        ) { (copy: $0.int64(0), rank: $0.int64(1)) }
        var ranks = Rank.Allocator()
        for article in displaced {
            let rank = try ranks.next(at: Rank.date(of: article.rank), in: db)
            try db.execute(
                "UPDATE removedRows SET fields = json_set(fields, '$.rank', \(rank)) WHERE rowid = \(article.copy)")
            try insert("articles", of: feedID, where: "rowid = \(article.copy)")
        }
        for table in Self.tablesOfArticles {
            try insert(table, of: feedID, where: "json_extract(fields, '$.articleID') IN (SELECT id FROM articles)")
        }
    }

    private func copy(_ table: String, where condition: SQL, of feedID: Int64) throws {
        let pairs = Self.list(try columns(of: table).map { "\($0), \(name: $0)" })
        try db.execute(
            """
            INSERT INTO removedRows
            SELECT \(stepID), \(feedID), \(table), json_object(\(pairs)) FROM \(name: table) WHERE \(condition)
            """)
    }

    /// A row that is there already stays as it is.
    private func insert(_ table: String, of feedID: Int64, where condition: SQL = "1") throws {
        let copied = try db.fetchAll(
            String.self, "SELECT key FROM json_each((SELECT fields \(copies(of: table, feedID)) LIMIT 1))")
        let columns = try columns(of: table).filter(copied.contains)
        guard !columns.isEmpty else { return }
        try db.execute(
            """
            INSERT OR IGNORE INTO \(name: table) (\(Self.list(columns.map { "\(name: $0)" })))
            SELECT \(Self.list(columns.map { "json_extract(fields, \("$." + $0))" }))
            \(copies(of: table, feedID)) AND \(condition)
            """)
    }

    private func copies(of table: String, _ feedID: Int64) -> SQL {
        "FROM removedRows WHERE stepID = \(stepID) AND removedRows.feedID = \(feedID) AND origin = \(table)"
    }

    private func columns(of table: String) throws -> [String] {
        try db.fetchAll(String.self, "SELECT name FROM pragma_table_info(\(table))")
    }

    private static func list(_ pieces: [SQL]) -> SQL {
        pieces.dropFirst().reduce(pieces.first ?? "") { "\($0), \($1)" }
    }
}
