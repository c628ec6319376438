/// What the words of an element's class and ID say that it is.
struct ElementNaming: OptionSet {
    let rawValue: UInt16

    /// The article, or a wrapper around it.
    static let article = ElementNaming(rawValue: 1)
    /// A name that outweighs ``furniture`` beside it, as in `main-content has-sidebar`.
    static let container = ElementNaming(rawValue: 2)
    /// What surrounds an article on every page of a site.
    static let furniture = ElementNaming(rawValue: 4)
    /// What often stands beside an article, and sometimes is one.
    static let aside = ElementNaming(rawValue: 8)
    static let discussion = ElementNaming(rawValue: 16)
    /// The summary between a headline and the text.
    static let standfirst = ElementNaming(rawValue: 32)
    /// Who wrote it, when, and how it is filed.
    static let byline = ElementNaming(rawValue: 64)
    /// Text for screen readers or for print, which a browser does not show.
    static let unseen = ElementNaming(rawValue: 128)
    static let footnotes = ElementNaming(rawValue: 256)
    static let caption = ElementNaming(rawValue: 512)
    /// Furniture whatever else its name says, as in `related-articles`.
    static let addition = ElementNaming(rawValue: 1024)

    private static let words: [(ElementNaming, String)] = [
        (.article, "article body content entry hentry main post text blog story prose page"),
        (.container, "article body content main column"),
        (
            .furniture,
            """
            ad ads adv advert advertisement advertising banner breadcrumb breadcrumbs consent cookie cookies footer gdpr
            header masthead menu modal nav navbar navigation newsletter pager pagination popup recommended sharing signup
            sponsor sponsored subscribe subscription toolbar trending byline skip donate donation cta outbrain taboola
            werbung anzeige shariff addtoany addthis yarpp likes rating ratings print toc feedback recommendations
            disclosure
            """
        ),
        (.aside, "author bio contact hidden meta promo tags tools widget teaser more popular callout"),
        (.discussion, "comment comments commentlist disqus replies respond kommentar kommentare comentarios reviews"),
        (
            .standfirst,
            "lead lede intro introduction teaser excerpt summary abstract standfirst dek subtitle subheadline vorspann"
        ),
        (
            .byline,
            "author authors bio byline date datetime timestamp published meta metadata postmeta postmetadata tags categories autor"
        ),
        (.footnotes, "footnote footnotes endnotes"),
        (.caption, "caption credit"),
        (
            .addition,
            "footer newsletter cookie consent related share sharing recommended breadcrumb breadcrumbs donation cta"
        ),
    ]
    private static let meanings = words.reduce(into: [String: ElementNaming]()) { meanings, entry in
        for word in entry.1.split(whereSeparator: \.isWhitespace) {
            meanings[String(word), default: []].insert(entry.0)
        }
    }
    /// These are run together with other words, as in `relatedposts` and `sharebar`.
    private static let furniturePrefixes = ["related", "share", "social", "sidebar", "newsletter", "cookie"]
    /// `has-sidebar` and `tag-social` describe an element's state or subject, not what it is.
    private static let qualifiers: Set = ["has", "with", "no", "tag", "category"]
    private static let unseenNames: Set = [
        "sr-only", "screen-reader-text", "visually-hidden", "visuallyhidden", "off-screen", "offscreen",
        "d-print-block",
        "print-only", "element-invisible",
    ]
}

extension ElementNaming {
    init(of node: HTMLNode) {
        self = []
        // A heading's ID is made from its text.
        let id = HTMLVocabulary.headingLevel(node.name) == nil ? node.attributes["id"] : nil
        for case let value? in [node.attributes["class"], id] {
            let bytes = Array(value.utf8.prefix(512))
            for name in bytes.split(whereSeparator: \.isSpace) {
                if Self.unseenNames.contains(String(decoding: name, as: UTF8.self)) { insert(.unseen) }
                formUnion(Self.meaning(ofName: name.indices, in: bytes))
            }
        }
        if node.attributes["itemprop"] == "articleBody" { insert([.article, .container]) }
        if node.attributes["role"] == "doc-endnotes" { insert(.footnotes) }
    }

    /// A name has several words, so `storyBody` and `story-body` both give story and body.
    private static func meaning(ofName name: Range<Int>, in bytes: [UInt8]) -> ElementNaming {
        var meaning: ElementNaming = []
        var start = name.lowerBound
        while start < name.upperBound {
            var end = start + 1
            guard bytes[start].isLetter else {
                start = end
                continue
            }
            while end < name.upperBound, bytes[end].isLetter, !startsWord(at: end, in: bytes) { end += 1 }
            let word = bytes.lowercasedString(start..<end)
            if qualifiers.contains(word) { break }
            meaning.formUnion(meanings[word] ?? [])
            if word != "shared", furniturePrefixes.contains(where: { bytes.has($0, at: start) }) {
                meaning.insert(.furniture)
            }
            start = end
        }
        return meaning.contains(.addition) ? meaning.subtracting([.container, .article]) : meaning
    }

    private static func startsWord(at index: Int, in bytes: [UInt8]) -> Bool {
        bytes[index] != bytes[index].lowercased && bytes[index - 1] == bytes[index - 1].lowercased
    }

    var isFurniture: Bool { contains(.furniture) && !contains(.container) }

    /// 1 if it is named like an article, -1 if like something else, and 0 if both or neither.
    var hint: Double { (contains(.article) ? 1 : 0) - (isDisjoint(with: [.furniture, .aside]) ? 0 : 1) }
}
