import HeadlinesSyncService
import TandemDatabase
import TandemEssentials

/// Brings the account's feeds in line with the server's, within one transaction. It leaves waiting edits alone.
struct FeedMerge {
    /// One of the account's feeds that the server did not list.
    struct Absent: Sendable {
        let id: Int64
        let remoteID: Int64?
        let isSubscribed: Bool
        /// Some of its items. If the server still has one, it has the feed.
        let sampleItemIDs: [Int64]
    }

    /// How long the articles of a feed that has left the server stay, in case it comes back.
    private static let grace: TimeInterval = 3 * 86400

    let db: Connection
    let edits: EditQueue

    // MARK: Feeds that the server lists

    func store(_ listed: [RemoteFeed]) throws {
        // Folders that differ only in letter case are one, spelt as the user's own feeds or else the first has it.
        let ownFolders = try db.fetchAll(String.self, "SELECT folder FROM feeds WHERE kind = 'own' AND folder NOTNULL")
        let names = ownFolders + listed.compactMap { $0.folder?.folderName }
        let spellings = Dictionary(names.map { ($0.lowercased(), $0) }) { first, _ in first }
        let listedIDs = listed.map(\.id)
        for feed in listed {
            let url = feed.url.flatMap { try? FeedAddress($0).url.absoluteString } ?? ""
            let folder = feed.folder?.folderName.flatMap { spellings[$0.lowercased()] }
            let id = try rowID(for: feed.id, at: url, listedIDs: listedIDs)
            try db.execute(
                """
                UPDATE feeds SET url = \(url), siteURL = \(feed.siteURL), goneAt = NULL, isSubscribed = 1,
                    title = iif(\(edits.isWaiting(.title)), title, \(feed.title)),
                    folder = iif(\(edits.isWaiting(.folder)), folder, \(folder))
                WHERE id = \(id) AND NOT \(edits.isWaiting(.subscription))
                """)
        }
    }

    /// A feed that is added again has new IDs, and takes over the old one's row, so that its stars are not doubled.
    private func rowID(for remoteID: Int64, at url: String, listedIDs: [Int64]) throws -> Int64 {
        if let known = try db.fetchOne(Int64.self, "SELECT id FROM feeds WHERE remoteID = \(remoteID)") { return known }
        let earlier = try db.fetchOne(
            Int64.self,
            """
            SELECT id FROM feeds
            WHERE kind = 'account' AND url = \(url) AND url != '' AND (remoteID IS NULL OR remoteID NOT IN \(set: listedIDs))
            """)
        guard let earlier else {
            try db.execute("INSERT INTO feeds (kind, remoteID, url) VALUES ('account', \(remoteID), \(url))")
            return db.lastInsertedRowID
        }
        try Self.setRemoteID(remoteID, of: earlier, in: db)
        return earlier
    }

    /// Records the ID that the server has given a feed that was added here.
    static func noteSubscription(of id: Int64, as added: RemoteFeed, in db: Connection) throws {
        let holder = try db.fetchOne(Int64.self, "SELECT id FROM feeds WHERE remoteID = \(added.id)")
        if holder == nil { try setRemoteID(added.id, of: id, in: db) }
        // If the account had it already, under another address, the next pull removes this row.
        try Health.makeDue(.account, in: db)
    }

    private static func setRemoteID(_ remoteID: Int64, of id: Int64, in db: Connection) throws {
        try db.execute("UPDATE feeds SET remoteID = \(remoteID) WHERE id = \(id)")
        try db.execute("INSERT OR IGNORE INTO purged SELECT id FROM articles WHERE feedID = \(id)")
    }

    static func hasUnsentFeed(edits: EditQueue, _ db: Connection) throws -> Bool {
        try db.fetchOne(Int.self, "SELECT 1 FROM feeds WHERE isSubscribed AND \(edits.isWaiting(.subscription))") != nil
    }

    // MARK: Feeds that it does not

    func absentFeeds(besides listed: [RemoteFeed]) throws -> [Absent] {
        let feeds = try db.fetchAll(
            """
            SELECT id, remoteID, isSubscribed FROM feeds
            WHERE kind = 'account' AND (remoteID IS NULL OR remoteID NOT IN \(set: listed.map(\.id)))
                AND NOT \(edits.isWaiting(.subscription))
            """
        ) { (id: $0.int64(0), remoteID: $0.isNull(1) ? nil : $0.int64(1), isSubscribed: $0.bool(2)) }
        return try feeds.map { feed in
            let sample = try db.fetchAll(
                Int64.self,
                """
                SELECT remoteID FROM articles WHERE feedID = \(feed.id) AND remoteID NOTNULL AND id NOT IN purged
                ORDER BY remoteID DESC LIMIT 5
                """)
            return Absent(id: feed.id, remoteID: feed.remoteID, isSubscribed: feed.isSubscribed, sampleItemIDs: sample)
        }
    }

    /// Takes the feeds that are `gone` out of the subscriptions. Their articles follow after a while, but for the stars.
    func retire(_ gone: [Absent], among absent: [Absent], now clock: Date) throws {
        let goneIDs = gone.map(\.id)
        let now = try LibraryTime.at(clock, in: db).believed
        try db.execute(
            "UPDATE feeds SET goneAt = NULL WHERE id IN \(set: absent.map(\.id)) AND id NOT IN \(set: goneIDs)")
        try db.execute(
            """
            UPDATE feeds SET isSubscribed = 0, folder = NULL, goneAt = coalesce(goneAt, \(now))
            WHERE id IN \(set: goneIDs) AND NOT \(edits.isWaiting(.subscription))
            """)
        let expired = try db.fetchAll(
            Int64.self,
            """
            SELECT id FROM feeds WHERE id IN \(set: goneIDs) AND NOT isSubscribed
                AND (goneAt < \(now - Self.grace) OR NOT EXISTS (SELECT 1 FROM articles WHERE feedID = feeds.id))
                AND NOT \(edits.isWaiting(.subscription))
            """)
        for id in expired { _ = try Subscription.remove(id: id, in: db) }
    }

    /// Removes all that came from the account, but for the starred articles of which this is the only copy. Returns
    /// their count.
    static func removeAll(in db: Connection) throws -> Int {
        let ofAccount: SQL = "feedID IN (SELECT id FROM feeds WHERE kind = 'account')"
        try db.execute(
            """
            DELETE FROM articles WHERE \(ofAccount) AND NOT (isStarred AND (
                remoteID IS NULL OR id IN purged OR feedID IN (SELECT id FROM feeds WHERE NOT isSubscribed)))
            """)
        try db.execute("DELETE FROM tombstones WHERE \(ofAccount)")
        try db.execute("DELETE FROM feeds WHERE kind = 'account' AND id NOT IN (SELECT feedID FROM articles)")
        try db.execute("UPDATE feeds SET remoteID = NULL, isSubscribed = 0, folder = NULL WHERE kind = 'account'")
        return try db.execute("UPDATE articles SET remoteID = NULL WHERE \(ofAccount)")
    }
}
