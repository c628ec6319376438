/// Reads code as highlighters mark it up, less the line numbers that they put beside it.
enum CodeListing {
    private static let gutterNames = ["gutter", "line-num", "linenum", "lineno", "line_num", "blob-num", "nums"]

    /// The text as written, with a line break for each `br` and after each block.
    static func text(of nodes: [HTMLNode]) -> String {
        var text = ""
        for node in nodes where !node.isHidden && !isGutter(node) {
            if node.isText || node.name == "xmp" || node.name == "textarea" { text += node.text }
            let inside = node.name == "table" ? codeCells(of: node) ?? node.children : node.children
            switch node.name {
            case "sup": text += Baseline.raised.marking(self.text(of: inside))
            case "sub": text += Baseline.lowered.marking(self.text(of: inside))
            case "del", "s", "strike": text += "~~\(self.text(of: inside))~~"
            case "button": break
            default: text += self.text(of: inside)
            }
            if node.name == "br" || (node.isBlock && text.utf8.last != 0x0A) { text += "\n" }
        }
        return text
    }

    /// The cells with the code, if all that the table does is to put line numbers beside it.
    static func codeCells(of table: HTMLNode) -> [HTMLNode]? {
        let rows = table.outermost { $0.name == "tr" }.map { $0.outermost { $0.name == "td" || $0.name == "th" } }
        let isListing = rows.allSatisfy { cells in
            guard cells.count == 2, hasOnlyNumbers(cells[0]) else { return false }
            return isGutter(cells[0]) || cells.allSatisfy { $0.first { $0.name == "pre" } != nil }
        }
        return isListing && !rows.isEmpty ? rows.map { $0[1] } : nil
    }

    private static func isGutter(_ node: HTMLNode) -> Bool {
        guard node.attributes.count > 0 else { return false }
        let name = node.attributes["class"]?.lowercased() ?? ""
        let isNamed = gutterNames.contains(where: name.contains) || ["ln", "lnt", "lntd"].contains(name)
        let isOnlyDrawn = node.attributes["aria-hidden"] == "true" || node.style["user-select"] == "none"
        return (isNamed || isOnlyDrawn) && !["pre", "code"].contains(node.name) && hasOnlyNumbers(node)
    }

    private static func hasOnlyNumbers(_ node: HTMLNode) -> Bool {
        node.first { $0.isText && !$0.text.utf8.allSatisfy { $0.isDigit || $0.isSpace || $0 == 0xC2 || $0 == 0xA0 } }
            == nil
    }
}
