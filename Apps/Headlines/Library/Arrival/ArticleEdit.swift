import Foundation
import HeadlinesMarkup
import TandemDatabase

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
        let rank = try storeIdentity(in: db)
        if let kept {
            let stored = Document(html: kept.html, base: kept.base.flatMap(URL.init))
            if let html = Revision(from: stored, to: arrival.document).html(forEdit: arrival.html) {
                try storeContent(html: html, image: kept.image ?? arrival.image, in: db)
            } else {
                try storeOnlyCorrectedTitle(of: kept, in: db)
            }
        } else {
            try storeContent(html: arrival.html, image: arrival.image, in: db)
        }
        try SearchIndexer.enqueue(rank: rank, in: db)
    }

    /// Stores what the article is recognised by, and returns its rank.
    private func storeIdentity(in db: Connection) throws -> Int64 {
        let identity = arrival.identity
        let ranks = try db.fetchAll(
            """
            UPDATE articles SET guidMark = \(identity.guid), linkMark = \(identity.link), titleMark = \(identity.title),
                dateMark = \(identity.date), bodyMark = \(identity.body), version = \(arrival.version),
                url = \(arrival.url), story = iif(story IS NULL, NULL, nullif(\(identity.link), 0)),
                published = coalesce(published, \(published))
            WHERE id = \(id) RETURNING rank
            """
        ) { $0.int64(0) }
        return ranks.first ?? 0
    }

    private func storeContent(html: String, image: String?, in db: Connection) throws {
        try db.execute(
            """
            UPDATE articles SET title = \(arrival.title), source = \(arrival.source), author = \(arrival.author),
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

    private func storeOnlyCorrectedTitle(of kept: Kept, in db: Connection) throws {
        // The link may have changed, and the stored text's pictures must not move with it.
        try db.execute("UPDATE bodies SET base = \(kept.base) WHERE articleID = \(id)")
        let title = Wording(kept.title)
        guard title.missing(from: Wording(arrival.title)).count * 2 <= title.count else { return }
        try db.execute("UPDATE articles SET title = \(arrival.title) WHERE id = \(id)")
    }
}
