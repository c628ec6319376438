import TandemEssentials
import TandemScreens

@MainActor
protocol TimelineNavigator: AnyObject {
    func showArticle(_ id: Int64, in source: Source)
    func switchTimeline(to source: Source)
    func switchTimeline(to source: Source, opening id: Int64)
    func showSearch()
    func showSearch(in source: Source)
    func editFolder(_ name: String)
    func addFeed()
    func editFeed(_ id: Int64)
    func showSettings()
    func close()
}

/// A category tab above the top headlines.
public struct CategoryTab: Codable, Equatable, Sendable {
    /// What to send when it is chosen.
    public var name: String
    /// What to show.
    public var title: String
    /// Whether it is the one listed.
    public var isSelected: Bool
}

/// Says that the device is offline, and how old the news is.
public struct OfflineBanner: Codable, Equatable, Sendable {
    /// When the list was last updated, to show as a relative time. Nil if it never was.
    public var updatedAt: Date?
}

/// What a list says when it has no rows.
public struct EmptyNotice: Codable, Equatable, Sendable {
    /// The heading.
    public var title: String
    /// What to do next.
    public var text: String
    /// Whether to offer adding a feed.
    public var offersAddFeed = false
    /// Whether to offer Settings.
    public var offersSettings = false
    /// Feeds to offer on first run.
    public var starters: [Starter] = []
    /// Whether there are no feeds yet, so that importing and top headlines are offered beside adding one.
    public var isFirstRun = false
}

/// Some of a list's articles, to mark as read.
public enum ListPart: Codable, Equatable, Sendable {
    /// Those above a row.
    case above(id: String)
    /// Those below a row.
    case below(id: String)
    /// Those from more than so many days ago.
    case older(days: Int)
}

extension TimelineScreen {
    /// What a timeline shows.
    public struct State: Codable, Equatable, Sendable {
        /// What it lists.
        public var source: Source
        /// Its name.
        public var title: String
        /// A line under the name, such as "12 unread".
        public var subtitle = ""
        /// The category tabs, if it lists top headlines.
        public var categories: [CategoryTab] = []
        /// The articles. A row's subtitle is its source, and its detail the summary.
        public var list = ListState()
        /// Whether read articles are hidden. Nil if this list has no such switch.
        public var showsUnreadOnly: Bool?
        /// Whether there is anything to mark as read.
        public var hasUnread = false
        /// Whether it lists one feed, whose settings can be opened.
        public var isFeed = false
        /// Why that feed's last refresh failed.
        public var problem: String?
        /// The kind of that failure.
        public var problemKind: FailureKind?
        /// Set while the device is offline.
        public var offline: OfflineBanner?
        /// What to show once the list has loaded with no rows, and is not refreshing.
        public var empty = EmptyNotice(title: "", text: "")
        /// Whether it lists a folder, which can be renamed.
        public var isFolder = false
        /// Whether the oldest article is at the top. Nil for NewsAPI's lists, which are neither sorted nor searched here.
        public var isOldestFirst: Bool?
        /// Whether rows show only their title.
        public var isCompact = false
        /// Whether to report the rows that are scrolled past.
        public var marksReadOnScroll = false
        /// Whether it is looking for the article or feed to open.
        public var isMoving = false
        /// The app's colours.
        public var theme = Theme.system
    }

    /// What the user does in a timeline.
    public enum Intent: Codable, Equatable, Sendable {
        /// Scrolled, refreshed or retried.
        case list(ListIntent)
        /// Opened a row.
        case opened(id: String)
        /// Starred or unstarred a row.
        case toggledStar(id: String)
        /// Marked a row as read or unread.
        case toggledRead(id: String)
        /// Chose a category tab.
        case selectedCategory(name: String)
        /// Hid or showed the read articles.
        case toggledUnreadOnly
        /// Marked the whole list as read.
        case markedAllRead
        /// Undid that. It is the action of a message.
        case undidMarkAllRead
        /// Asked for the first unread article.
        case tappedNextUnread
        /// Picked one of the starter feeds of the empty notice.
        case choseStarter(url: String)
        /// Asked for search.
        case tappedSearch
        /// Asked to add a feed.
        case tappedAddFeed
        /// Asked for this feed's settings.
        case tappedEditFeed
        /// Asked for Settings.
        case tappedSettings
        /// Marked a part of the list as read.
        case markedRead(part: ListPart)
        /// Scrolled these rows out at the top.
        case passed(ids: [String])
        /// Undid a step, or with nil the latest.
        case undid(step: Int64?)
        /// Turned the order round.
        case toggledOldestFirst
        /// Made the rows compact, or full again.
        case toggledCompact
        /// Asked for the next feed of the sidebar.
        case tappedNextFeed
        /// Asked for the one before.
        case tappedPreviousFeed
        /// Asked to search this list.
        case tappedSearchList
        /// Asked to rename or remove this folder.
        case tappedEditFolder
        /// Asked for the top headlines.
        case tappedTopHeadlines
    }
}
