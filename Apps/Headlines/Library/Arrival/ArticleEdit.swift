import HeadlinesMarkup
import TandemDatabase
import TandemEssentials

/// Stores a publisher's edit to an article. One that is starred or downloaded loses no text or picture by it.
struct ArticleEdit {
    /// An article that the user keeps, as it was before the edit.
    private struct Kept: Decodable {
        let title: String
        let image: String?
        let html: String
        /// What its relative addresses are relative to.
        let base: String?
    }

    let id: Int64
    let arrival: Arrival
    /// The article's date, unless it is not to be believed.
    let published: Date?

    func store(in db: Connection) throws {
        let kept = try db.fetchOne(
            Kept.self,
            """
            SELECT title, image, html, coalesce(base, url) AS base FROM articles JOIN bodies ON articleID = id
            WHERE id = \(id) AND (isStarred OR id IN (SELECT articleID FROM downloads))
            """)
        try storeIdentity(in: db)
        if kept == nil { try Attachments.remove(of: id, in: db) }
        try Attachments.store(arrival.attachments, of: id, in: db)
        if let kept {
            try revise(kept, in: db)
        } else {
            try storeContent(html: arrival.html, title: arrival.title, image: arrival.image, in: db)
        }
    }

    /// Stores what the article is recognised by.
    private func storeIdentity(in db: Connection) throws {
        let identity = arrival.identity
        try db.execute(
            """
            UPDATE articles SET guidMark = \(identity.guid), linkMark = \(identity.link), titleMark = \(identity.title),
                dateMark = \(identity.date), bodyMark = \(identity.body), version = \(arrival.version),
                url = coalesce(\(arrival.url), url), story = iif(story IS NULL, NULL, nullif(\(identity.link), 0)),
                published = coalesce(published, \(published))
            WHERE id = \(id)
            """)
    }

    private func storeContent(html: String, title: String, image: String?, in db: Connection) throws {
        try db.execute(
            """
            UPDATE articles SET title = \(title), source = \(arrival.source), author = \(arrival.author),
                summary = \(arrival.summary), image = \(image), categories = \(arrival.categories)
            WHERE id = \(id)
            """)
        let changedCount = try db.execute(
            """
            UPDATE bodies SET isComplete = \(arrival.isComplete), base = \(arrival.base), html = \(html)
            WHERE articleID = \(id) AND html != \(html)
            """)
        if changedCount > 0 { try DownloadPlan.noteEdit(of: id, in: db) }
    }

    private func revise(_ kept: Kept, in db: Connection) throws {
        let stored = Document(html: kept.html, base: kept.base.flatMap(URL.init(address:)))
        let revision = Revision(from: stored, to: arrival.document)
        let oldTitle = Wording(kept.title)
        let isTitleCorrected = oldTitle.missing(from: Wording(arrival.title)).count * 2 <= oldTitle.count
        // Another title on a text that has lost something is likely that of an error page or a paywall.
        let title = isTitleCorrected || revision == .accepted ? arrival.title : kept.title
        if let html = revision.html(forEdit: arrival.html) {
            try storeContent(html: html, title: title, image: kept.image ?? arrival.image, in: db)
        } else {
            // The link may have changed, and the stored text's pictures must not move with it.
            try db.execute("UPDATE bodies SET base = \(kept.base) WHERE articleID = \(id)")
            try db.execute("UPDATE articles SET title = \(title) WHERE id = \(id)")
        }
    }
}
