import HeadlinesFeeds
import HeadlinesMarkup
import TandemEssentials

/// A subscription on the server. Its texts are plain.
package struct RemoteFeed: Equatable, Sendable {
    package let id: Int64
    package let title: String?
    package let url: String?
    package let siteURL: String?
    package let folder: String?

    package init(id: Int64, title: String?, url: String?, siteURL: String?, folder: String?) {
        self.id = id
        self.title = title
        self.url = url
        self.siteURL = siteURL
        self.folder = folder
    }
}

/// An article on the server.
package struct RemoteItem: Equatable, Sendable {
    /// Later arrivals have higher IDs.
    package let id: Int64
    package let feedID: Int64
    package let content: FeedItem
    package let isRead: Bool
    package let isStarred: Bool

    package init(id: Int64, feedID: Int64, content: FeedItem, isRead: Bool, isStarred: Bool) {
        self.id = id
        self.feedID = feedID
        self.content = content
        self.isRead = isRead
        self.isStarred = isStarred
    }

    package func has(_ flag: Mark.Flag) -> Bool { flag == .read ? isRead : isStarred }
}

extension ServerLogin {
    /// The content of an item, from its parts as the server sent them. `seconds` is when it was published.
    package func content(title: String?, author: String?, url: String?, html: String?, seconds: Int64?) -> FeedItem {
        // No API says whether the body is the article or a description of it.
        FeedItem(
            title: plainText(title), url: url.flatMap { WebAddress.resolve($0, against: nil) },
            author: author.flatMap { restoringSigns(in: HTMLText.line($0)).trimmedOrNil },
            published: seconds.flatMap { $0 > 0 ? Date(timeIntervalSince1970: Double($0)) : nil },
            summaryHTML: html?.isEmpty == false ? html : nil)
    }

    /// A title as it should be shown.
    package func plainText(_ sent: String?) -> String? {
        sent.flatMap { restoringSigns(in: HTMLText.line(fromPossibleHTML: $0)).trimmedOrNil }
    }

    /// FreshRSS sends full-width twins in place of the signs that a client might take for markup.
    package func restoringSigns(in text: String, _ signs: String = "&<>") -> String {
        guard isFreshRSS else { return text }
        let fullWidthOffset: UInt32 = 0xFEE0
        let scalars = text.unicodeScalars.map { scalar in
            signs.unicodeScalars.first { $0.value + fullWidthOffset == scalar.value } ?? scalar
        }
        return String(String.UnicodeScalarView(scalars))
    }
}

extension Array {
    /// The elements in runs of at most `size`.
    package func pages(of size: Int) -> [[Element]] {
        stride(from: 0, to: count, by: size).map { Array(self[$0...].prefix(size)) }
    }
}
