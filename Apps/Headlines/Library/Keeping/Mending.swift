import HeadlinesMarkup
import TandemDatabase
import TandemEssentials

/// Makes a working library of rescued rows, any of which may be missing.
struct Mending {
    /// What mending could not make good.
    struct Leftovers {
        /// How many articles are left with only their summary.
        let bareCount: Int
        /// Whether an account's feeds are there without the account.
        let lacksAccount: Bool

        init(in db: Connection) throws {
            let bare: SQL = "SELECT count(*) FROM bodies WHERE html LIKE \("%" + lostBodyComment)"
            let orphaned: SQL =
                "SELECT 1 FROM feeds WHERE kind = 'account' AND isSubscribed AND NOT EXISTS (SELECT 1 FROM account)"
            bareCount = try db.fetchOne(Int.self, bare) ?? 0
            lacksAccount = try db.fetchOne(Int.self, orphaned) != nil
        }
    }

    /// Ends the body that stands in for a lost one.
    private static let lostBodyComment = "<!--lost-->"

    let db: Connection

    func run() throws {
        try replaceLostFeeds()
        try registerAddresses()
        try replaceLostBodies()
        try keepReadMarksOfLostArticles()
        try resetGarbledPreferences()
        try db.execute("DELETE FROM downloads WHERE NOT json_valid(pictures)")
        try Muting.releaseArticlesOfLostRules(in: db)
        try db.execute("DELETE FROM tandemListItems WHERE item NOT IN (SELECT id FROM articles)")
        try fetchEverythingAgain()
    }

    /// A feed's addresses are stored apart from it, though with no scheme. The longest is least likely to be its site's.
    private func replaceLostFeeds() throws {
        try db.execute(
            """
            INSERT INTO feeds (id, url)
            SELECT feedID, iif(isPlain, 'http://', 'https://') || address
            FROM (
                SELECT feedID, address, max(length(address)),
                    EXISTS (SELECT 1 FROM articles WHERE feedID = known.feedID AND url LIKE 'http://%') AS isPlain
                FROM feedAddresses AS known WHERE feedID NOT IN (SELECT id FROM feeds) GROUP BY feedID
            )
            """)
        try db.execute(
            """
            INSERT INTO feeds (id, kind, url, isSubscribed, title)
            SELECT feedID, iif(count(remoteID) > 0, 'account', 'own'), '', 0, 'Unknown feed' FROM articles
            WHERE feedID NOT IN (SELECT id FROM feeds) GROUP BY feedID
            """)
    }

    private func registerAddresses() throws {
        let own = try db.fetchAll("SELECT id, url FROM feeds WHERE isSubscribed AND kind = 'own'") {
            (id: $0.int64(0), url: URL(address: $0.string(1)))
        }
        for case (let id, let url?) in own { try FeedAddress.register(url, for: id, in: db) }
    }

    private func replaceLostBodies() throws {
        let bare = try db.fetchAll("SELECT id, summary FROM articles WHERE id NOT IN (SELECT articleID FROM bodies)") {
            (id: $0.int64(0), summary: $0.string(1))
        }
        for article in bare {
            let html = HTMLText.escape(article.summary) + Self.lostBodyComment
            try db.execute("INSERT INTO bodies (articleID, isComplete, html) VALUES (\(article.id), 0, \(html))")
            try db.execute("DELETE FROM downloads WHERE articleID = \(article.id)")
        }
    }

    /// A snapshot has them as tombstones with negative IDs, which would clash with those of the next snapshot.
    private func keepReadMarksOfLostArticles() throws {
        try db.execute("DELETE FROM tombstones WHERE id < 0 AND -id IN (SELECT id FROM articles)")
        let highest = try db.fetchOne(Int64.self, "SELECT max(id) FROM tombstones WHERE id > 0") ?? 0
        try db.execute("UPDATE tombstones SET id = \(highest) - id WHERE id < 0")
    }

    private func resetGarbledPreferences() throws {
        do {
            try Preferences.fetch(db).validate()
        } catch {
            try db.execute("REPLACE INTO preferences (id, keepReadDays) VALUES (1, 0)")
        }
    }

    /// The next refresh then brings back every lost article, and every lost text, that its source still has.
    private func fetchEverythingAgain() throws {
        try db.execute("UPDATE feeds SET etag = NULL, lastModified = NULL, fingerprint = NULL")
        try db.execute("UPDATE health SET dueAt = NULL")
        try db.execute("UPDATE articles SET version = 0")
        try db.execute("UPDATE account SET lastItemID = 0")
        try db.execute("DELETE FROM tandemListPasses")
    }
}
