import Foundation
import TandemDatabase

enum Retention {
    /// Removes the articles that are past the user's limits, leaving tombstones so that they do not come back.
    @discardableResult
    static func prune(now clock: Date, _ db: Connection) throws -> Int {
        let time = try LibraryTime.at(clock, in: db)
        let now = min(time.believed, clock)
        try History.forgetExpired(now: now, in: db)
        let preferences = try Preferences.fetch(db)
        var ids: [Int64] = []
        if preferences.keepReadDays > 0 {
            let limit = now - TimeInterval(preferences.keepReadDays) * 86400
            ids += try db.fetchAll(
                Int64.self, "SELECT id FROM articles WHERE readAt < \(limit) AND +mutedBy IS NULL AND NOT isStarred")
        }
        if preferences.keepUnreadDays > 0 {
            let limit = now - TimeInterval(preferences.keepUnreadDays) * 86400
            ids += try db.fetchAll(
                Int64.self,
                """
                SELECT id FROM articles
                WHERE (readAt IS NULL OR mutedBy IS NOT NULL) AND arrivedAt < \(limit) AND NOT isStarred
                """)
        }
        guard !ids.isEmpty else { return 0 }
        try Tombstone.add(forArticles: ids, now: time.believed, in: db)
        return try db.execute("DELETE FROM articles WHERE id IN \(set: ids)")
    }
}
