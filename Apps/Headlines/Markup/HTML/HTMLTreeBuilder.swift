/// Nests the scanner's tokens, supplying the end tags that HTML lets authors leave out.
///
/// Past its limits it flattens instead of refusing: structure is lost, text is not.
struct HTMLTreeBuilder {
    private static let maximumDepth = 96
    /// Counts tags and attributes together, since both cost memory.
    private static let maximumParts = 400_000

    private let root = HTMLNode(name: "div")
    private var open: [HTMLNode] = []
    private var scanner: HTMLScanner
    private var parts = 0

    static func tree(from bytes: [UInt8]) -> HTMLNode {
        var builder = HTMLTreeBuilder(scanner: HTMLScanner(bytes))
        builder.build()
        return builder.root
    }

    private init(scanner: HTMLScanner) { self.scanner = scanner }

    private var current: HTMLNode { open.last ?? root }

    private mutating func build() {
        while parts < Self.maximumParts, let token = scanner.next() {
            parts += 1
            switch token {
            case .text(let range): current.children.append(HTMLNode(text: scanner.text(range, isProse: true)))
            case .start(let tag): start(tag)
            case .end(let name): end(name)
            }
        }
        let rest = HTMLText.remainingText(of: &scanner)
        if !rest.isEmpty { current.children.append(HTMLNode(text: " " + rest)) }
    }

    private mutating func start(_ tag: HTMLScanner.Tag) {
        guard !["html", "head", "body"].contains(tag.name) else {
            return root.takeWriting(from: scanner.attributes(of: tag))
        }
        let node = HTMLNode(name: tag.name, attributes: scanner.attributes(of: tag))
        parts += node.attributes.count
        closeElements(endedBy: node)
        if open.count == Self.maximumDepth { open.removeLast() }
        current.children.append(node)
        if let content = tag.opaqueContent {
            read(content, into: node)
        } else if !HTMLVocabulary.isVoid(tag.name), !tag.isSelfClosing || node.isBlock || tag.name == "a" {
            open.append(node)
        }
    }

    private mutating func read(_ content: Range<Int>, into node: HTMLNode) {
        let type = node.attributes["type"] ?? ""
        switch node.name {
        case "title", "textarea", "annotation": node.text = scanner.text(content)
        case "svg", "xmp": node.text = scanner.text(content, isLiteral: true)
        case "script" where type.hasPrefix("math/") || type.hasSuffix("ld+json"):
            node.text = scanner.text(content, isLiteral: true)
        case "noscript": node.children = fallbackImage(in: content).map { [$0] } ?? []
        default: break
        }
    }

    /// Pages that load pictures by script often give the real one in a `noscript`.
    private mutating func fallbackImage(in range: Range<Int>) -> HTMLNode? {
        var inner = HTMLScanner(Array(scanner.bytes[range]))
        while let tag = inner.nextTag() {
            guard tag.name == "img" else { continue }
            let image = HTMLNode(name: "img", attributes: inner.attributes(of: tag))
            parts += image.attributes.count
            return image
        }
        return nil
    }

    private mutating func closeElements(endedBy node: HTMLNode) {
        if node.isBlock { close(["p"], within: ["td", "th", "table", "button"]) }
        switch node.name {
        case "li": close(["li"], within: ["ul", "ol", "menu", "table"])
        case "dd", "dt": close(["dd", "dt"], within: ["dl", "table"])
        case "td", "th": close(["td", "th"], within: ["table"])
        case "tr": close(["tr"], within: ["table"])
        case "tbody", "thead", "tfoot": close(["tbody", "thead", "tfoot"], within: ["table"])
        case "rt", "rp", "rb": close(["rt", "rp", "rb"], within: ["ruby"])
        case "a": end("a")
        default: break
        }
    }

    private mutating func end(_ name: String) {
        if name == "br" {
            current.children.append(HTMLNode(name: "br"))
        } else if HTMLVocabulary.headingLevel(name) != nil {
            close(["h1", "h2", "h3", "h4", "h5", "h6"], within: ["table"])
        } else if HTMLVocabulary.isBlock(name) {
            close([name], within: ["table"])
        } else if let index = open.lastIndex(where: { $0.name == name }) {
            // An inline element that ends inside a block must not end the block too.
            open.removeSubrange(index..<(open[index...].firstIndex(where: \.isBlock) ?? open.count))
        }
    }

    private mutating func close(_ names: [String], within boundaries: [String]) {
        guard let index = open.lastIndex(where: { names.contains($0.name) || boundaries.contains($0.name) }),
            names.contains(open[index].name)
        else { return }
        open.removeSubrange(index...)
    }
}
