import Foundation
import HeadlinesFeeds
import TandemDatabase

/// What a screen shows of several parts of the library, each as of one moment.
package struct Summaries: Sendable {
    /// The whole library.
    package struct Overview: Equatable, Sendable {
        package let counts: Counts
        package let feeds: [Subscription]
        package let account: Account?
    }

    /// A list of articles.
    package struct Timeline: Equatable, Sendable {
        package var unread = 0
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

    package var overview: LiveQuery<Overview> {
        database.observe { db in
            Overview(
                counts: try Counts.fetch(dayStart: Calendar.current.startOfDay(for: now()), db),
                feeds: try Subscription.fetchAll(db), account: try Account.fetch(edits: edits, db))
        }
    }

    package var counts: LiveQuery<Counts> {
        database.observe { try Counts.fetch(dayStart: Calendar.current.startOfDay(for: now()), $0) }
    }

    package var settings: LiveQuery<Settings> {
        database.observe { db in
            Settings(
                preferences: try Preferences.fetch(db), muteRules: try MuteRule.fetchAll(db),
                account: try Account.fetch(edits: edits, db), opml: try OPML.export(db))
        }
    }

    /// Nil once the query's feed or folder is no more. `query` is asked afresh each time, as the day may have changed.
    package func timeline(of query: @escaping @Sendable () -> ArticleQuery) -> LiveQuery<Timeline?> {
        database.observe { db in
            let query = query()
            let feeds: SQL = """
                SELECT count(*), max(updatedAt) FROM feeds \(Health.joinedToFeeds)
                WHERE isSubscribed AND \(query.scope.feedCondition)
                """
            let found = try db.fetchOne(feeds) {
                Timeline(feedCount: $0.int(0), updatedAt: $0.isNull(1) ? nil : $0.date(1))
            }
            guard var timeline = found, timeline.feedCount > 0 || query.scope == .everything else { return nil }
            timeline.unread = try query.unreadCount(db)
            timeline.connectivity = try Connectivity.fetch(network: network, db)
            if case .feed(let id) = query.scope { timeline.feed = try Subscription.fetch(id: id, db) }
            return timeline
        }
    }

    /// `list` is given the country that the user has chosen.
    package func timeline(ofNews list: @escaping @Sendable (_ country: String) -> News.List?) -> LiveQuery<Timeline?> {
        database.observe { db in
            guard let list = list(try Preferences.fetch(db).country) else { return nil }
            // Asking NewsAPI costs a request, so only its own silence counts here, and not that of the feeds.
            let isLost = try Health.fetch(.news, db).problem?.isPassing == true
            let connectivity = isLost ? Connectivity.lost : .online
            return Timeline(
                unread: try News.unreadIDs(in: list, db).count,
                updatedAt: try news.pager(for: list).progress(in: db).refreshedAt,
                connectivity: network.isSwitchedOff ? .switchedOff : connectivity, newsList: list)
        }
    }
}
