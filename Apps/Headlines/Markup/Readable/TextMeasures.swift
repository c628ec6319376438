/// How much text each element of a tree holds, and of what kind.
struct TextMeasures {
    struct Measure {
        /// Bytes that are not white space. Scripts with wider characters say more with each, so bytes compare fairly.
        var length = 0
        var linkLength = 0
        /// Commas and sentence ends, which prose has and menus lack.
        var pauses = 0
        var images = 0

        var linkShare: Double { length == 0 ? 0 : Double(linkLength) / Double(length) }

        mutating func add(_ other: Measure) {
            length += other.length
            linkLength += other.linkLength
            pauses += other.pauses
            images += other.images
        }
    }

    private var measures: [ObjectIdentifier: Measure] = [:]

    init(_ root: HTMLNode) { measure(root) }

    subscript(node: HTMLNode) -> Measure { measures[ObjectIdentifier(node)] ?? Measure() }

    @discardableResult
    private mutating func measure(_ node: HTMLNode) -> Measure {
        var total = Measure(images: ["img", "video", "iframe"].contains(node.name) ? 1 : 0)
        if node.isText {
            total.length = node.text.utf8.count { !$0.isSpace }
            total.pauses = node.text.unicodeScalars.count { ",，、。،।".unicodeScalars.contains($0) }
        }
        for child in node.children { total.add(measure(child)) }
        if node.name == "a", let target = node.attributes["href"] {
            // Footnotes and a table of contents lead to the page itself, and are part of it.
            total.linkLength = target.hasPrefix("#") && target != "#" ? total.length / 3 : total.length
        }
        if total.length > 0 || total.images > 0 { measures[ObjectIdentifier(node)] = total }
        return total
    }
}
