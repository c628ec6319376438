import HeadlinesFeeds
import TandemDatabase
import TandemEssentials

/// An article as lists show it, without its body.
package struct Article: Equatable, Sendable {
    package let id: Int64
    package let rank: Int64
    package let title: String
    package let url: String?
    package let published: Date?
    /// The name of the publisher, or else of the feed.
    package let source: String
    package let author: String?
    package let summary: String?
    package let image: String?
    package let isRead: Bool
    package let isStarred: Bool
    /// The kind and length of the first recording that is attached, such as "Audio · 42 min".
    package let recording: String?
    /// For a page that the user has saved, its own address.
    private let feedURL: String
    /// Nil unless it came through the account.
    private let accountServer: String?

    /// When it was published or, if that is unknown or in the future, where it stands in time.
    package var date: Date { min(published ?? .distantFuture, Rank.date(of: rank)) }

    /// Where it stands in time, which an edit never changes.
    package var place: Date { Rank.date(of: rank) }

    /// Whether its title is only the start of its text.
    package var isUntitled: Bool {
        guard let summary, summary.utf8.starts(with: title.dropLast().utf8) else { return false }
        return title == Arrival.title(fromSummary: summary)
    }

    /// The one private host that the article's page may come from.
    var feedHost: String? { URL(address: feedURL)?.host() }

    /// The one private host that these pictures may come from: the account's server if it relays them, or else the feed's.
    package func trustedHost(forPictures addresses: [String]) -> String? {
        guard let serverHost = accountServer.flatMap(URL.init(address:))?.host() else { return feedHost }
        return addresses.contains { URL(address: $0)?.host() == serverHost } ? serverHost : feedHost
    }

    /// The columns that `init(_:)` reads, from `articles` joined to `feeds`.
    static let columns: SQL = """
        articles.id, articles.rank, articles.title, articles.url, published,
        coalesce(source, feeds.customTitle, feeds.title, feeds.url), author, summary, image, readAt IS NOT NULL,
        isStarred, iif(feeds.kind = 'saved', articles.url, feeds.url),
        iif(feeds.kind = 'account', (SELECT server FROM account), NULL),
        (SELECT kind || ' ' || ifnull(duration, '') FROM attachments
            WHERE attachments.articleID = articles.id AND kind IN ('audio', 'video'))
        """
    static let columnCount = 14

    init(_ row: SQLRow) {
        id = row.int64(0)
        rank = row.int64(1)
        title = row.string(2)
        url = row.optionalString(3)
        published = row.isNull(4) ? nil : row.date(4)
        source = row.string(5)
        author = row.optionalString(6)
        summary = row.optionalString(7)
        image = row.optionalString(8)
        isRead = row.bool(9)
        isStarred = row.bool(10)
        feedURL = row.string(11)
        accountServer = row.optionalString(12)
        recording = row.optionalString(13).map { stored in
            let parts = stored.split(separator: " ")
            let length = parts.dropFirst().compactMap { Int($0) }.map(Enclosure.describe)
            return ([parts.first?.capitalized ?? ""] + length).joined(separator: " · ")
        }
    }
}
