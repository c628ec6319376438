import Foundation
import HeadlinesMarkup

/// Reads the outline of an RSS or Atom feed, and leaves each item's fields to an ``ItemDraft``.
final class XMLFeedReader: XMLVisitor {
    private let url: URL?
    private var isAtom = false
    private var isFeed = false
    /// The `xml:base` in force for each open element.
    private var bases: [URL?] = []
    /// Stands in for `url` when the feed came from a file.
    private var statedURL: URL?
    private var title: String?
    private var siteURL: String?
    private var author: String?
    private var list = ItemList()
    private var draft: ItemDraft?
    /// The type of the element whose text is being read.
    private var textType = TextType.unstated
    private var textBase: URL?

    init(url: URL?) { self.url = url }

    func feed() throws(FeedError) -> Feed {
        guard isFeed else { throw .notAFeed }
        var items = list.items
        if let author {
            for index in items.indices where items[index].author == nil { items[index].author = author }
        }
        return Feed(title: title, siteURL: siteURL, items: items)
    }

    func start(_ tag: XMLTag, attributes: XMLAttributes) throws(FeedError) -> XMLVisit {
        var base = bases.last ?? nil
        if let stated = attributes["base"], let address = WebAddress.resolve(stated, against: base ?? url ?? statedURL)
        {
            base = URL(string: address)
        }
        var visit: XMLVisit
        if bases.isEmpty {
            visit = try startRoot(tag)
        } else if let draft {
            visit = draft.start(tag, attributes: attributes, base: base ?? url ?? statedURL)
        } else {
            visit = startInChannel(tag, attributes: attributes, base: base ?? url)
        }
        if visit == .children {
            bases.append(base)
        } else if visit == .text {
            (textType, textBase) = (TextType(attributes["type"], mode: attributes["mode"], isAtom: isAtom), base)
            if textType == .xhtml { visit = .markup }
        }
        return visit
    }

    func read(_ text: String?, of tag: XMLTag) throws(FeedError) {
        guard let text else { return }
        if let draft {
            return try draft.read(text, of: tag, type: textType, xmlBase: textBase, base: textBase ?? url ?? statedURL)
        }
        switch tag {
        case .title: title = textType.line(from: text) ?? title
        case .dcTitle: title = title ?? text.plainLine
        case .link: setSite(text, base: textBase ?? url)
        case .name: author = author ?? text.plainLine
        default: break
        }
    }

    func end(_ tag: XMLTag) throws(FeedError) {
        bases.removeLast()
        guard tag == .item || tag == .entry, let item = draft?.finished else { return }
        draft = nil
        try list.append(item)
    }

    private func startRoot(_ tag: XMLTag) throws(FeedError) -> XMLVisit {
        switch tag {
        case .rss, .rdf: break
        case .feed, .entry: (isAtom, isFeed) = (true, true)
        case .html: throw .webPage
        case .opml: throw .subscriptionList
        // The repair looks further, past a server's warnings, and names what it finds.
        default: throw .malformed(line: 1, reason: "it does not start as a feed does")
        }
        if tag == .entry { draft = ItemDraft(about: nil) }
        return .children
    }

    private func startInChannel(_ tag: XMLTag, attributes: XMLAttributes, base: URL?) -> XMLVisit {
        switch tag {
        case .channel:
            isFeed = true
            return .children
        case .item, .entry:
            isFeed = true
            draft = ItemDraft(about: attributes["about"])
            return .children
        case .link, .atomLink:
            guard let target = attributes["href"] else { return tag == .link ? .text : .skip }
            let relation = attributes["rel"] ?? "alternate"
            if relation == "alternate" { setSite(target, base: base) }
            if relation == "self", let address = WebAddress.resolve(target, against: nil) {
                statedURL = URL(string: address)
            }
            return .skip
        case .author: return isAtom ? .children : .skip
        case .title, .dcTitle, .name: return .text
        default: return .skip
        }
    }

    private func setSite(_ reference: String, base: URL?) {
        guard siteURL == nil else { return }
        siteURL = WebAddress.resolve(reference, against: base ?? statedURL)
        if url == nil, statedURL == nil { statedURL = siteURL.flatMap { URL(string: $0) } }
    }
}

/// What an element says that its text is.
enum TextType {
    case plain, html, xhtml, unstated
    /// Something that cannot be shown as text, such as an inline picture.
    case binary

    init(_ type: String?, mode: String?, isAtom: Bool) {
        switch type?.lowercased() {
        case _ where mode == "base64": self = .binary
        case "xhtml", "application/xhtml+xml": self = mode == "escaped" ? .html : .xhtml
        case "html", "text/html": self = .html
        case nil: self = isAtom ? .plain : .unstated
        case let type?: self = type.hasPrefix("text") || type == "plain" ? .plain : isAtom ? .binary : .unstated
        }
    }

    func line(from text: String) -> String? {
        self == .html || self == .xhtml ? HTMLText.plain(text).trimmedOrNil : text.plainLine
    }

    /// Many feeds put HTML where they promise plain text, so an end tag outweighs the promise.
    func html(from text: String) throws(FeedError) -> String? {
        guard self != .binary else { return nil }
        guard self == .plain, Array(text.utf8).position(of: "</", from: 0) == nil else { return text }
        return try FeedItem.html(fromPlainText: text)
    }
}
