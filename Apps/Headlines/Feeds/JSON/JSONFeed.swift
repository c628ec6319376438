import HeadlinesMarkup
import TandemEssentials

/// Reads JSON Feed 1.0 and 1.1.
struct JSONFeed: DecodableWithConfiguration {
    private var feed: Feed

    static func feed(from data: Data, url: URL?, charset: String?) throws(FeedError) -> Feed {
        let json = try JSONRepair.repair(Charset.utf8(from: data, labels: [charset]))
        do {
            return try JSONDecoder().decode(JSONFeed.self, from: json, configuration: url).feed
        } catch let error as FeedError {
            throw error
        } catch {
            throw .malformed(line: nil, reason: "it is not valid JSON")
        }
    }

    init(from decoder: any Decoder, configuration url: URL?) throws {
        let root = JSONObject(from: decoder)
        let isDeclared = root.text("version")?.contains("jsonfeed.org") ?? false
        let first = root.list("items").next()
        guard isDeclared || (first?.text("content_html") ?? first?.text("content_text")) != nil else {
            throw FeedError.notAFeed
        }
        let stated = root.address("feed_url", nil) ?? root.address("home_page_url", nil)
        let base = url ?? stated.flatMap { URL(address: $0) }
        let author = root.authors
        var list = ItemList()
        for (index, entry) in root.list("items").enumerated() {
            guard index < Limit.entries else { throw FeedError.tooManyEntries }
            if entry.isObject { try list.append(Self.item(from: entry, base: base, feedAuthor: author)) }
        }
        feed = Feed(
            title: root.text("title")?.plainLine, siteURL: root.address("home_page_url", base), items: list.items)
        feed.hasEnded = root.isTrue("expired")
        feed.iconURL = root.address("favicon", base) ?? root.address("icon", base)
    }

    private static func item(from entry: JSONObject, base: URL?, feedAuthor: String?) throws(FeedError) -> FeedItem {
        var parts = ItemParts()
        for tag in entry.list("tags").prefix(Limit.itemParts) { parts.addCategory(tag.text) }
        for file in entry.list("attachments").prefix(Limit.itemParts) {
            parts.addEnclosure(
                file.address("url", base), type: file.text("mime_type"), title: file.text("title"),
                size: file.text("size_in_bytes"), duration: file.text("duration_in_seconds"))
        }
        var item = FeedItem(
            guid: entry.text("id"), title: entry.text("title")?.plainLine,
            url: entry.address("url", base) ?? entry.address("external_url", base) ?? entry.address("id", nil),
            author: entry.authors ?? feedAuthor, categories: parts.categories,
            published: entry.date("date_published") ?? entry.date("date_modified"),
            contentHTML: entry.text("content_html"),
            imageURL: entry.address("image", base) ?? entry.address("banner_image", base) ?? parts.enclosedImage,
            enclosures: parts.enclosures)
        item.markedTitle = entry.text("title")?.markedLine(besides: item.title)
        if let summary = entry.text("summary") { item.summaryHTML = try TextType.plain.html(from: summary) }
        if item.contentHTML == nil { item.contentHTML = try entry.text("content_text")?.paragraphs() }
        return item
    }
}

extension JSONObject {
    fileprivate var authors: String? { names(in: "authors") ?? names(in: "author") }

    fileprivate func address(_ name: String, _ base: URL?) -> String? {
        text(name).flatMap { WebAddress.resolve($0, against: base) }
    }

    fileprivate func date(_ name: String) -> Date? { text(name).flatMap(FeedDate.parse) }

    private func names(in field: String) -> String? {
        list(field).prefix(Limit.itemParts).compactMap { ($0.text("name") ?? $0.text)?.plainLine }
            .joined(separator: ", ").trimmedOrNil
    }
}
