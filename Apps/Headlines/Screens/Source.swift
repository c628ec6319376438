import HeadlinesLibrary
import TandemEssentials

/// What a timeline lists.
public enum Source: Codable, Hashable, Sendable {
    /// Everything since the day began.
    case today
    /// Everything unread.
    case unread
    /// Everything starred.
    case starred
    /// Everything stored.
    case all
    /// NewsAPI's top headlines in a category, for the country chosen in Settings.
    case headlines(category: String)
    /// What NewsAPI's own search finds.
    case newsSearch(words: String)
    /// One subscription.
    case feed(id: Int64)
    /// The subscriptions in a folder.
    case folder(name: String)

    static let topHeadlines = Source.headlines(category: "general")

    /// The title, unless it has to be looked up.
    var title: String {
        switch self {
        case .today: "Today"
        case .unread: "Unread"
        case .starred: "Starred"
        case .all: "All Articles"
        case .headlines: "Top Headlines"
        case .newsSearch(let words): "“\(words)” on NewsAPI"
        case .feed: ""
        case .folder(let name): name
        }
    }

    /// The stored articles that it lists. For NewsAPI's lists that is everything, since their pagers choose.
    func query(now: Date) -> ArticleQuery {
        switch self {
        case .today: ArticleQuery(since: Zone.current.startOfDay(for: now))
        case .unread: ArticleQuery.unread
        case .starred: ArticleQuery(isStarred: true)
        case .all, .headlines, .newsSearch: ArticleQuery()
        case .feed(let id): ArticleQuery(.feed(id))
        case .folder(let name): ArticleQuery(.folder(name))
        }
    }

    /// The name under which the user's choices for it are stored.
    var listName: String {
        switch self {
        case .today: "today"
        case .unread: ListChoices.nameOfUnread
        case .starred: "starred"
        case .all: "all"
        case .headlines, .newsSearch: "news"
        case .feed(let id): ListChoices.name(ofFeed: id)
        case .folder(let name): ListChoices.name(ofFolder: name)
        }
    }

    /// Where to show the next unread article of this list.
    func showing(_ next: Articles.NextUnread) -> Source {
        switch next.place {
        case .sameList: self
        case .feed(let id): .feed(id: id)
        case .unread: .unread
        }
    }

    var isNews: Bool { newsList(country: "") != nil }

    @Sendable func newsList(country: String) -> News.List? {
        switch self {
        case .headlines(let category): .top(country: country, category: category)
        case .newsSearch(let words): .search(words)
        default: nil
        }
    }
}
