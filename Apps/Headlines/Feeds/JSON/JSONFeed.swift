import Foundation
import HeadlinesMarkup

/// Reads JSON Feed 1.0 and 1.1. A field of the wrong type is converted where it can be, and never costs the feed.
enum JSONFeed {
    static func feed(from bytes: [UInt8], url: URL?) throws(FeedError) -> Feed {
        let root = try object(from: JSONRepair.repair(bytes))
        let isDeclared = root.text("version")?.contains("jsonfeed.org") ?? false
        let entries = root.objects("items")
        guard isDeclared || (root.text("title") != nil && entries.contains(where: \.isFeedItem)) else {
            throw .notAFeed
        }

        let base = url ?? (root.text("feed_url") ?? root.text("home_page_url")).flatMap { URL(string: $0) }
        let author = root.authors
        var list = ItemList()
        for entry in entries { try list.append(item(from: entry, base: base, feedAuthor: author)) }
        return Feed(
            title: root.text("title")?.plainLine, siteURL: root.address("home_page_url", base), items: list.items)
    }

    private static func object(from data: Data) throws(FeedError) -> JSONObject {
        do {
            return JSONObject(fields: try JSONSerialization.jsonObject(with: data) as? [String: Any] ?? [:])
        } catch {
            let offset = (error as NSError).userInfo["NSJSONSerializationErrorIndex"] as? Int
            let line = offset.map { data.prefix(max($0, 0)).count { $0 == "\n" } + 1 }
            throw .malformed(line: line, reason: "it is not valid JSON")
        }
    }

    private static func item(from entry: JSONObject, base: URL?, feedAuthor: String?) throws(FeedError) -> FeedItem {
        var item = FeedItem(
            guid: entry.text("id"), title: entry.text("title")?.plainLine,
            url: entry.address("url", base) ?? entry.address("external_url", base) ?? entry.address("id", nil),
            author: entry.authors ?? feedAuthor, published: entry.date("date_published") ?? entry.date("date_modified"),
            contentHTML: entry.text("content_html"))
        if let summary = entry.text("summary") { item.summaryHTML = try TextType.plain.html(from: summary) }
        if item.contentHTML == nil, let text = entry.text("content_text") {
            item.contentHTML = try FeedItem.html(fromPlainText: text)
        }
        for tag in entry.list("tags") { item.addCategory(JSONObject.text(tag)) }
        for file in entry.objects("attachments") {
            item.addEnclosure(file.address("url", base), type: file.text("mime_type"), title: file.text("title"))
        }
        item.imageURL = entry.address("image", base) ?? entry.address("banner_image", base) ?? item.enclosedImage
        return item
    }
}

private struct JSONObject {
    let fields: [String: Any]

    var isFeedItem: Bool { fields["content_html"] != nil || fields["content_text"] != nil }

    var authors: String? {
        let people = list("authors").isEmpty ? list("author") : list("authors")
        let names = people.prefix(Limit.itemParts).compactMap {
            Self.text(($0 as? [String: Any])?["name"] ?? $0)?.plainLine
        }
        return names.joined(separator: ", ").trimmedOrNil
    }

    static func text(_ value: Any?) -> String? {
        if let string = value as? String { return string.trimmedOrNil }
        // Booleans are numbers too, of the type "c", and `false` is how some generators write "none".
        guard let number = value as? NSNumber, number.objCType.pointee != 0x63 else { return nil }
        return number.stringValue
    }

    func text(_ key: String) -> String? { Self.text(fields[key]) }

    func address(_ key: String, _ base: URL?) -> String? {
        (fields[key] as? String).flatMap { WebAddress.resolve($0, against: base) }
    }

    func date(_ key: String) -> Date? { text(key).flatMap(FeedDate.parse) }

    /// A lone value counts as a list of one.
    func list(_ key: String) -> [Any] { fields[key].map { $0 as? [Any] ?? ($0 is NSNull ? [] : [$0]) } ?? [] }

    func objects(_ key: String) -> [JSONObject] { list(key).compactMap { ($0 as? [String: Any]).map(JSONObject.init) } }
}
