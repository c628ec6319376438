/// What HTML says about its elements.
enum HTMLVocabulary {
    /// Whether the element's inside is never part of the prose.
    static func isOpaque(_ name: String) -> Bool { name.utf8.count > 2 && opaque.contains(name) }

    /// Whether the element stands apart from the text around it.
    static func isBlock(_ name: String) -> Bool { name.utf8.count == 1 ? name == "p" : blocks.contains(name) }

    static func separatesWords(_ name: String) -> Bool { isBlock(name) || name == "br" || name == "img" }

    static func isVoid(_ name: String) -> Bool { void.contains(name) }

    static func headingLevel(_ name: String) -> Int? {
        guard name.utf8.count == 2, name.utf8.first == 0x68, let digit = name.utf8.last else { return nil }
        return 0x31...0x36 ~= digit ? Int(digit) - 0x30 : nil
    }

    private static let opaque: Set = [
        "script", "style", "noscript", "template", "svg", "iframe", "title", "textarea", "select", "noembed",
        "noframes", "annotation", "xmp",
    ]

    private static let void: Set = [
        "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr",
    ]

    private static let blocks: Set = [
        "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "dialog", "div", "dl", "dt",
        "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hgroup",
        "hr", "legend", "li", "listing", "main", "menu", "nav", "ol", "pre", "section", "summary", "table", "tbody",
        "td",
        "tfoot", "th", "thead", "tr", "ul",
    ]
}
