import TandemDatabase
import TandemEssentials

/// What has been worked out, and done, towards having one article offline. An article that has one counts as downloaded.
struct DownloadPlan: Codable, Sendable {
    /// After so many failures an article is left alone, until the user asks for it by itself.
    static let failureLimit = 3

    let articleID: Int64
    var needsPage: Bool
    var failures = 0
    /// The bytes of the saved page.
    var pageSize = 0
    var pictures: [String]

    init(_ article: FullArticle) {
        articleID = article.article.id
        needsPage = article.mayHaveMore
        pictures = article.pictures
    }

    static func fetch(_ id: Int64, _ db: Connection) throws -> DownloadPlan? {
        try db.fetchOne(DownloadPlan.self, "SELECT * FROM downloads WHERE articleID = \(id)")
    }

    static func totalPageSize(_ db: Connection) throws -> Int {
        try db.fetchOne(Int.self, "SELECT sum(pageSize) FROM downloads WHERE pageSize > 0") ?? 0
    }

    /// Records the plan, with the page's text if that has just been fetched. The article may have gone meanwhile.
    func save(page: String? = nil, in db: Connection) throws {
        guard try db.fetchOne(Int.self, "SELECT 1 FROM articles WHERE id = \(articleID)") != nil else { return }
        try db.upsert([self], into: "downloads", key: "articleID")
        guard let page else { return }
        try db.execute("UPDATE bodies SET page = \(page) WHERE articleID = \(articleID)")
    }

    /// Follows an edit to the feed's text. A saved page may then be out of date: it is revised by a text of about its
    /// length, and is otherwise fetched again.
    static func noteEdit(of id: Int64, in db: Connection) throws {
        guard try fetch(id, db) != nil else { return }
        let fullText = try db.fetchOne(
            String.self, "SELECT html FROM bodies WHERE articleID = \(id) AND length(html) > 0.7 * length(page)")
        if let fullText, let page = try FullArticle.fetch(id: id, db)?.page(revisedBy: fullText) {
            try db.execute("UPDATE bodies SET page = nullif(\(page), html) WHERE articleID = \(id)")
        }
        guard let article = try FullArticle.fetch(id: id, db) else { return }
        var plan = DownloadPlan(article)
        if let page = article.page {
            plan.needsPage = true
            plan.pageSize = page.utf8.count
        }
        try plan.save(in: db)
    }

    /// Has the pages fetched that earlier downloads of a feed's articles did without.
    static func wantPages(ofFeed feedID: Int64, in db: Connection) throws {
        try db.execute(
            """
            UPDATE downloads SET needsPage = 1
            WHERE pageSize = 0 AND articleID IN (SELECT id FROM articles WHERE feedID = \(feedID) AND url NOTNULL)
            """)
    }

    /// Drops saved pages of read articles, the longest read first, until `bytes` are freed. The feed's text stays.
    static func evictPages(freeing bytes: Int, in db: Connection) throws {
        var freed = 0
        let candidates = try db.fetchAll(
            """
            SELECT id, pageSize FROM downloads CROSS JOIN articles ON id = articleID
            WHERE pageSize > 0 AND readAt IS NOT NULL AND NOT isStarred ORDER BY readAt
            """
        ) { (id: $0.int64(0), size: $0.int(1)) }
        for candidate in candidates where freed < bytes {
            try db.execute("UPDATE bodies SET page = NULL WHERE articleID = \(candidate.id)")
            try db.execute("DELETE FROM downloads WHERE articleID = \(candidate.id)")
            freed += candidate.size
        }
    }
}

extension FullArticle {
    /// The addresses of its thumbnail and of the pictures in its body, other than those embedded there.
    var pictures: [String] {
        let inBody = document.images.filter { !$0.hasPrefix("data:") }
        return inBody + [article.image].compactMap { $0 }.filter { !inBody.contains($0) }
    }
}
