import Foundation
import HeadlinesMarkup

extension FeedItem {
    mutating func addCategory(_ name: String?) {
        guard categories.count < Limit.itemParts, let name = name?.plainLine, !categories.contains(name) else { return }
        categories.append(name)
    }

    mutating func addEnclosure(_ url: String?, type: String?, title: String?) {
        guard let url, enclosures.count < Limit.itemParts, !enclosures.contains(where: { $0.url == url }) else {
            return
        }
        enclosures.append(Enclosure(url: url, type: type?.plainLine?.lowercased(), title: title?.plainLine))
    }

    /// The first enclosure that is a picture.
    var enclosedImage: String? { enclosures.first { Self.isImage($0.url, type: $0.type) }?.url }

    static func isImage(_ url: String, type: String?) -> Bool {
        if let type, !type.isEmpty { return type.hasPrefix("image") }
        let path = url.prefix { $0 != "?" }.lowercased()
        return [".jpg", ".jpeg", ".png", ".gif", ".webp"].contains(where: path.hasSuffix)
    }

    /// HTML for a plain-text body. Escaping can make text six times as long, hence the limit.
    static func html(fromPlainText text: String) throws(FeedError) -> String? {
        guard text.utf8.count <= Limit.plainTextBytes else { throw .articleTooLarge }
        return HTMLText.html(fromPlainText: text).trimmedOrNil
    }
}

extension String {
    /// The plain text of a title or name, or nil if it has none.
    var plainLine: String? { HTMLText.line(fromPossibleHTML: self).trimmedOrNil }
}

/// The items read so far, held within the limits.
struct ItemList {
    private(set) var items: [FeedItem] = []
    private var bytes = 0

    /// Escaping and resolving make items larger than their source, so their size is counted as well as their number.
    mutating func append(_ item: FeedItem) throws(FeedError) {
        func size(_ text: String?) -> Int { text?.utf8.count ?? 0 }
        bytes += size(item.summaryHTML) + size(item.contentHTML) + size(item.url) + size(item.imageURL)
        bytes += size(item.baseURL) + size(item.author) + item.categories.count * 32
        for enclosure in item.enclosures { bytes += size(enclosure.url) + 96 }
        guard items.count < Limit.entries else { throw .tooManyEntries }
        guard bytes <= 2 * Limit.bytes else { throw .tooLarge }
        items.append(item)
    }
}
