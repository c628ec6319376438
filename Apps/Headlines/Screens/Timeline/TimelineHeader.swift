import HeadlinesLibrary
import TandemDatabase
import TandemEssentials
import TandemLists
import TandemScreens

/// All that a timeline shows around its rows, as of one moment.
typealias TimelineHeader = Summaries.Timeline

extension TimelineHeader {
    /// Nil once the feed or folder is no more.
    static func observe(_ source: Source, in library: Library) -> LiveQuery<TimelineHeader?> {
        source.isNews
            ? library.summaries.timeline(ofNews: source.newsList)
            : library.summaries.timeline(of: source.query(now: library.now()).scope)
    }

    func fill(_ state: inout TimelineScreen.State, library: Library) {
        let failure = connectivity == .lost ? nil : feed?.failure
        state.title = feed?.title ?? state.source.title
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
        case .folder:
            isFolder = true
            showsUnreadOnly = false
        case .today: showsUnreadOnly = false
        case .unread, .starred, .all, .newsSearch: break
        }
        isOldestFirst = source.isNews ? nil : false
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
                text: "Bring your feeds from another reader, follow a site, or start with one of those below.",
                offersAddFeed: true, starters: library.starterFeeds.map { Starter($0) }, isFirstRun: true)
        case .unread:
            self.init(title: "All caught up", text: "New articles will appear here.", offersAddFeed: true)
        case .today:
            self.init(title: "Nothing new today", text: "Refresh to look for new articles.")
        case .all, .feed, .folder:
            self.init(title: "No articles to show", text: "Refresh to look for new articles.")
        }
    }
}
