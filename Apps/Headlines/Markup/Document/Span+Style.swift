extension Span {
    /// Takes on what an element's name and attributes say about the text inside it.
    mutating func takeStyle(of node: HTMLNode) {
        switch node.name {
        case "b", "strong", "dt", "summary", "legend": isBold = true
        case "i", "em", "cite", "dfn", "var": isItalic = true
        case "code", "kbd", "samp", "tt": isCode = true
        case "del", "s", "strike": decoration = .struck
        case "ins" where decoration != .struck, "u" where decoration != .struck: decoration = .underlined
        case "mark" where decoration != .struck: decoration = .highlighted
        case "sup": baseline = .raised
        case "sub": baseline = .lowered
        default: break
        }
        guard node.attributes.count > 0 || node.name == "bdi" else { return }
        takeStyle(from: node.style, isBlock: node.isBlock)
        takeDirection(of: node)
        if let tag = node.attributes["lang"] ?? node.attributes["xml:lang"] {
            let isLanguage = 2...35 ~= tag.utf8.count && tag.utf8.allSatisfy { $0.isLetter || $0.isDigit || $0 == "-" }
            language = isLanguage ? tag : nil
        }
        if ["abbr", "acronym", "dfn"].contains(node.name),
            let title = node.attributes["title"].map({ HTMLText.line($0) }),
            1...500 ~= title.utf8.count
        {
            note = [Span(text: title)]
        }
    }

    /// Word processors export their styles this way, with no tags for them.
    private mutating func takeStyle(from style: InlineStyle, isBlock: Bool) {
        guard !style.isEmpty else { return }
        if let weight = style["font-weight"] { isBold = weight.hasPrefix("bold") || Int(weight) ?? 0 >= 600 }
        if let slant = style["font-style"] { isItalic = slant == "italic" || slant == "oblique" }
        if (style["text-decoration"] ?? style["text-decoration-line"])?.contains("line-through") == true {
            decoration = .struck
        }
        guard !isBlock else { return }
        if style["vertical-align"] == "super" { baseline = .raised }
        if style["vertical-align"] == "sub" { baseline = .lowered }
    }

    private mutating func takeDirection(of node: HTMLNode) {
        guard let stated = node.attributes["dir"]?.lowercased() ?? node.style["direction"] else {
            if node.name == "bdi" { isolation = .automatic }
            return
        }
        let isForced = node.name == "bdo"
        switch TextDirection(rawValue: stated) {
        case let own where node.isBlock: direction = own
        case .leftToRight: isolation = isForced ? .forcedLeftToRight : .leftToRight
        case .rightToLeft: isolation = isForced ? .forcedRightToLeft : .rightToLeft
        case nil: isolation = .automatic
        }
    }
}
