import TandemEssentials

/// The places in a document that its own links can lead to.
struct Anchors {
    struct Place {
        /// The element that has the name or, if that is inside a line, the block around it.
        let block: HTMLNode
        /// The bytes of text in that block.
        var size = 0
        fileprivate let order: Int
    }

    private var places: [String: Place] = [:]
    private var ordersOfLinks: [ObjectIdentifier: Int] = [:]
    private var sizes: [ObjectIdentifier: Int] = [:]
    private var count = 0

    init(in root: HTMLNode) {
        let hasLink = root.first { $0.name == "a" && $0.attributes["href"]?.utf8.contains(0x23) == true } != nil
        if hasLink { _ = visit(root, in: root) }
    }

    /// The place that the fragment of an address names, whatever page the rest of it is of.
    func place(namedBy reference: String) -> Place? {
        guard !places.isEmpty, let start = reference.utf8.firstIndex(of: 0x23) else { return nil }
        let name = String(reference[start...].dropFirst())
        var place = places[name] ?? name.percentDecoded.flatMap { places[$0] }
        let size = place.flatMap { sizes[ObjectIdentifier($0.block)] }
        place?.size = size ?? .max
        return place
    }

    func comesBefore(_ link: HTMLNode, _ place: Place) -> Bool {
        ordersOfLinks[ObjectIdentifier(link)].map { $0 < place.order } ?? false
    }

    /// Whether a link looks like the mark of a footnote.
    func isMark(_ link: HTMLNode, isRaised: Bool) -> Bool {
        if link.attributes["role"] == "doc-noteref" || link.attributes["rel"] == "footnote" { return true }
        let text = HTMLText.line(link.innerText)
        guard 1...12 ~= text.count else { return false }
        if isRaised || link.first(where: { $0.name == "sup" }) != nil { return true }
        return text.count <= 5 && text.allSatisfy { $0.isNumber || "[]()*†‡§".contains($0) }
    }

    /// Returns the bytes of text inside.
    private mutating func visit(_ node: HTMLNode, in outer: HTMLNode) -> Int {
        guard !node.isText else { return node.text.utf8.count }
        count += 1
        let block = node.isBlock ? node : outer
        if node.name == "a" { ordersOfLinks[ObjectIdentifier(node)] = count }
        if let name = node.attributes["id"] ?? (node.name == "a" ? node.attributes["name"] : nil), places[name] == nil {
            places[name] = Place(block: block, order: count)
        }
        var size = 0
        for child in node.children { size += visit(child, in: block) }
        if node.isBlock, HTMLVocabulary.headingLevel(node.name) == nil { sizes[ObjectIdentifier(node)] = size }
        return size
    }
}
