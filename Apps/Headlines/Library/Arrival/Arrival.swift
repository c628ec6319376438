import HeadlinesFeeds
import HeadlinesMarkup
import TandemEssentials

/// An article as it comes from any source, with everything worked out that can be before the database is held.
struct Arrival: Sendable {
    let title: String
    let url: String?
    let source: String?
    let author: String?
    let summary: String?
    let image: String?
    /// One category a line.
    let categories: String?
    let published: Date?
    let html: String
    let attachments: [Enclosure]
    /// What relative addresses in `html` are relative to, if not `url`.
    let base: String?
    /// Whether the source offered `html` as the article itself, and not as a description of it.
    let isComplete: Bool
    var identity: Identity
    /// Changes whenever anything stored would.
    let version: Int64
    /// The ID on the account's server.
    var remoteID: Int64?

    init(_ item: FeedItem, feedURL: URL?, source: String? = nil, isExcerpt: Bool = false) {
        html = (item.contentHTML ?? item.summaryHTML ?? "") + item.enclosures.map(Self.html).joined()
        summary = HTMLText.summary(item.summaryHTML ?? html).trimmedOrNil ?? HTMLText.summary(html).trimmedOrNil
        url = item.url.map(WebAddress.withoutTracking)
        title = item.markedTitle ?? item.title?.trimmedOrNil ?? summary.map(Self.title) ?? url ?? "Untitled"
        attachments = item.enclosures
        base = item.baseURL ?? (url == nil ? feedURL?.absoluteString : nil)
        // Parsing the base costs more than looking for a picture, and most bodies have none.
        let mayHavePicture = item.imageURL == nil && Self.mayHavePicture(html)
        image =
            mayHavePicture
            ? HTMLText.firstImage(in: html, base: (base ?? url).flatMap(URL.init(address:))) : item.imageURL
        self.source = source
        author = item.author
        categories = item.categories.isEmpty ? nil : item.categories.joined(separator: "\n")
        published = item.published.flatMap { (Date.distantPast...Date.distantFuture).contains($0) ? $0 : nil }
        isComplete = item.contentHTML != nil && !isExcerpt
        identity = Identity(
            guid: Fingerprint.of(item.guid), link: Fingerprint.of(url.map(WebAddress.storyKey)),
            title: Fingerprint.of(Self.unmarkedTitle(of: item, html: html) ?? title),
            date: published.map { Int64($0.timeIntervalSince1970) } ?? 0,
            body: Fingerprint.of(html))
        var version = Fingerprint()
        for number in [identity.guid, identity.title, identity.date, identity.body] { version.add(number) }
        for text in [url, source, author, summary, image, categories] { version.add(text) }
        for file in attachments {
            for text in [file.url, file.title, file.summary, file.credit, file.length] { version.add(text) }
        }
        if let marked = item.markedTitle { version.add(marked) }
        self.version = version.value
    }

    var document: Document { Document(html: html, base: (base ?? url).flatMap(URL.init(address:))) }

    /// What an untitled post is called.
    @Sendable static func title(fromSummary summary: String) -> String {
        HTMLText.summary(HTMLText.escape(summary), limit: 80)
    }

    /// What the article is recognised by has no marks, as in libraries that were stored before titles had them.
    private static func unmarkedTitle(of item: FeedItem, html: String) -> String? {
        if let title = item.title?.trimmedOrNil { return title }
        let summaries = [item.summaryHTML ?? html, html].lazy.compactMap {
            HTMLText.summary($0, isMarked: false).trimmedOrNil
        }
        return summaries.first.map(title)
    }

    private static func mayHavePicture(_ html: String) -> Bool {
        var html = html
        return html.withUTF8 { bytes in
            bytes.indices.dropLast(2).contains {
                bytes[$0] == "<" && bytes[$0 + 1].lowercased == "i" && bytes[$0 + 2].lowercased == "m"
            }
        }
    }

    private static func html(for enclosure: Enclosure) -> String {
        let address = HTMLText.escape(enclosure.url)
        let title = HTMLText.escape(enclosure.title ?? "")
        return switch enclosure.type?.lowercased().prefix(5) {
        case "image": ""
        case "audio": "<audio src=\"\(address)\" title=\"\(title)\"></audio>"
        case "video": "<video src=\"\(address)\" title=\"\(title)\"></video>"
        default: "<p><a href=\"\(address)\">\(title.isEmpty ? "Attachment" : title)</a></p>"
        }
    }
}
