import Foundation
import HeadlinesLibrary
import TandemDatabase

/// All that a timeline shows around its rows, as of one moment.
struct TimelineHeader: Equatable, Sendable {
    var title: String
    var unread = 0
    var problem: String?
    var feedCount = 0
    var updatedAt: Date?
    var isUnreachable = false
    var newsList: News.List?
    var empty = EmptyNotice(title: "", text: "")

    /// Nil once the feed or folder is no more.
    static func observe(_ source: Source, in library: Library) -> LiveQuery<TimelineHeader?> {
        library.database.observe { db in
            var header = TimelineHeader(title: source.title)
            if let list = source.newsList(country: try Preferences.fetch(db).country) {
                header.newsList = list
                header.unread = try News.unreadIDs(in: list, db).count
                header.updatedAt = try library.news.pager(for: list).progress(in: db).refreshedAt
                header.isUnreachable = try News.isUnreachable(db)
            } else {
                let query = source.query(now: library.now())
                guard let status = try FeedStatus.fetch(query.scope, db),
                    status.feedCount > 0 || query.scope == .everything
                else { return nil }
                (header.feedCount, header.updatedAt, header.isUnreachable) = (
                    status.feedCount, status.updatedAt, status.isUnreachable
                )
                header.unread = try query.unreadCount(db)
            }
            if case .feed(let id) = source, let feed = try Subscription.fetch(id: id, db) {
                (header.title, header.problem) = (feed.title, header.isUnreachable ? nil : feed.error)
            }
            header.empty = EmptyNotice(source, hasFeeds: header.feedCount > 0, library: library)
            return header
        }
    }

    func fill(_ state: inout TimelineScreen.State) {
        state.title = title
        state.subtitle = unread == 0 ? "" : "\(unread) unread"
        state.hasUnread = unread > 0
        state.problem = problem
        state.empty = empty
    }
}

extension TimelineScreen.State {
    init(_ source: Source) {
        self.init(source: source, title: source.title)
        switch source {
        case .headlines(let selected):
            categories = News.categories.map {
                CategoryTab(name: $0, title: $0 == "general" ? "Top" : $0.capitalized, isSelected: $0 == selected)
            }
        case .feed: (isFeed, showsUnreadOnly) = (true, false)
        case .today, .folder: showsUnreadOnly = false
        case .unread, .starred, .all, .newsSearch: break
        }
    }
}

extension EmptyNotice {
    fileprivate init(_ source: Source, hasFeeds: Bool, library: Library) {
        switch source {
        case .headlines:
            self.init(
                title: "No headlines", text: "Check the NewsAPI key and the country in Settings.", offersSettings: true)
        case .newsSearch:
            self.init(title: "Nothing found", text: "NewsAPI has no article with those words. Try fewer, or others.")
        case .starred:
            self.init(title: "Nothing starred", text: "Star an article to keep it here for good.")
        case _ where !hasFeeds:
            self.init(
                title: "Welcome to Headlines",
                text:
                    "Follow any site by its address, or start with one of these. For top headlines, enter a free NewsAPI key in Settings.",
                offersAddFeed: true, offersSettings: true, starters: library.starterFeeds.map { Starter($0) })
        case .unread:
            self.init(title: "All caught up", text: "New articles will appear here.", offersAddFeed: true)
        case .today:
            self.init(title: "Nothing new today", text: "Refresh to look for new articles.")
        case .all, .feed, .folder:
            self.init(title: "No articles to show", text: "Refresh to look for new articles.")
        }
    }
}
