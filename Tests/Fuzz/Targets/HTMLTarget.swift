import Foundation
import HeadlinesFeeds
import HeadlinesMarkup

/// Reads the input as an article's body and as a whole page. Only clean text and safe addresses may come out.
enum HTMLTarget {
    private static let url = URL(string: "https://example.com/news/story.html")

    static func run(_ input: Data) throws {
        let html = String(decoding: input, as: UTF8.self)
        try check(Document(html: html, base: url))
        try requireText(HTMLText.marked(html))
        try requireText(HTMLText.searchable(html), allowing: "\n\t")
        let summary = HTMLText.summary(html, limit: 40)
        try require(summary.count <= 40, "A summary within its limit, not \(summary)")
        for line in [summary, HTMLText.plain(html), HTMLText.line(fromPossibleHTML: html)] { try requireText(line) }
        try requireAddress(HTMLText.firstImage(in: html, base: url))
        if let url {
            try requireAddress(Refresh.target(ofPage: input, header: nil, at: url)?.absoluteString)
            for link in FeedFinder.links(inPage: input, url: url, charset: nil, linkHeader: html) {
                try requireAddress(link.url)
            }
        }
        do { try check(ReadablePage(data: input, url: url, charset: nil)) } catch is PageError {}
    }

    private static func check(_ page: ReadablePage) throws {
        try requireText(page.title)
        try requireText(page.text, allowing: "\n\t")
        try requireAddress(page.imageURL)
        try check(page.document)
        if let url { try requireAddress(page.address(ofPage: 2, first: url)?.absoluteString) }
    }

    private static func check(_ document: Document) throws {
        try check(document.blocks)
        for details in (document.files ?? [:]).values {
            try requireAddress(details.link, schemes: ["http://", "https://", "mailto:"])
            try requireAddress(details.poster)
        }
        let stored = Document(html: document.html, base: nil)
        try check(stored.blocks)
    }

    /// An embedded picture is in Base64.
    private static func requirePicture(_ address: String?) throws {
        try requireAddress(address, schemes: ["http://", "https://", "data:image/"])
        guard let content = address?.wholeMatch(of: /data:.*;base64,(.*)/)?.1 else { return }
        try require(Data(base64Encoded: String(content)) != nil, "Base64 in a data address")
    }

    private static func check(_ blocks: [Block], depth: Int = 0) throws {
        try require(depth <= 6, "Lists and quotes at most six deep")
        for block in blocks {
            switch block {
            case .heading(let level, let spans):
                try require(1...6 ~= level, "A heading's level from 1 to 6")
                try check(spans)
            case .paragraph(let spans):
                try check(spans)
            case .list(_, let start, let items):
                try require(!start.addingReportingOverflow(items.count).overflow, "A number for every item")
                for item in items {
                    try require(!item.blocks.isEmpty, "No empty item")
                    try requireText(item.marker)
                    try check(item.blocks, depth: depth + 1)
                }
            case .quote(let blocks):
                try check(blocks, depth: depth + 1)
            case .code(let text):
                try requireText(text, allowing: "\n\t")
            case .table(let rows):
                try check(rows.flatMap(\.cells).flatMap(\.spans))
            case .image(let url, let alt, let caption):
                try requirePicture(url)
                try requireText(alt)
                try check(caption)
            case .media(_, let url, let title):
                try requireAddress(url)
                try requireText(title)
            case .rule:
                break
            }
        }
    }

    private static func check(_ spans: [Span]) throws {
        for span in spans {
            try requireText(span.text, allowing: "\n\t")
            try requirePicture(span.picture)
            try requireText(span.language)
            try check(span.note ?? [])
            try requireAddress(span.link, schemes: ["http://", "https://", "mailto:"])
        }
    }
}
