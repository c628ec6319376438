import TandemDatabase
import TandemEssentials

/// The feeds that want a look. Each is in one list at most.
package struct FeedCare: Equatable, Sendable {
    package struct Finding: Equatable, Sendable {
        package let feed: Subscription
        package let reason: String
    }

    private static let silentDays = 90
    /// How many of a feed's newest articles are looked for in other feeds.
    private static let sampleSize = 20

    package private(set) var failing: [Finding] = []
    /// Those that answer, with nothing new for a long time.
    package private(set) var silent: [Finding] = []
    /// Those whose articles all but a tenth come with another feed too. Of two that are alike, it is the later one.
    package private(set) var duplicates: [Finding] = []

    init(now: Date, _ db: Connection) throws {
        let feeds = try Subscription.fetchAll(db)
        let originals = try Self.originals(among: feeds.filter { $0.failure == nil }, db)
        for feed in feeds {
            if let failure = feed.failure {
                failing.append(Finding(feed: feed, reason: failure.message))
            } else if let reason = try Self.silence(of: feed, now: now, db) {
                silent.append(Finding(feed: feed, reason: reason))
            } else if let original = originals[feed.id] {
                let address = URL(address: original.url)?.shown ?? ""
                duplicates.append(Finding(feed: feed, reason: "\(original.title) (\(address)) has the same articles."))
            }
        }
    }

    private static func silence(of feed: Subscription, now: Date, _ db: Connection) throws -> String? {
        guard feed.updatedAt != nil else { return nil }
        let stored = try db.fetchOne(Int64?.self, "SELECT max(rank) FROM articles WHERE feedID = \(feed.id)")
        let pruned = try db.fetchOne(
            Date?.self, "SELECT max(iif(dateMark > 0, dateMark, prunedAt)) FROM tombstones WHERE feedID = \(feed.id)")
        let dates = [stored?.map(Rank.date), pruned?.map { min($0, now) }].compactMap(\.self)
        guard let newest = dates.max() else { return "It has no articles." }
        let days = Int(now.timeIntervalSince(newest) / 86400)
        guard days >= silentDays else { return nil }
        return "Nothing new for \(days < 730 ? (days / 30).counting("month") : (days / 365).counting("year"))."
    }

    /// For each duplicate, by its ID, the feed that it repeats.
    private static func originals(among feeds: [Subscription], _ db: Connection) throws -> [Int64: Subscription] {
        var remaining = Dictionary(uniqueKeysWithValues: feeds.map { ($0.id, $0) })
        var originals: [Int64: Subscription] = [:]
        for id in remaining.keys.sorted(by: >) {
            let stories = try db.fetchAll(
                Int64.self,
                "SELECT story FROM articles WHERE feedID = \(id) AND story NOTNULL ORDER BY rank DESC LIMIT \(sampleSize)"
            )
            let holders = try db.fetchAll(
                Int64.self,
                """
                SELECT feedID FROM articles WHERE story IN \(set: stories) AND +feedID != \(id)
                GROUP BY +feedID HAVING count(*) * 10 >= \(stories.count * 9) ORDER BY +feedID
                """)
            guard let original = holders.lazy.compactMap({ remaining[$0] }).first else { continue }
            originals[id] = original
            remaining[id] = nil
        }
        return originals
    }
}

extension Subscriptions {
    package var care: LiveQuery<FeedCare> { database.observe { try FeedCare(now: now(), $0) } }

    /// Has the next refresh fetch these feeds, even those that were gone for good.
    package func retry(feedIDs: [Int64]) async throws {
        try await database.write { db in
            for id in feedIDs {
                let subject = Health.Subject.feed(id)
                try db.execute(
                    "UPDATE health SET reason = 'refused' WHERE subject = \(subject.key) AND reason = 'gone'")
                try Health.makeDue(subject, in: db)
            }
        }
    }
}
