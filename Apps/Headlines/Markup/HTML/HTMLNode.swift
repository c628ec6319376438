/// An element or a run of text. Trees are shallow enough to walk by recursion: see ``HTMLTreeBuilder``.
final class HTMLNode {
    /// In lower case; empty for text.
    let name: String
    var attributes: HTMLAttributes
    let style: InlineStyle
    let isBlock: Bool
    var isHidden: Bool
    /// A text node's text, or the inside of an element that holds no prose, such as a `title` or an `svg`.
    var text: String
    var children: [HTMLNode] = []

    init(name: String = "", attributes: HTMLAttributes = HTMLAttributes(), text: String = "") {
        self.name = name
        self.attributes = attributes
        self.text = text
        isBlock = HTMLVocabulary.isBlock(name)
        style = InlineStyle(attributes["style"])
        let isHiddenByAttribute = attributes["hidden"].map { $0 != "until-found" } ?? false
        isHidden = isHiddenByAttribute || style["display"] == "none" || style["visibility"] == "hidden"
    }

    var isText: Bool { name.isEmpty }

    /// Takes the direction and the language that an element around this one gives, unless it has its own.
    func takeWriting(from outer: HTMLAttributes) {
        for name in ["dir", "lang"] where attributes[name] == nil {
            if let value = outer[name] { attributes.add(name, value: value) }
        }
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

    /// This node, `target`, and those between them.
    func path(to target: HTMLNode) -> [HTMLNode]? {
        if self === target { return [self] }
        for child in children {
            if let rest = child.path(to: target) { return [self] + rest }
        }
        return nil
    }

    /// Removes the elements inside this one that match, from the outside in.
    func removeElements(sparingInsideOf isWhole: (HTMLNode) -> Bool = { _ in false }, where matches: (HTMLNode) -> Bool)
    {
        children.removeAll { !$0.isText && matches($0) }
        for child in children where !isWhole(child) { child.removeElements(sparingInsideOf: isWhole, where: matches) }
    }

    /// Puts each run of text that stands between blocks in a paragraph of its own. Returns whether there are blocks.
    @discardableResult
    func wrapLooseText() -> Bool {
        guard !["pre", "table", "ul", "ol", "details", "figure"].contains(name) else { return true }
        let areBlocks = children.map { $0.wrapLooseText() || $0.isBlock }
        guard areBlocks.contains(true) else { return false }
        var wrapped: [HTMLNode] = []
        var paragraph: HTMLNode?
        for (child, isBlock) in zip(children, areBlocks) {
            if isBlock { paragraph = nil }
            if !isBlock, paragraph == nil, !child.isText || child.text.trimmedOrNil != nil {
                paragraph = HTMLNode(name: "p")
                wrapped += [paragraph].compactMap(\.self)
            }
            if let paragraph { paragraph.children.append(child) } else { wrapped.append(child) }
        }
        children = wrapped
        return true
    }

    private func appendText(to result: inout String) {
        if isText { result += text }
        for child in children { child.appendText(to: &result) }
        if name == "br" || (isBlock && result.utf8.last != 0x0A) { result += "\n" }
    }
}
