/// Writes MathML on one line, as a mathematician would type it: `(−b ± √(b² − 4ac))/(2a)`.
enum Formula {
    private static let spacedOperators = Set("=≠<>≤≥≈≡∼≃≅∝+−-±∓×÷→←↔⇒⇔∈∉⊂⊆∪∩∧∨")
    /// The combining form of each accent.
    private static let accents: [String: String] = [
        "^": "\u{302}", "ˆ": "\u{302}", "~": "\u{303}", "˜": "\u{303}", "¯": "\u{304}", "‾": "\u{304}", "ˉ": "\u{304}",
        "˙": "\u{307}", "¨": "\u{308}", "→": "\u{20D7}", "\u{20D7}": "\u{20D7}",
    ]

    static func text(of math: HTMLNode) -> String {
        let written = row(math.children, isTight: false)
        let source = math.attributes["alttext"] ?? math.first { $0.name == "annotation" }?.text
        return HTMLText.line(written.isEmpty ? source ?? "" : written)
    }

    private static func text(of node: HTMLNode, isTight: Bool) -> String {
        let parts = node.children.filter(isPart)
        func part(_ index: Int, isTight: Bool = true) -> String {
            index < parts.count ? text(of: parts[index], isTight: isTight) : ""
        }
        /// One name or sign, such as `lim`, needs no brackets before its scripts.
        func base() -> String { parts.first.map(isOneName) == true ? part(0) : grouped(part(0)) }
        switch node.name {
        case "": return visible(node.text)
        case "annotation", "annotation-xml", "mphantom", "none", "mprescripts": return ""
        case "mspace": return " "
        case "mtext": return node.innerText
        case "semantics", "maction": return part(0, isTight: isTight)
        case "mfrac" where node.attributes["linethickness"]?.first == "0": return "\(part(0)) choose \(part(1))"
        case "mfrac": return "\(grouped(part(0, isTight: isTight)))/\(grouped(part(1, isTight: isTight)))"
        case "msqrt": return "√" + grouped(row(parts, isTight: isTight))
        case "mroot": return raised(part(1)) + "√" + grouped(part(0, isTight: isTight))
        case "msup": return base() + raised(part(1))
        case "msub", "munder": return base() + lowered(part(1))
        case "msubsup", "munderover": return base() + lowered(part(1)) + raised(part(2))
        case "mover":
            let top = part(1)
            return accents[top].map { grouped(part(0)) + $0 } ?? base() + raised(top)
        case "mmultiscripts": return scripts(of: parts)
        case "mfenced":
            let inside = parts.indices.map { part($0, isTight: isTight) }.joined(separator: ", ")
            return (node.attributes["open"] ?? "(") + inside + (node.attributes["close"] ?? ")")
        case "mtable": return parts.indices.map { part($0, isTight: isTight) }.joined(separator: "; ")
        case "mtr", "mlabeledtr": return parts.indices.map { part($0, isTight: isTight) }.joined(separator: ", ")
        case "menclose" where node.attributes["notation"]?.contains("strike") == true:
            return "~~\(row(parts, isTight: isTight))~~"
        default: return row(parts, isTight: isTight)
        }
    }

    /// Parts side by side. In a script, operators get no room.
    private static func row(_ nodes: [HTMLNode], isTight: Bool) -> String {
        let parts = nodes.filter { isPart($0) && ($0.name != "mo" || !visible($0.innerText).isEmpty) }
        var line = ""
        for (index, node) in parts.enumerated() {
            var piece = text(of: node, isTight: isTight)
            let neighbours = [index - 1, index + 1].filter(parts.indices.contains).map { parts[$0] }
            if node.name == "mfrac", neighbours.contains(where: { $0.name != "mo" }) { piece = "(\(piece))" }
            let precedesOperand = index + 1 < parts.count && parts[index + 1].name != "mo"
            if node.name == "msqrt" || node.name == "mroot", precedesOperand { piece = "(\(piece))" }
            let followsOperand = index > 0 && (parts[index - 1].name != "mo" || ")]}!|′".contains(line.last ?? " "))
            let isInfix = node.name == "mo" && followsOperand && piece.first.map(spacedOperators.contains) == true
            let isName = node.name == "mi" && piece.count > 1
            let joinsDigits = line.last?.isNumber == true && piece.first?.isNumber == true
            if (isInfix && !isTight) || joinsDigits || (isName && line.last?.isLetter == true) { line += " " }
            line += piece
            if ((isInfix || piece == ",") && !isTight) || (isName && precedesOperand) { line += " " }
        }
        return line
    }

    /// A base, its scripts in pairs and, after `mprescripts`, those that go before it.
    private static func scripts(of parts: [HTMLNode]) -> String {
        let sides = parts.dropFirst().split(omittingEmptySubsequences: false) { $0.name == "mprescripts" }.map { side in
            side.map { text(of: $0, isTight: true) }.enumerated()
                .map { $0.offset.isMultiple(of: 2) ? lowered($0.element) : raised($0.element) }.joined()
        }
        return (sides.dropFirst().first ?? "") + (parts.first.map { text(of: $0, isTight: true) } ?? "") + sides[0]
    }

    private static func raised(_ text: String) -> String { Baseline.raised.marking(text) }
    private static func lowered(_ text: String) -> String { Baseline.lowered.marking(text) }

    /// In brackets, unless it is one number, one letter or in brackets already.
    private static func grouped(_ text: String) -> String {
        let isNumber = text.allSatisfy { ($0.isNumber && $0.isASCII) || $0 == "." }
        let isBracketed =
            text.first == "(" && text.dropFirst().first { "()".contains($0) } == ")" && text.last == ")"
            && text.count(where: { $0 == ")" }) == 1
        return text.count <= 1 || isNumber || isBracketed ? text : "(\(text))"
    }

    private static func isOneName(_ node: HTMLNode) -> Bool {
        if ["mi", "mo", "mtext"].contains(node.name) { return true }
        let parts = node.children.filter(isPart)
        return node.name == "mrow" && parts.count == 1 && isOneName(parts[0])
    }

    private static func isPart(_ node: HTMLNode) -> Bool { !node.isText || node.text.trimmedOrNil != nil }

    /// Less the invisible signs for a product and for applying a function.
    private static func visible(_ text: String) -> String {
        String(String.UnicodeScalarView(HTMLText.line(text).unicodeScalars.filter { !(0x2061...0x2064 ~= $0.value) }))
    }
}
