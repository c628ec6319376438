import HeadlinesMarkup
import TandemEssentials

/// An RSS, Atom or JSON feed, as its publisher wrote it.
package struct Feed: Equatable, Sendable {
    /// Plain text.
    package var title: String?
    package var siteURL: String?
    /// In document order, with repeats left in.
    package var items: [FeedItem]
    /// Whether the publisher says that it will never change again.
    package var hasEnded = false
    /// The small, square picture that stands for it.
    package var iconURL: String?

    package init(title: String? = nil, siteURL: String? = nil, items: [FeedItem] = []) {
        self.title = title
        self.siteURL = siteURL
        self.items = items
    }

    /// Reads a whole feed or throws ``FeedError``: a damaged feed never yields some of its items.
    ///
    /// Relative addresses are resolved against `url`. `charset` is the one that the server named, if any.
    package init(data: Data, url: URL?, charset: String?) throws {
        guard data.count <= Limit.bytes else { throw FeedError.tooLarge }
        // Passes over a byte-order mark and the zero bytes of UTF-16 too.
        if let first = data.first(where: { 0x21..<0x7F ~= $0 }), first == "{" || first == "[" {
            self = try JSONFeed.feed(from: data, url: url, charset: charset)
        } else {
            self = try XMLSource.read(data, charset: charset, with: XMLFeedReader(url: url)).feed()
        }
    }
}

/// One entry of a feed. Every address is absolute http(s), and no string is empty.
package struct FeedItem: Equatable, Sendable {
    /// The publisher's own ID, which may be repeated or may change.
    package var guid: String?
    /// Plain text.
    package var title: String?
    /// The title with marks for its markup, as in 10⁶, if that differs. Articles are recognised by the plain one.
    package var markedTitle: String?
    package var url: String?
    package var author: String?
    package var categories: [String]
    /// The date of publication, or else of the last update.
    package var published: Date?
    package var summaryHTML: String?
    package var contentHTML: String?
    /// The `xml:base` of the body, if it has one.
    package var baseURL: String?
    /// A picture named by the feed itself, outside the body.
    package var imageURL: String?
    package var enclosures: [Enclosure]

    package init(
        guid: String? = nil, title: String? = nil, url: String? = nil, author: String? = nil,
        categories: [String] = [], published: Date? = nil, summaryHTML: String? = nil, contentHTML: String? = nil,
        baseURL: String? = nil, imageURL: String? = nil, enclosures: [Enclosure] = []
    ) {
        self.guid = guid
        self.title = title
        self.url = url
        self.author = author
        self.categories = categories
        self.published = published
        self.summaryHTML = summaryHTML
        self.contentHTML = contentHTML
        self.baseURL = baseURL
        self.imageURL = imageURL
        self.enclosures = enclosures
    }
}
