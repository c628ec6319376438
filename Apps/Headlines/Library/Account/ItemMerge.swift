import HeadlinesSyncService
import TandemDatabase
import TandemEssentials

/// Stores the server's items, within one transaction. It changes no mark of an article that the item already has here.
struct ItemMerge {
    let db: Connection
    let edits: EditQueue
    let now: Date

    /// The listed items that are not here. A pruned one comes back only if it has been starred since.
    static func missingIDs(in listing: Listing, _ db: Connection) throws -> Set<Int64> {
        let stored = try db.fetchAll(Int64.self, "SELECT remoteID FROM articles WHERE remoteID NOTNULL")
        let pruned = try db.fetchAll(Int64.self, "SELECT remoteID FROM tombstones WHERE remoteID NOTNULL")
        return listing.all.union(listing.unread).subtracting(pruned).union(listing.starred).subtracting(stored)
    }

    /// The newest items, and the next few of a round through all the others.
    static func nextIDsToReread(count: Int, in db: Connection) throws -> [Int64] {
        func newest(below limit: Int64) throws -> [Int64] {
            try db.fetchAll(
                Int64.self,
                "SELECT remoteID FROM articles WHERE remoteID < \(limit) ORDER BY remoteID DESC LIMIT \(count)")
        }
        let recent = try newest(below: .max)
        let place = try db.fetchOne(Int64?.self, "SELECT rereadItemID FROM account") ?? nil
        let older = try newest(below: place ?? recent.last ?? .min)
        try db.execute("UPDATE account SET rereadItemID = \(older.count == count ? older.last : nil)")
        return recent + older
    }

    /// Frees the IDs that the server has given to other items. Their old articles stay, as purged ones.
    func releaseReusedIDs(of deliveries: [Delivery]) throws {
        for delivery in deliveries {
            let remoteID = delivery.item.id
            let stored = try db.fetchOne(
                "SELECT id, linkMark, titleMark, dateMark FROM articles WHERE remoteID = \(remoteID)"
            ) {
                (
                    id: $0.int64(0),
                    isSame: delivery.isSameArticle(asLink: $0.int64(1), title: $0.int64(2), date: $0.int64(3))
                )
            }
            guard let stored, !stored.isSame else { continue }
            try MarkMerge.notePurged([remoteID], in: db)
            try edits.withdrawMarks(of: remoteID, in: db)
            try db.execute("UPDATE articles SET remoteID = NULL WHERE id = \(stored.id)")
            // The IDs after it may have been given out again too.
            try db.execute("UPDATE account SET lastItemID = min(lastItemID, \(remoteID))")
        }
    }

    /// Adds the new items, follows edits to the others, and returns how many are new.
    func store(_ deliveries: [Delivery]) throws -> Int {
        try releaseReusedIDs(of: deliveries)
        var intake = try Intake(db, now: now)
        var added: [RemoteItem] = []
        var seen: Set<Int64> = []
        let newestFirst = deliveries.filter { seen.insert($0.item.id).inserted }.sorted { $0.item.id > $1.item.id }
        for (remoteFeedID, own) in Dictionary(grouping: newestFirst, by: \.item.feedID).sorted(by: { $0.key < $1.key })
        {
            guard let feedID = try feedID(for: remoteFeedID) else { continue }
            let new = try updateStored(among: own, in: feedID, intake: intake)
            try intake.add(synced: new.map(\.arrival), to: feedID)
            added += new.map(\.item)
        }
        // A story that has been read from another source arrives read, which the server should hear of.
        let readElsewhere = try db.fetchAll(
            Int64.self,
            """
            SELECT remoteID FROM articles
            WHERE remoteID IN \(set: added.filter { !$0.isRead }.map(\.id)) AND +readAt NOTNULL AND +mutedBy IS NULL
            """)
        try edits.enqueue(.read, true, for: readElsewhere, in: db)
        try MarkMerge(db: db, edits: edits, now: now).applyMarks(of: added)
        return added.count
    }

    /// Nil for a feed that the user is removing. One that the server has not listed gets a row, so that nothing is lost.
    private func feedID(for remoteID: Int64) throws -> Int64? {
        try db.execute(
            """
            INSERT INTO feeds (kind, remoteID, url, isSubscribed, title) SELECT 'account', \(remoteID), '', 0, 'Unknown feed'
            WHERE NOT EXISTS (SELECT 1 FROM feeds WHERE remoteID = \(remoteID))
            """)
        return try db.fetchOne(
            Int64.self,
            "SELECT id FROM feeds WHERE remoteID = \(remoteID) AND (isSubscribed OR NOT \(edits.isWaiting(.subscription)))"
        )
    }

    /// Returns the items that have no article yet.
    private func updateStored(among deliveries: [Delivery], in feedID: Int64, intake: Intake) throws -> [Delivery] {
        let pruned = try db.fetchAll(
            Int64.self,
            "SELECT remoteID FROM tombstones WHERE feedID = \(feedID) AND remoteID IN \(set: deliveries.map(\.item.id))"
        )
        var orphans = try orphans(in: feedID)
        var new: [Delivery] = []
        for delivery in deliveries {
            let item = delivery.item
            if try stored(item) == nil, let id = orphans.removeValue(forKey: delivery.lastingIdentity) {
                try db.execute("UPDATE articles SET remoteID = \(item.id) WHERE id = \(id)")
                try MarkMerge(db: db, edits: edits, now: now).rejoin(item)
            }
            if let stored = try stored(item) {
                if stored.version != delivery.arrival.version { try intake.edit(stored.id, to: delivery.arrival) }
            } else if item.isStarred || !pruned.contains(item.id) {
                new.append(delivery)
            }
        }
        return new
    }

    private func stored(_ item: RemoteItem) throws -> (id: Int64, version: Int64)? {
        try db.fetchOne("SELECT id, version FROM articles WHERE remoteID = \(item.id)") { ($0.int64(0), $0.int64(1)) }
    }

    /// The feed's articles that the server has lost, and may fetch again under new IDs, by link, title and date.
    private func orphans(in feedID: Int64) throws -> [Identity: Int64] {
        let rows = try db.fetchAll(
            "SELECT id, linkMark, titleMark, dateMark FROM purged CROSS JOIN articles ON id = articleID WHERE feedID = \(feedID)"
        ) { (Identity(guid: 0, link: $0.int64(1), title: $0.int64(2), date: $0.int64(3), body: 0), $0.int64(0)) }
        return Dictionary(rows) { first, _ in first }
    }
}
