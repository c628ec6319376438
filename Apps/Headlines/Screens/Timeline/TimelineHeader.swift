import Foundation
import HeadlinesLibrary
import TandemDatabase
import TandemLists
import TandemScreens

/// All that a timeline shows around its rows, as of one moment.
typealias TimelineHeader = Summaries.Timeline

extension TimelineHeader {
    /// Nil once the feed or folder is no more.
    static func observe(_ source: Source, in library: Library) -> LiveQuery<TimelineHeader?> {
        source.isNews
            ? library.summaries.timeline(ofNews: source.newsList)
            : library.summaries.timeline { source.query(now: library.now()) }
    }

    func fill(_ state: inout TimelineScreen.State, library: Library) {
        let failure = connectivity == .lost ? nil : feed?.failure
        state.title = feed?.title ?? state.source.title
        state.subtitle = unread == 0 ? "" : "\(unread) unread"
        state.hasUnread = unread > 0
        state.problem = failure?.message
        state.problemKind = failure.map { FailureKind($0.reason) }
        state.empty = EmptyNotice(state.source, hasFeeds: feedCount > 0, library: library)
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
        case .feed:
            isFeed = true
            showsUnreadOnly = false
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
