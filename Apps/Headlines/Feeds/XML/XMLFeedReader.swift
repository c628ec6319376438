import HeadlinesMarkup
import TandemEssentials

/// Reads the outline of an RSS or Atom feed, and leaves each item's fields to an ``ItemDraft``.
struct XMLFeedReader: XMLVisitor {
    private let url: AddressBase?
    private var isAtom = false
    private var isFeed = false
    /// The `xml:base` in force for each open element.
    private var bases: [AddressBase?] = []
    /// Stands in for `url` when the feed came from a file.
    private var statedURL: AddressBase?
    private var title: String?
    private var siteURL: String?
    private var iconURL: String?
    private var author: String?
    private var list = ItemList()
    private var isInItem = false
    private var draft = ItemDraft(about: nil)
    /// The type of the element whose text is being read.
    private var textType = TextType.unstated
    private var textBase: AddressBase?

    init(url: URL?) { self.url = url.map(AddressBase.init) }

    func feed() throws(FeedError) -> Feed {
        guard isFeed else { throw .notAFeed }
        var items = list.items
        if let author {
            guard author.utf8.count * items.count <= Limit.bytes else { throw .tooLarge }
            for index in items.indices where items[index].author == nil { items[index].author = author }
        }
        var feed = Feed(title: title, siteURL: siteURL, items: items)
        feed.iconURL = iconURL
        return feed
    }

    mutating func start(_ tag: XMLTag, attributes: XMLAttributes) throws(FeedError) -> XMLVisit {
        var base = bases.last ?? nil
        if attributes.count > 0, let stated = attributes["base"],
            let address = WebAddress.resolve(stated, against: (base ?? url ?? statedURL)?.url)
        {
            base = AddressBase(address)
        }
        var visit: XMLVisit
        if bases.isEmpty {
            visit = try startRoot(tag)
        } else if isInItem {
            visit = draft.start(tag, attributes: attributes, base: base ?? url ?? statedURL)
        } else {
            visit = startInChannel(tag, attributes: attributes, base: base ?? url)
        }
        if visit == .children {
            bases.append(base)
        } else if visit == .text {
            let type = TextType(attributes, isAtom: isAtom)
            textType = type
            textBase = base
            if type == .xhtml { visit = .markup }
        }
        return visit
    }

    mutating func read(_ text: String?, of tag: XMLTag) throws(FeedError) {
        guard let text else { return }
        if isInItem {
            return try draft.read(text, of: tag, type: textType, xmlBase: textBase, base: textBase ?? url ?? statedURL)
        }
        switch tag {
        case .title: title = textType.line(from: text) ?? title
        case .dcTitle: title = title ?? text.plainLine
        case .link: setSite(text, base: textBase ?? url)
        case .icon: iconURL = WebAddress.resolve(text, against: (textBase ?? url ?? statedURL)?.url)
        case .name: author = author ?? text.plainLine
        default: break
        }
    }

    mutating func end(_ tag: XMLTag) throws(FeedError) {
        bases.removeLast()
        if isInItem { draft.end(tag) }
        guard tag == .item || tag == .entry, isInItem else { return }
        isInItem = false
        try list.append(draft.finished)
    }

    private mutating func startRoot(_ tag: XMLTag) throws(FeedError) -> XMLVisit {
        switch tag {
        case .rss, .rdf: break
        case .feed, .entry:
            isAtom = true
            isFeed = true
        case .html: throw .webPage
        case .opml: throw .subscriptionList
        // The repair looks further, past a server's warnings, and names what it finds.
        default: throw .malformed(line: 1, reason: "it does not start as a feed does")
        }
        isInItem = tag == .entry
        return .children
    }

    private mutating func startInChannel(_ tag: XMLTag, attributes: XMLAttributes, base: AddressBase?) -> XMLVisit {
        switch tag {
        case .channel:
            isFeed = true
            return .children
        case .item, .entry:
            isFeed = true
            isInItem = true
            draft = ItemDraft(about: attributes["about"])
            return .children
        case .link, .atomLink:
            guard let target = attributes["href"] else { return tag == .link ? .text : .skip }
            let relation = attributes["rel"] ?? "alternate"
            if relation == "alternate" { setSite(target, base: base) }
            if relation == "self", let address = WebAddress.resolve(target, against: nil) {
                statedURL = AddressBase(address)
            }
            return .skip
        case .author: return isAtom ? .children : .skip
        case .title, .dcTitle, .name, .icon: return .text
        default: return .skip
        }
    }

    private mutating func setSite(_ reference: String, base: AddressBase?) {
        guard siteURL == nil else { return }
        siteURL = WebAddress.resolve(reference, against: (base ?? statedURL)?.url)
        if url == nil, statedURL == nil { statedURL = siteURL.flatMap(AddressBase.init) }
    }
}

/// What relative addresses are resolved against. Every element passes one on, and a reference costs less to copy
/// than a `URL`.
final class AddressBase {
    let url: URL

    init(_ url: URL) { self.url = url }

    convenience init?(_ address: String) {
        guard let url = URL(address: address) else { return nil }
        self.init(url)
    }
}
