import Foundation
import HeadlinesFeeds
import HeadlinesFever
import HeadlinesMarkup
import TandemDatabase

/// Copies the server's feeds, articles and marks. It leaves alone every mark that has an edit waiting.
struct AccountPull {
    let library: Library
    let client: FeverClient

    /// Returns how many articles are new. Each page commits with its cursor, so an interrupted pull resumes.
    func run() async throws -> Int {
        guard var cursor = try await library.account()?.lastItemID else { throw LibraryError.noAccount }
        let feeds = try await client.feeds()
        try await library.database.write { try store(feeds, in: $0) }
        var newCount = 0
        while case let page = try await client.items(since: cursor), let last = page.last?.id {
            newCount += try await store(page, cursor: last)
            cursor = last
        }
        let (unread, saved) = (try await client.unreadIDs(), try await client.savedIDs())
        let missing = try await library.database.read { try Self.missing(unread: unread, saved: saved, $0) }
        for start in stride(from: 0, to: missing.count, by: FeverClient.pageSize) {
            newCount += try await store(
                client.items(withIDs: missing[start...].prefix(FeverClient.pageSize)), cursor: cursor)
        }
        try await library.database.write { db in
            try applyMarks(unread: unread, saved: saved, where: "remoteID IS NOT NULL", in: db)
            try db.execute(
                "UPDATE feeds SET updatedAt = \(library.now()), isUnreachable = 0 WHERE remoteID IS NOT NULL")
        }
        return newCount
    }

    private func store(_ feeds: [FeverFeed], in db: Connection) throws {
        for feed in feeds {
            let url = feed.url.flatMap { try? FeedAddress($0).url.absoluteString } ?? ""
            try db.execute(
                """
                INSERT INTO feeds (remoteID, url, title, siteURL, folder)
                VALUES (\(feed.id), \(url), \(feed.title.map(HTMLText.line(fromPossibleHTML:))), \(feed.siteURL), \(feed.folder?.folderName))
                ON CONFLICT (remoteID) DO UPDATE
                SET (url, title, siteURL, folder, isSubscribed) = (excluded.url, excluded.title, excluded.siteURL, excluded.folder, 1)
                """)
        }
        let gone = try db.fetchAll(
            Int64.self,
            "SELECT id FROM feeds WHERE remoteID IS NOT NULL AND remoteID NOT IN \(set: feeds.map(\.id)) AND isSubscribed"
        )
        for id in gone where try Subscription.remove(id: id, in: db) > 0 {
            // The server has forgotten these stars, and must not take them away here.
            try db.execute("UPDATE articles SET remoteID = NULL WHERE feedID = \(id)")
        }
    }

    private func store(_ items: [FeverItem], cursor: Int64) async throws -> Int {
        let byFeed = Dictionary(grouping: items.reversed(), by: \.feedID).mapValues { $0.map(Arrival.init) }
        let unread = Set(items.filter { !$0.isRead }.map(\.id))
        return try await library.database.write { db in
            let known = try db.fetchAll(
                Int64.self, "SELECT remoteID FROM articles WHERE remoteID IN \(set: items.map(\.id))")
            let new = Set(items.map(\.id)).subtracting(known)
            var intake = try Intake(db, now: library.now())
            var count = 0
            for (remoteID, arrivals) in byFeed.sorted(by: { $0.key < $1.key }) {
                guard let id = try db.fetchOne(Int64.self, "SELECT id FROM feeds WHERE remoteID = \(remoteID)") else {
                    continue
                }
                count += try intake.add(synced: arrivals, to: id)
            }
            let readElsewhere = try db.fetchAll(
                Int64.self,
                "SELECT remoteID FROM articles WHERE remoteID IN \(set: new.intersection(unread)) AND readAt IS NOT NULL AND mutedBy IS NULL"
            )
            try library.enqueue(.read, true, for: readElsewhere, in: db)
            try applyMarks(
                unread: unread, saved: Set(items.filter(\.isSaved).map(\.id)), where: "remoteID IN \(set: new)", in: db)
            try db.execute("UPDATE account SET lastItemID = \(cursor)")
            return count
        }
    }

    /// The items worth having that are not here. A pruned one comes back only if it has been starred since.
    private static func missing(unread: Set<Int64>, saved: Set<Int64>, _ db: Connection) throws -> [Int64] {
        let stored = try db.fetchAll(Int64.self, "SELECT remoteID FROM articles WHERE remoteID IS NOT NULL")
        let pruned = try db.fetchAll(Int64.self, "SELECT remoteID FROM tombstones WHERE remoteID IS NOT NULL")
        return unread.subtracting(pruned).union(saved).subtracting(stored).sorted()
    }

    private func applyMarks(unread: Set<Int64>, saved: Set<Int64>, where scope: SQL, in db: Connection) throws {
        let waiting = library.outbox.waitingThings
        let readAt = try LibraryTime.at(library.now(), in: db).stamp
        let changed = try db.fetchAll(
            """
            UPDATE articles SET readAt = iif(readAt IS NULL, \(readAt), NULL)
            WHERE \(scope) AND mutedBy IS NULL AND (readAt IS NULL) != (remoteID IN \(set: unread))
                AND 'read/' || remoteID NOT IN \(waiting)
            RETURNING story, readAt IS NOT NULL
            """
        ) { $0.isNull(0) || !$0.bool(1) ? nil : $0.int64(0) }
        try db.execute(
            """
            UPDATE articles SET readAt = \(readAt)
            WHERE story IN \(set: changed.compactMap { $0 }) AND remoteID IS NULL AND +readAt IS NULL
            """)
        try db.execute(
            """
            UPDATE articles SET isStarred = NOT isStarred
            WHERE \(scope) AND isStarred != (remoteID IN \(set: saved)) AND 'starred/' || remoteID NOT IN \(waiting)
            """)
    }
}

extension Arrival {
    /// Fever does not say whether `html` is the article or a description of it.
    fileprivate init(_ item: FeverItem) {
        var entry = FeedItem(
            title: item.title.map(HTMLText.line(fromPossibleHTML:)),
            url: item.url.flatMap { WebAddress.resolve($0, against: nil) },
            author: item.author.map { HTMLText.line($0) }, published: item.published)
        entry.summaryHTML = item.html
        self.init(entry, feedURL: nil)
        remoteID = item.id
    }
}
