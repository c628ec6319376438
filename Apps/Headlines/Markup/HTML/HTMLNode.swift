/// An element or a run of text. Trees are shallow enough to walk by recursion: see ``HTMLTreeBuilder``.
final class HTMLNode {
    /// In lower case; empty for text.
    let name: String
    let attributes: HTMLAttributes
    let isBlock: Bool
    var isHidden: Bool
    /// A text node's text, or that of a `title`.
    var text: String
    var children: [HTMLNode] = []

    init(name: String = "", attributes: HTMLAttributes = HTMLAttributes(), text: String = "") {
        self.name = name
        self.attributes = attributes
        self.text = text
        isBlock = HTMLVocabulary.isBlock(name)
        isHidden = Self.hides(attributes)
    }

    var isText: Bool { name.isEmpty }

    private static func hides(_ attributes: HTMLAttributes) -> Bool {
        if attributes["hidden"] != nil { return true }
        guard let style = attributes["style"]?.lowercased().filter({ $0 != " " }) else { return false }
        return style.contains("display:none") || style.contains("visibility:hidden")
    }

    /// All the text inside, as written, with a line break for each `br` and after each block.
    var innerText: String {
        var result = ""
        appendText(to: &result)
        return result
    }

    /// The first node inside this one, in document order, that matches.
    func first(where matches: (HTMLNode) -> Bool) -> HTMLNode? {
        for child in children {
            if let found = matches(child) ? child : child.first(where: matches) { return found }
        }
        return nil
    }

    /// The nodes inside this one that match and are inside no other match.
    func outermost(where matches: (HTMLNode) -> Bool) -> [HTMLNode] {
        var found: [HTMLNode] = []
        for child in children { found += matches(child) ? [child] : child.outermost(where: matches) }
        return found
    }

    /// Removes the elements inside this one that match, from the outside in.
    func removeElements(where matches: (HTMLNode) -> Bool) {
        children.removeAll { !$0.isText && matches($0) }
        for child in children { child.removeElements(where: matches) }
    }

    private func appendText(to result: inout String) {
        if isText { result += text }
        for child in children { child.appendText(to: &result) }
        if name == "br" || (isBlock && result.utf8.last != 0x0A) { result += "\n" }
    }
}
