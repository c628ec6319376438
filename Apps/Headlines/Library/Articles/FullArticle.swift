import HeadlinesFeeds
import HeadlinesMarkup
import TandemDatabase
import TandemEssentials

/// An article with its body.
package struct FullArticle: Equatable, Sendable {
    package let article: Article
    package let categories: [String]
    package let attachments: [Enclosure]
    /// What the feed gave.
    private let feedHTML: String
    /// The readable part of the article's own page, once a download has saved it.
    private(set) var page: String?
    private let base: String?
    private let isComplete: Bool
    /// Whether a download has found that the page has no more.
    private let isPageRuledOut: Bool
    /// Whether the user wants the page of every article of its feed.
    private let isPageWanted: Bool

    static func fetch(id: Int64, _ db: Connection) throws -> FullArticle? {
        let attachments = try Attachments.fetch(of: id, db)
        return try db.fetchOne(
            """
            SELECT \(Article.columns), categories, html, page, base, isComplete,
                EXISTS (SELECT 1 FROM downloads WHERE downloads.articleID = articles.id AND NOT needsPage),
                fetchesFullText
            FROM articles JOIN feeds ON feeds.id = feedID JOIN bodies ON bodies.articleID = articles.id
            WHERE articles.id = \(id)
            """
        ) { row in
            let first = Article.columnCount
            return FullArticle(
                article: Article(row), categories: row.string(first).split(separator: "\n").map(String.init),
                attachments: attachments, feedHTML: row.string(first + 1), page: row.optionalString(first + 2),
                base: row.optionalString(first + 3), isComplete: row.bool(first + 4),
                isPageRuledOut: row.bool(first + 5), isPageWanted: row.bool(first + 6))
        }
    }

    /// Whether a download has saved the text of the article's own page.
    package var isSaved: Bool { page != nil }

    /// What to store as the page, given a newer text. Nil if that would only take away from the page that is saved.
    func page(revisedBy html: String) -> String? {
        page.map { Revision(from: document(of: $0), to: document(of: html)).html(forEdit: html) } ?? html
    }

    func with(page: String) -> FullArticle {
        var article = self
        article.page = page
        return article
    }

    /// All that there is to show: the saved page, the feed's text, the attachments and the article's picture.
    package var document: Document {
        var fromFeed = feedDocument.attaching(attachments, picture: article.image)
        if let image = article.image, fromFeed.images.isEmpty {
            fromFeed.blocks.insert(.image(url: image, alt: "", caption: []), at: 0)
        }
        return page.map { document(of: $0).keeping(fromFeed) } ?? fromFeed
    }

    /// The body that the feed gave, typed.
    var feedDocument: Document { document(of: feedHTML) }

    private func document(of html: String) -> Document {
        Document(html: html, base: (base ?? article.url).flatMap(URL.init(address:)))
    }

    /// The saved page, or else the feed's body, as one line of plain text.
    package var text: String { HTMLText.marked(page ?? feedHTML) }

    private enum Shortness {
        case breaksOff, isBrief
    }

    /// Why the article's page is worth a look, or nil if it is not.
    private var shortness: Shortness? {
        guard !isSaved, article.url != nil else { return nil }
        let text = text
        if Teaser(text).breaksOff { return .breaksOff }
        return text.utf8.count < (isComplete ? 400 : 1500) ? .isBrief : nil
    }

    /// Whether it is an untitled post whose text, as it is shown, is the one that its title was taken from.
    package var beginsWithTitle: Bool { article.isUntitled && !isSaved }

    /// Whether its feed is set to fetch full text, and that has yet to be tried.
    package var awaitsFullText: Bool { isPageWanted && !isSaved && !isPageRuledOut && article.url != nil }

    /// Whether a download should look at the article's page: its text is short or breaks off, or the user says so.
    var mayHaveMore: Bool { awaitsFullText || shortness != nil }

    /// Whether the article seems cut short. A comic, an episode, a short post and a list of changes are whole.
    package var hasOnlySummary: Bool {
        guard let shortness else { return false }
        if shortness == .breaksOff { return true }
        let body = feedDocument
        let hasPicture = !body.images.isEmpty
        guard !isComplete, !isPageRuledOut, !article.isUntitled else { return false }
        guard body.recordings.isEmpty, article.recording == nil else { return false }
        var paragraphCount = 0
        for block in body.blocks {
            switch block {
            case .paragraph: paragraphCount += 1
            case .image, .rule: break
            default: return false
            }
        }
        return paragraphCount == 0 ? !hasPicture : paragraphCount <= 2
    }
}

extension LibraryError {
    package static func noArticle(_ id: String) -> LibraryError {
        LibraryError("There is no article \(id). It may have been removed; list the articles to see their IDs.")
    }
}
