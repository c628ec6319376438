import HeadlinesMarkup
import TandemEssentials

/// The fields of one RSS item or Atom entry. Core elements win; extensions fill in what they leave out.
struct ItemDraft {
    private struct Fields {
        var guid, title, markedTitle, url, author, summaryHTML, contentHTML, baseURL, imageURL: String?
        /// Seconds since 1970. A `Date` would make the layout opaque, and every copy a call into the runtime.
        var published: TimeInterval?
    }

    private var item = Fields()
    private var fallback = Fields()
    private var parts = ItemParts()
    private var media = MediaDraft()
    private var duration: Int?
    private var authors: [String] = []
    private var isPermalink = false
    private var hasPageLink = false
    private var thumbnailWidth = -1

    /// `about` is the address by which RSS 1.0 identifies the item.
    init(about: String?) { fallback.guid = about }

    var finished: FeedItem {
        var files = parts
        for file in media.enclosures { files.add(file) }
        files.setDuration(duration)
        var finished = FeedItem(
            guid: item.guid ?? fallback.guid, title: item.title ?? fallback.title,
            url: item.url ?? fallback.url ?? (isPermalink ? WebAddress.resolve(item.guid ?? "", against: nil) : nil),
            author: authors.isEmpty ? fallback.author : authors.joined(separator: ", "), categories: parts.categories,
            published: (item.published ?? fallback.published).map { Date(timeIntervalSince1970: $0) },
            summaryHTML: item.summaryHTML ?? fallback.summaryHTML, contentHTML: item.contentHTML, baseURL: item.baseURL,
            imageURL: item.imageURL ?? parts.enclosedImage ?? fallback.imageURL, enclosures: files.enclosures)
        finished.markedTitle = item.markedTitle
        return finished
    }

    mutating func end(_ tag: XMLTag) { media.end(tag) }

    mutating func start(_ tag: XMLTag, attributes: XMLAttributes, base: AddressBase?) -> XMLVisit {
        func address(_ name: StaticString) -> String? {
            attributes[name].flatMap { WebAddress.resolve($0, against: base?.url) }
        }
        switch tag {
        case .link, .atomLink:
            guard attributes["href"] != nil else { return .text }
            addLink(address("href"), isCore: tag == .link, attributes: attributes)
        case .guid:
            isPermalink = attributes["ispermalink"]?.lowercased() != "false"
            return .text
        case .category:
            guard let term = attributes["label"] ?? attributes["term"] else { return .text }
            parts.addCategory(term)
        case .content where attributes["src"] != nil:
            fallback.url = fallback.url ?? address("src")
        case .enclosure:
            parts.addEnclosure(address("url"), type: attributes["type"], title: nil, size: attributes["length"])
        case .mediaContent:
            if let url = address("url") { addMedia(url, attributes: attributes) }
            return .children
        case .mediaThumbnail:
            addThumbnail(address("url"), width: attributes["width"])
        case .itunesImage:
            fallback.imageURL = address("href")
        case .mediaGroup:
            media.startGroup()
            return .children
        case .other, .item, .entry, .channel, .feed:
            break
        default:
            return .text
        }
        return .skip
    }

    mutating func read(_ text: String, of tag: XMLTag, type: TextType, xmlBase: AddressBase?, base: AddressBase?)
        throws(FeedError)
    {
        if tag == .mediaTitle || tag == .mediaDescription || tag == .mediaCredit { media.read(text, of: tag) }
        switch tag {
        case .title where item.title == nil:
            item.title = type.line(from: text)
            item.markedTitle = text.markedLine(besides: item.title)
        case .itunesDuration: duration = Enclosure.seconds(text)
        case .dcTitle, .mediaTitle: fallback.title = fallback.title ?? text.plainLine
        case .link: item.url = item.url ?? WebAddress.resolve(text, against: base?.url)
        case .guid, .id: item.guid = item.guid ?? text
        case .pubdate, .published, .issued, .atomPublished, .dcIssued:
            item.published = item.published ?? FeedDate.seconds(text)
        case .dcDate: fallback.published = FeedDate.seconds(text) ?? fallback.published
        case .updated, .modified, .atomUpdated, .dcModified:
            fallback.published = fallback.published ?? FeedDate.seconds(text)
        case .description, .summary:
            if item.summaryHTML == nil { item.summaryHTML = try type.html(from: text) }
            item.baseURL = item.baseURL ?? xmlBase?.url.absoluteString
        case .encoded, .content, .atomContent:
            guard tag == .encoded || item.contentHTML == nil else { return }
            item.contentHTML = try type.html(from: text)
            item.baseURL = xmlBase?.url.absoluteString
        case .dcDescription, .atomSummary, .mediaDescription, .itunesSummary:
            if fallback.summaryHTML == nil {
                fallback.summaryHTML = try (type == .unstated ? .plain : type).html(from: text)
            }
        case .author, .atomAuthor, .dcCreator: addAuthor(text)
        case .itunesAuthor: fallback.author = text.plainLine
        case .category, .dcSubject: parts.addCategory(text)
        default: break
        }
    }

    private mutating func addLink(_ url: String?, isCore: Bool, attributes: XMLAttributes) {
        guard let url else { return }
        switch attributes["rel"]?.lowercased() ?? "alternate" {
        case "alternate" where isCore:
            let isPage = attributes["type"].map { $0.hasPrefix("text/html") || $0 == "application/xhtml+xml" } ?? true
            if item.url == nil || (isPage && !hasPageLink) {
                item.url = url
                hasPageLink = isPage
            }
        case "alternate": fallback.url = url
        case "related", "via": fallback.url = fallback.url ?? url
        case "enclosure":
            parts.addEnclosure(url, type: attributes["type"], title: attributes["title"], size: attributes["length"])
        default: break
        }
    }

    private mutating func addMedia(_ url: String, attributes: XMLAttributes) {
        media.startFile(at: url, attributes: attributes)
        let kind = attributes["medium"] ?? attributes["type"]
        if ItemParts.isImage(url, type: kind) {
            addThumbnail(url, width: attributes["width"])
        } else if kind == nil {
            fallback.imageURL = fallback.imageURL ?? url
        }
    }

    private mutating func addThumbnail(_ url: String?, width: String?) {
        let width = width.flatMap { Int($0) } ?? 0
        if let url, width > thumbnailWidth {
            item.imageURL = url
            thumbnailWidth = width
        }
    }

    /// Takes the name from Atom's `<name>`, from `ann@example.com (Ann)` or from `Ann <ann@example.com>`.
    private mutating func addAuthor(_ text: String) {
        var name = text[...]
        if text.utf8.contains(0x3C), let start = text.firstRange(of: "<name>")?.upperBound {
            name = text[start..<(text[start...].firstRange(of: "</name>")?.lowerBound ?? text.endIndex)]
        } else if text.utf8.last == 0x29, let open = text.firstIndex(of: "("), text[..<open].contains("@") {
            name = text[open...].dropFirst().dropLast()
        } else if text.utf8.last == 0x3E, let open = text.utf8.lastIndex(of: 0x3C), text[open...].contains("@") {
            // Searched as bytes: stepping back through a run of flags by character takes quadratic time.
            name = text[..<open]
        }
        guard authors.count < Limit.itemParts, let line = String(name).plainLine, !authors.contains(line) else {
            return
        }
        authors.append(line)
    }
}
