import Foundation
import TandemDatabase

/// The numbers beside Today, Unread and Starred.
package struct Counts: Decodable, Equatable, Sendable {
    /// Unread articles since the day began.
    package let today: Int
    package let unread: Int
    package let starred: Int

    package static func fetch(dayStart: Date, _ db: Connection) throws -> Counts {
        try db.fetchOne(Counts.self, statement(dayStart: dayStart)) ?? Counts(today: 0, unread: 0, starred: 0)
    }

    static func statement(dayStart: Date) -> SQL {
        """
        SELECT
            (SELECT count(*) FROM articles INDEXED BY unreadByRank WHERE readAt IS NULL AND rank >= \(Rank.first(at: dayStart))) AS today,
            (SELECT unread FROM totals) AS unread,
            (SELECT count(*) FROM articles INDEXED BY starredByRank WHERE isStarred) AS starred
        """
    }
}
