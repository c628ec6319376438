import TandemEssentials

/// One page of articles.
package struct NewsPage: Equatable, Sendable {
    /// The usable articles, in the server's order.
    package var articles: [NewsArticle]
    /// How many the server sent, removed and malformed ones included. This, not `articles`, shows a short page.
    package var sentCount: Int
    /// How many the server claims to have on all pages. It can overcount.
    package var total: Int?
    /// Whether the page lies past what the key's plan gives. It is then empty, and ends the list.
    package var isCapped = false
}

/// An article. Its texts are the publisher's, and may hold HTML.
package struct NewsArticle: Equatable, Sendable {
    /// The headline or, where there is none, the start of the summary or the site's name.
    package var title: String
    /// The publisher's page, if it has an http(s) address.
    package var url: URL?
    /// The publisher's name.
    package var source: String?
    /// Who wrote it.
    package var author: String?
    /// A sentence or two.
    package var summary: String?
    /// The start of the text: about 200 characters.
    package var content: String?
    /// The lead picture.
    package var imageURL: URL?
    /// When it was published.
    package var published: Date?

    /// Nil for a placeholder, and for an article with nothing to show.
    init?(_ sent: NewsAPI.Article) {
        url = URL(webAddress: sent.url)
        summary = sent.description?.nonBlank
        guard sent.title != "[Removed]", url?.host() != "removed.com",
            let title = sent.title?.nonBlank ?? summary.map({ String($0.prefix(120)) }) ?? url?.host()
        else { return nil }
        self.title = title
        source = sent.source?.name?.nonBlank ?? url?.host()
        author = URL(webAddress: sent.author) == nil ? sent.author?.nonBlank : nil
        content = sent.content.flatMap(Self.withoutTruncationMark)
        imageURL = URL(webAddress: sent.urlToImage, relativeTo: url)
        published = sent.publishedAt.flatMap(Self.date)
    }

    private static func withoutTruncationMark(_ content: String) -> String? {
        guard let mark = content.firstRange(of: /\[\+\d+ chars\]\s*$/) else { return content.nonBlank }
        // The cut can fall inside a tag.
        return String(content[..<mark.lowerBound]).replacing(/<\/?[A-Za-z][^<>]*$/, with: "…").nonBlank
    }

    /// Dates in 1970 and before stand for "unknown".
    private static func date(_ text: String) -> Date? {
        let withFraction = Date.ISO8601FormatStyle(includingFractionalSeconds: true)
        let date = (try? withFraction.parse(text)) ?? (try? Date.ISO8601FormatStyle().parse(text))
        return date.flatMap { $0.timeIntervalSince1970 < 86400 ? nil : $0 }
    }
}

/// A publisher.
package struct NewsSource: Equatable, Sendable {
    /// NewsAPI's ID for it.
    package var id: String
    /// Its name.
    package var name: String
    /// What it covers.
    package var summary: String?
    /// Its site.
    package var url: URL?
    /// One of ``NewsAPIClient/categories``.
    package var category: String?
    /// A two-letter language code.
    package var language: String?
    /// A two-letter country code.
    package var country: String?

    init?(_ sent: NewsAPI.Source) {
        guard let id = sent.id?.nonBlank else { return nil }
        self.id = id
        name = sent.name?.nonBlank ?? id
        summary = sent.description?.nonBlank
        url = URL(webAddress: sent.url)
        category = sent.category
        language = sent.language
        country = sent.country
    }
}

extension String {
    fileprivate var nonBlank: String? {
        let trimmed = trimmed
        return trimmed.isEmpty ? nil : trimmed
    }
}

extension URL {
    fileprivate init?(webAddress text: String?, relativeTo base: URL? = nil) {
        guard let text = text?.nonBlank, let url = URL(address: text, relativeTo: text.hasPrefix("/") ? base : nil),
            ["http", "https"].contains(url.scheme?.lowercased()), url.host()?.isEmpty == false
        else { return nil }
        self = url.absoluteURL
    }
}
