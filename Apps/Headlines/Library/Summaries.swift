import HeadlinesFeeds
import TandemDatabase
import TandemEssentials

/// What a screen shows of several parts of the library, each as of one moment.
package struct Summaries: Sendable {
    /// The feeds, and how the user has arranged them. Their unread counts are stale: ``Tally`` has those.
    package struct Outline: Equatable, Sendable {
        package let feeds: [Subscription]
        package let collapsedFolders: Set<String>
        package let hidesReadFeeds: Bool
    }

    /// What changes as the user reads.
    package struct Tally: Equatable, Sendable {
        package struct Feed: Equatable, Sendable {
            package let id: Int64
            package let unread: Int
        }

        package let counts: Counts
        /// In order of ID.
        package let feeds: [Feed]
        package let account: Account?
    }

    /// A list of articles.
    package struct Timeline: Equatable, Sendable {
        package var feedCount = 0
        /// When one of its sources last answered.
        package var updatedAt: Date?
        package var connectivity = Connectivity.online
        /// Set if it is one subscription's.
        package var feed: Subscription?
        /// Set if it is one of NewsAPI's.
        package var newsList: News.List?
    }

    /// All that the user has set up.
    package struct Settings: Equatable, Sendable {
        package let preferences: Preferences
        package let muteRules: [MuteRule]
        package let account: Account?
        package let opml: String
    }

    let database: Database
    let edits: EditQueue
    let news: News
    let network: Network
    let now: @Sendable () -> Date

    package var outline: LiveQuery<Outline> {
        database.observe { db in
            Outline(
                feeds: try Subscription.fetchAll(db), collapsedFolders: try ListChoices.collapsedFolders(db),
                hidesReadFeeds: try Preferences.fetch(db).hidesReadFeeds)
        }
        .ignoringReading
    }

    package var tally: LiveQuery<Tally> {
        database.observe { db in
            let feeds = try db.fetchAll("SELECT id, unread FROM feeds ORDER BY id") {
                Tally.Feed(id: $0.int64(0), unread: $0.int(1))
            }
            return Tally(
                counts: try Counts.fetch(dayStart: Zone.current.startOfDay(for: now()), db), feeds: feeds,
                account: try Account.fetch(edits: edits, db))
        }
    }

    package var account: LiveQuery<Account?> { database.observe { try Account.fetch(edits: edits, $0) } }

    package func unreadCount(in list: ArticleList) -> LiveQuery<Int> {
        database.observe { db in
            if case .stored(let query) = list { try query.unreadCount(db) } else { try list.unreadIDs(.all, db).count }
        }
    }

    package var counts: LiveQuery<Counts> {
        database.observe { try Counts.fetch(dayStart: Zone.current.startOfDay(for: now()), $0) }
    }

    package var settings: LiveQuery<Settings> {
        database.observe { db in
            Settings(
                preferences: try Preferences.fetch(db), muteRules: try MuteRule.fetchAll(db),
                account: try Account.fetch(edits: edits, db), opml: try OPML.export(db))
        }
    }

    /// Nil once the feed or folder is no more.
    package func timeline(of scope: ArticleQuery.Scope) -> LiveQuery<Timeline?> {
        database.observe { db in
            let feeds: SQL = """
                SELECT count(*), max(updatedAt) FROM feeds \(Health.joinedToFeeds)
                WHERE isSubscribed AND \(scope.feedCondition)
                """
            let found = try db.fetchOne(feeds) {
                Timeline(feedCount: $0.int(0), updatedAt: $0.isNull(1) ? nil : $0.date(1))
            }
            guard var timeline = found, timeline.feedCount > 0 || scope == .everything else { return nil }
            timeline.connectivity = try Connectivity.fetch(network: network, db)
            if case .feed(let id) = scope { timeline.feed = try Subscription.fetch(id: id, db) }
            return timeline
        }
        .ignoringReading
    }

    /// `list` is given the country that the user has chosen.
    package func timeline(ofNews list: @escaping @Sendable (_ country: String) -> News.List?) -> LiveQuery<Timeline?> {
        database.observe { db in
            guard let list = list(try Preferences.fetch(db).country) else { return nil }
            // Asking NewsAPI costs a request, so only its own silence counts here, and not that of the feeds.
            let isLost = try Health.fetch(.news, db).problem?.isPassing == true
            let connectivity = isLost ? Connectivity.lost : .online
            return Timeline(
                updatedAt: try news.pager(for: list).progress(in: db).refreshedAt,
                connectivity: network.isSwitchedOff ? .switchedOff : connectivity, newsList: list)
        }
    }
}

extension LiveQuery {
    /// Spares a query of all the feeds a run for each article that is read.
    fileprivate var ignoringReading: LiveQuery { ignoring(updatesOf: "unread", in: "feeds") }
}
