/// What an element's tag, role, class and ID suggest about whether it belongs to the article.
enum PageFurniture {
    /// Controls, navigation and hidden parts, which are never the article.
    static func isCertain(_ node: HTMLNode) -> Bool {
        furnitureTags.contains(node.name) || furnitureRoles.contains(node.attributes["role"] ?? "") || node.isHidden
            || (node.attributes["aria-hidden"] == "true" && node.first { $0.name == "img" } == nil)
    }

    /// Whether the element is named as sites name what surrounds an article.
    static func isLikely(_ node: HTMLNode) -> Bool {
        guard !["thead", "tr", "th"].contains(node.name) else { return false }
        let words = words(of: node)
        if words.contains(where: discussionWords.contains) { return true }
        return words.contains(where: isFurnitureWord) && !words.contains(where: containerWords.contains)
    }

    static func isDiscussion(_ node: HTMLNode) -> Bool { words(of: node).contains(where: discussionWords.contains) }

    /// 1 if the element is named like an article, -1 if like something else, and 0 if both or neither.
    static func hint(_ node: HTMLNode) -> Double {
        let words = words(of: node)
        let isArticle = words.contains(where: articleWords.contains) || node.attributes["itemprop"] == "articleBody"
        let isOther = words.contains { isFurnitureWord($0) || asideWords.contains($0) }
        return (isArticle ? 1 : 0) - (isOther ? 1 : 0)
    }

    /// Some words are run together with others, as in `relatedposts` and `sharebar`.
    private static func isFurnitureWord(_ word: String) -> Bool {
        furnitureWords.contains(word)
            || (word != "shared" && ["related", "share", "social", "sidebar"].contains(where: word.hasPrefix))
    }

    /// The words of the class and ID, so `storyBody main-col` gives story, body, main and col.
    private static func words(of node: HTMLNode) -> [String] {
        var words: [String] = []
        // A heading's ID is made from its text, and a heading's class may well say "header".
        guard HTMLVocabulary.headingLevel(node.name) == nil else { return [] }
        for case let value? in [node.attributes["class"], node.attributes["id"]] {
            for name in value.utf8.prefix(512).split(whereSeparator: \.isSpace) {
                var parts = [[UInt8]()]
                var previous: UInt8 = 0
                for byte in name {
                    if !byte.isLetter || (byte != byte.lowercased && previous == previous.lowercased) {
                        parts.append([])
                    }
                    if byte.isLetter { parts[parts.count - 1].append(byte.lowercased) }
                    previous = byte
                }
                let found = parts.filter { !$0.isEmpty }.map { String(decoding: $0, as: UTF8.self) }
                // `has-sidebar` and `tag-social` describe an element's state or subject, not what it is.
                words += found.prefix { !qualifiers.contains($0) }
            }
        }
        return words
    }

    private static let furnitureTags: Set = [
        "nav", "aside", "footer", "button", "input", "dialog", "menu", "object", "fieldset", "label",
    ]
    private static let furnitureRoles: Set = [
        "navigation", "complementary", "contentinfo", "menu", "menubar", "dialog", "alertdialog", "alert", "search",
    ]
    private static let qualifiers: Set = ["has", "with", "no", "tag", "category"]
    private static let discussionWords: Set = ["comment", "comments", "commentlist", "disqus", "replies", "respond"]
    private static let containerWords: Set = ["article", "body", "content", "main", "column"]
    private static let articleWords: Set = [
        "article", "body", "content", "entry", "hentry", "main", "post", "text", "blog", "story", "prose", "page",
    ]
    private static let furnitureWords: Set = [
        "ad", "ads", "advert", "advertisement", "banner", "breadcrumb", "breadcrumbs", "consent", "cookie", "footer",
        "gdpr", "header", "masthead", "menu", "modal", "nav", "navbar", "navigation", "newsletter", "pager",
        "pagination", "popup", "recommended", "sharing", "signup", "sponsor",
        "sponsored", "subscribe", "toolbar", "trending", "byline", "skip",
    ]
    private static let asideWords: Set = [
        "author", "bio", "contact", "hidden", "meta", "promo", "tags", "tools", "widget", "teaser", "more", "popular",
    ]
}
