import HeadlinesLibrary
import TandemLists
import TandemScreens

/// One row of the sidebar.
public struct SidebarItem: Codable, Equatable, Sendable {
    /// The icons that a shell draws for rows, each in its own way.
    public enum Icon: String, Codable, Sendable {
        case headlines, today, unread, starred, all, folder, feed
    }

    /// Where it leads. No two rows have the same.
    public var source: Source
    /// Its name.
    public var title: String
    /// Its icon.
    public var icon: Icon
    /// How many articles are unread or, for Starred, starred. Zero is not shown.
    public var count: Int
    /// The feed's ID, if it is one.
    public var feedID: Int64?
    /// Why the feed's last refresh failed.
    public var problem: String?
    /// The kind of that failure.
    public var problemKind: FailureKind?
    /// What stands for a feed in place of `icon`.
    public var tile: FeedTile?
    /// Whether to leave it out, since the user hides what is read.
    public var isHidden = false
}

/// A folder and its feeds.
public struct SidebarFolder: Codable, Equatable, Sendable {
    /// The folder's own row.
    public var item: SidebarItem
    /// Its feeds.
    public var feeds: [SidebarItem]
    /// Whether its feeds are folded away.
    public var isCollapsed = false
}

/// A feed's icon, and the lettered tile to show until that has loaded, or if it cannot be had.
public struct FeedTile: Codable, Equatable, Sendable {
    /// The first letter of its name.
    public var letter: String
    /// One of eight colours, from 0, which stays the same.
    public var colour: Int
    /// Its icon.
    public var picture: Picture?
}

extension SidebarItem {
    static func standing(_ counts: Counts?) -> [SidebarItem] {
        let lists: [(Source, SidebarItem.Icon, Int?)] = [
            (.topHeadlines, .headlines, nil), (.today, .today, counts?.today), (.unread, .unread, counts?.unread),
            (.starred, .starred, counts?.starred), (.all, .all, nil),
        ]
        return lists.map { SidebarItem(source: $0, title: $0.title, icon: $1, count: $2 ?? 0) }
    }

    init(folder name: String, count: Int) {
        self.init(source: .folder(name: name), title: name, icon: .folder, count: count)
    }

    init(_ feed: HeadlinesLibrary.Subscription) {
        let tile = FeedTile(
            letter: feed.title.first { $0.isLetter || $0.isNumber }?.uppercased() ?? "#", colour: Int(feed.id & 7),
            picture: feed.iconURL.map { Picture(url: $0, trustedHost: feed.host) })
        self.init(
            source: .feed(id: feed.id), title: feed.title, icon: .feed, count: feed.unread, feedID: feed.id,
            problem: feed.failure?.message, problemKind: feed.failure.map { FailureKind($0.reason) }, tile: tile)
    }
}
