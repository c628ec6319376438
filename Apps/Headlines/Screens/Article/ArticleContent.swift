import HeadlinesLibrary
import HeadlinesMarkup
import TandemEssentials
import TandemScreens

/// An article, ready to draw.
public struct ArticleContent: Codable, Equatable, Sendable {
    /// The headline.
    public var title: String
    /// The publisher or feed.
    public var source: String
    /// Who wrote it.
    public var author: String?
    /// When it was published.
    public var date: Date
    /// Its categories.
    public var categories: [String]
    /// The publisher's page, for sharing.
    public var url: String?
    /// The body.
    public var document: Document
    /// The `trustedHost` of each `Picture` made from the document's images.
    public var trustedHost: String?
    /// Whether the article seems cut short, so that the publisher's page may have more.
    public var hasOnlySummary: Bool
    /// Whether the headline is only the start of the text, and so is not to be drawn above it.
    public var isUntitled: Bool

    /// The picture at one of the document's addresses.
    public func picture(at address: String) -> Picture {
        Picture(url: address, trustedHost: trustedHost, referrer: url)
    }

    /// Parsing a long article takes too long for the main actor.
    static func make(_ full: FullArticle) async -> ArticleContent {
        let article = full.article
        let document = full.document
        return ArticleContent(
            title: article.title, source: article.source, author: article.author, date: article.date,
            categories: full.categories, url: article.url, document: document,
            trustedHost: article.trustedHost(forPictures: document.images),
            hasOnlySummary: full.hasOnlySummary, isUntitled: full.beginsWithTitle)
    }
}
