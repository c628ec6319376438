import Foundation

/// The article on a web page, without the navigation, advertisements and comments around it.
package struct ReadablePage: Equatable, Sendable {
    package var title: String?
    /// Clean HTML with absolute addresses, for ``Document``.
    package var html: String
    package var text: String
    /// The picture by which the page presents itself, or else the article's first.
    package var imageURL: String?

    /// `charset` is the one that the server named, if any.
    package init(data: Data, url: URL?, charset: String?) throws {
        guard data.count <= PageError.maximumMegabytes << 20 else { throw PageError.tooLarge }
        let bytes = Charset.utf8(from: data, labels: [charset, Charset.label(after: "charset", in: data)])
        guard !bytes.prefix(1024).contains(0), !bytes.has("%pdf-", at: 0) else { throw PageError.notAPage }
        let root = HTMLTreeBuilder.tree(from: bytes)
        let metadata = PageMetadata(root, url: url)
        let article = ArticleFinder.article(in: root, title: metadata.title)
        let document = Document(blocks: DocumentBuilder.blocks(from: article, base: metadata.base))
        text = document.text
        guard !text.isEmpty || !document.images.isEmpty else { throw PageError.nothingToRead }
        html = document.blocks.html
        title = metadata.title
        imageURL = metadata.imageURL ?? document.images.first
    }
}

/// Why a page has no readable part. Each description follows the page's name.
package enum PageError: Error, Equatable, CustomStringConvertible {
    case notAPage
    case nothingToRead
    case tooLarge

    static let maximumMegabytes = 12

    package var description: String {
        switch self {
        case .notAPage: "is not a web page"
        case .nothingToRead: "has no readable text; it may need a browser to show it"
        case .tooLarge: "is larger than \(Self.maximumMegabytes) MB, the limit for a web page"
        }
    }
}
