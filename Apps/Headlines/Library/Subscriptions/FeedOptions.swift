import TandemDatabase
import TandemEssentials

/// What the user has chosen for one feed.
package struct FeedOptions: Equatable, Sendable {
    /// The intervals that can be chosen, in minutes. The longest is two days, which `Schedule` still believes.
    package static let refreshRange = 15...2880

    /// Whether the page of each article is fetched, however long the feed's own text.
    package var fetchesFullText: Bool
    /// The minutes between refreshes, or 0 to go by what its server says.
    package var refreshMinutes: Int
    /// Whether it is kept out of Unread.
    package var isQuiet: Bool

    /// Such as "15 minutes", "hour" or "2 days", to follow "every".
    package static func describe(minutes: Int) -> String {
        let units = [(1440, "day"), (60, "hour")]
        let (length, name) = units.first { minutes.isMultiple(of: $0.0) } ?? (1, "minute")
        return minutes == length ? name : (minutes / length).counting(name)
    }
}

extension Subscriptions {
    /// Returns the feed as it then is.
    @discardableResult
    package func updateOptions(feedID: Int64, _ change: @escaping @Sendable (inout FeedOptions) throws -> Void)
        async throws -> Subscription
    {
        try await database.write { db in
            guard let feed = try Subscription.fetch(id: feedID, db) else { throw LibraryError.noFeed }
            var options = feed.options
            try change(&options)
            if options.refreshMinutes != feed.options.refreshMinutes {
                try Self.reschedule(feed, everyMinutes: options.refreshMinutes, in: db)
            }
            if options.fetchesFullText, !feed.options.fetchesFullText {
                try DownloadPlan.wantPages(ofFeed: feedID, in: db)
            }
            try db.execute(
                """
                UPDATE feeds SET fetchesFullText = \(options.fetchesFullText),
                    refreshMinutes = \(options.refreshMinutes), isQuiet = \(options.isQuiet)
                WHERE id = \(feedID)
                """)
            return try Subscription.fetch(id: feedID, db) ?? feed
        }
    }

    private static func reschedule(_ feed: Subscription, everyMinutes minutes: Int, in db: Connection) throws {
        guard !feed.isSynced else { throw LibraryError("\(feed.title) is refreshed by your account's server.") }
        guard minutes == 0 || FeedOptions.refreshRange.contains(minutes) else {
            throw LibraryError("A feed can be refreshed from every 15 minutes to every 2 days.")
        }
        try db.execute(
            """
            UPDATE health SET dueAt = updatedAt + \(minutes * 60)
            WHERE subject = \(Health.Subject.feed(feed.id).key) AND reason IS NULL
            """)
    }
}
