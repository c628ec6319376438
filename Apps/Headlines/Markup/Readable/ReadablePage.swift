import TandemEssentials

/// The article on a web page, without the navigation, advertisements and comments around it.
package struct ReadablePage: Equatable, Sendable {
    /// With less text than this, the article is looked for in other ways.
    private static let shortestArticle = 250

    package var title: String?
    /// Every address in it is absolute.
    package var document: Document
    package var text: String
    /// The picture by which the page presents itself, or else the article's first.
    package var imageURL: String?
    /// Whether the page's own markup calls this text an article, or puts it right under its headline.
    package var isDeclaredArticle: Bool
    private let links: [String]
    private let nextLink: String?
    private let base: URL?

    /// `charset` is the one that the server named, if any.
    package init(data: Data, url: URL?, charset: String?) throws {
        guard data.count <= PageError.maximumMegabytes << 20 else { throw PageError.tooLarge }
        let bytes = Charset.utf8(fromPage: data, charset: charset)
        guard !bytes.prefix(1024).contains(0), !bytes.has("%pdf-", at: 0) else { throw PageError.notAPage }
        let root = HTMLTreeBuilder.tree(from: bytes)
        let metadata = PageMetadata(root, url: url)
        let references = root.outermost { ["a", "link", "script"].contains($0.name) }
        links = references.compactMap { $0.attributes["href"] }
        nextLink = references.first { $0.attributes["rel"]?.lowercased() == "next" }?.attributes["href"]
        base = metadata.base
        title = metadata.title

        let found = ArticleFinder.article(in: root, metadata: metadata)
        document = DocumentBuilder.document(from: found.article, base: metadata.base)
        text = document.text
        isDeclaredArticle = found.isDeclared
        if text.utf8.count < Self.shortestArticle * 4, let body = StructuredData.articleBody(in: references) {
            let stated = Document(html: body, base: metadata.base)
            if stated.text.utf8.count > 2 * text.utf8.count {
                document = stated
                text = stated.text
                isDeclaredArticle = true
            }
        }
        guard !text.isEmpty || !document.images.isEmpty else { throw PageError.nothingToRead }
        imageURL = metadata.imageURL ?? document.images.first { !$0.hasPrefix("data:") }
    }

    /// The address of page `number` of the article that begins at `first`, if this page links to it.
    package func address(ofPage number: Int, first: URL) -> URL? {
        let stated = nextLink.flatMap { NextPage.address(calledNext: $0, base: base, first: first) }
        let address = stated ?? NextPage.address(of: number, among: links, base: base, first: first)
        return address.flatMap { URL(address: $0) }
    }
}

/// Why a page has no readable part. Each description follows the page's name.
package enum PageError: Error, Equatable, CustomStringConvertible {
    case notAPage
    case feed
    case nothingToRead
    case tooLarge

    static let maximumMegabytes = 12

    package var description: String {
        switch self {
        case .notAPage: "is not a web page"
        case .feed: "is a feed, which you can follow, and not a page"
        case .nothingToRead: "has no readable text; it may need a browser to show it"
        case .tooLarge: "is larger than \(Self.maximumMegabytes) MB, the limit for a web page"
        }
    }
}
