import Foundation
import HeadlinesMarkup
import TandemDatabase

/// An article with its body.
package struct FullArticle: Equatable, Sendable {
    package let article: Article
    package let categories: [String]
    /// Whether the body is the text of the article's own page, saved by a download.
    package let isSaved: Bool
    let html: String
    private let base: String?
    private let isComplete: Bool

    static func fetch(id: Int64, _ db: Connection) throws -> FullArticle? {
        try db.fetchOne(
            """
            SELECT \(Article.columns), categories, page IS NOT NULL, coalesce(page, html), base, isComplete
            FROM articles JOIN feeds ON feeds.id = feedID JOIN bodies ON articleID = articles.id
            WHERE articles.id = \(id)
            """
        ) { row in
            let first = Article.columnCount
            return FullArticle(
                article: Article(row), categories: row.string(first).split(separator: "\n").map(String.init),
                isSaved: row.bool(first + 1), html: row.string(first + 2), base: row.optionalString(first + 3),
                isComplete: row.bool(first + 4))
        }
    }

    /// The text that the feed gave, whether or not a page has been saved.
    static func feedText(id: Int64, _ db: Connection) throws -> String {
        HTMLText.plain(try db.fetchOne(String.self, "SELECT html FROM bodies WHERE articleID = \(id)") ?? "")
    }

    /// The body that the feed gave, typed.
    static func feedDocument(id: Int64, _ db: Connection) throws -> Document {
        let query: SQL = "SELECT html, coalesce(base, url) FROM bodies JOIN articles ON id = articleID WHERE id = \(id)"
        return try db.fetchOne(query) { Document(html: $0.string(0), base: URL(string: $0.string(1))) }
            ?? Document(blocks: [])
    }

    /// What to store as the page, given a newer text. Nil if that would only take away from the page that is saved.
    func page(revisedBy html: String) -> String? {
        isSaved ? Revision(from: body, to: with(page: html).body).html(forEdit: html) : html
    }

    func with(page: String) -> FullArticle {
        FullArticle(article: article, categories: categories, isSaved: true, html: page, base: base, isComplete: true)
    }

    /// The body, typed. It opens with the article's picture unless it has pictures of its own.
    package var document: Document {
        var document = body
        if let image = article.image, document.images.isEmpty {
            document.blocks.insert(.image(url: image, alt: "", caption: []), at: 0)
        }
        return document
    }

    private var body: Document { Document(html: html, base: (base ?? article.url).flatMap(URL.init)) }

    /// The body as one line of plain text.
    package var text: String { HTMLText.plain(html) }

    /// Whether the article's page has more to read than is stored: the text is short, or breaks off with a teaser.
    package var hasOnlySummary: Bool {
        guard !isSaved, article.url != nil else { return false }
        let text = text
        let ending = text.suffix(120).lowercased()
        let breaksOff =
            ["…", "..."].contains(where: ending.hasSuffix)
            // WordPress puts a footer after its mark.
            || ["[…] the post", "[...] the post"].contains(where: text.suffix(400).lowercased().contains)
            || ["[…]", "[...]"].contains(where: ending.contains)
            || ["read more", "continue reading", "read the full", "read the rest"].contains(where: ending.contains)
        return breaksOff || text.utf8.count < (isComplete ? 400 : 1500)
    }
}

extension LibraryError {
    package static func noArticle(_ id: String) -> LibraryError {
        LibraryError("There is no article \(id). It may have been removed; list the articles to see their IDs.")
    }
}
