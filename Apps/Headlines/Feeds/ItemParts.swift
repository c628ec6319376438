import Foundation
import HeadlinesMarkup

/// An item's categories and enclosures, without repeats.
struct ItemParts {
    private(set) var categories: [String] = []
    private(set) var enclosures: [Enclosure] = []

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

}
