import TandemDatabase
import TandemEssentials

/// The addresses of the starred articles' pictures, which are never evicted.
final class StarredPictures: Sendable {
    private struct Key: Hashable {
        let articleID: Int64
        let version: Int64
    }

    /// Those of articles with no plan yet, which are found only by reading the whole text.
    private let unplanned = Locked<[Key: [String]]>([:])

    @Sendable func addresses(_ db: Connection) throws -> Set<String> {
        let planned = try db.fetchAll(
            String.self,
            """
            SELECT value FROM articles CROSS JOIN downloads ON articleID = articles.id, json_each(pictures)
            WHERE isStarred
            """)
        let keys = try db.fetchAll(
            "SELECT id, version FROM articles WHERE isStarred AND id NOT IN (SELECT articleID FROM downloads)"
        ) { Key(articleID: $0.int64(0), version: $0.int64(1)) }
        let known = unplanned.withLock { $0 }
        var found: [Key: [String]] = [:]
        for key in keys { found[key] = try known[key] ?? FullArticle.fetch(id: key.articleID, db)?.pictures }
        unplanned.withLock { $0 = found }
        return Set(planned).union(found.values.joined())
    }
}
