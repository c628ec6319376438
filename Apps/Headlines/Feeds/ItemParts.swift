import HeadlinesMarkup
import TandemEssentials

/// An item's categories and enclosures, without repeats.
struct ItemParts {
    private(set) var categories: [String] = []
    private(set) var enclosures: [Enclosure] = []

    mutating func addCategory(_ name: String?) {
        guard categories.count < Limit.itemParts, let name = name?.plainLine, !categories.contains(name) else { return }
        categories.append(name)
    }

    mutating func addEnclosure(_ url: String?, type: String?, title: String?, size: String?, duration: String? = nil) {
        guard let url else { return }
        var enclosure = Enclosure(url: url, type: type?.plainLine?.lowercased(), title: title?.plainLine)
        enclosure.size = Enclosure.bytes(size)
        enclosure.duration = Enclosure.seconds(duration)
        add(enclosure)
    }

    /// A file that is there already gains what `file` says of it.
    mutating func add(_ file: Enclosure) {
        let index = enclosures.firstIndex { known in
            // A podcast names its episode twice, often by way of two counting services.
            known.url == file.url || (known.kind == file.kind && file.kind != .image && known.fileName == file.fileName)
        }
        guard let index else {
            if enclosures.count < Limit.itemParts { enclosures.append(file) }
            return
        }
        enclosures[index].fillTexts(from: file)
        enclosures[index].duration = enclosures[index].duration ?? file.duration
    }

    /// Gives the first recording a length, unless it has one.
    mutating func setDuration(_ seconds: Int?) {
        guard let index = enclosures.firstIndex(where: { $0.kind == .audio || $0.kind == .video }) else { return }
        enclosures[index].duration = enclosures[index].duration ?? seconds
    }

    /// The first enclosure that is a picture.
    var enclosedImage: String? { enclosures.first { Self.isImage($0.url, type: $0.type) }?.url }

    static func isImage(_ url: String, type: String?) -> Bool {
        if let type, !type.isEmpty { return type.hasPrefix("image") }
        let path = url.prefix { $0 != "?" }.lowercased()
        return [".jpg", ".jpeg", ".png", ".gif", ".webp"].contains(where: path.hasSuffix)
    }
}

extension Enclosure {
    /// The last part of its address, or all of it if that names no file.
    fileprivate var fileName: Substring {
        let name = url.prefix { $0 != "?" }.split(separator: "/").last
        return name.flatMap { $0.contains(".") && $0.count > 12 && !$0.hasSuffix(".php") ? $0 : nil } ?? url[...]
    }
}
