import Foundation
import TandemScreens

@MainActor
protocol TimelineNavigator: AnyObject {
    func showArticle(_ id: Int64, in source: Source)
    func switchTimeline(to source: Source)
    func showSearch()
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
    }
}
