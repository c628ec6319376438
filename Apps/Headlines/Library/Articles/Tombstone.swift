import TandemDatabase
import TandemEssentials

/// What is left of an article that is no longer stored: its identity, so that it does not come back as new.
enum Tombstone {
    /// The time of pruning of an article that was read, and then lost to damage. It may come back, as read.
    static let notPruned = Date(timeIntervalSince1970: 0)

    /// How long a tombstone stays once its article has left the feed.
    private static let life: TimeInterval = 180 * 86400

    static func add(forArticles ids: [Int64], now: Date, in db: Connection) throws {
        try db.execute(
            """
            INSERT INTO tombstones (feedID, prunedAt, remoteID, guidMark, linkMark, titleMark, dateMark, bodyMark)
            SELECT feedID, \(now), remoteID, guidMark, linkMark, titleMark, dateMark, bodyMark
            FROM articles WHERE id IN \(set: ids)
            """)
    }

    /// Follows a change to the article in its feed.
    static func update(_ id: Int64, to identity: Identity, in db: Connection) throws {
        try db.execute(
            """
            UPDATE tombstones SET guidMark = \(identity.guid), linkMark = \(identity.link),
                titleMark = \(identity.title), dateMark = \(identity.date), bodyMark = \(identity.body)
            WHERE id = \(id)
            """)
    }

    /// Removes a feed's old tombstones, but for those whose articles are still in it.
    static func removeExpired(of feedID: Int64, besides needed: [Int64], now: Date, in db: Connection) throws {
        try db.execute(
            "DELETE FROM tombstones WHERE feedID = \(feedID) AND prunedAt < \(now - life) AND id NOT IN \(set: needed)")
    }
}
