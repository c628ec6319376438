import Foundation

/// Turns an HTML tree into blocks. Only what it knows comes through, so nothing needs to be filtered out.
final class DocumentBuilder {
    private static let maximumNesting = 6
    /// A link is repeated in every span inside it, and a base in every address, so a small page could make a huge
    /// document. Past this total, addresses are left out and the text is kept.
    private static let maximumAddressBytes = 8 << 20

    private let base: URL?
    private var blocks: [Block] = []
    private var paragraph = ParagraphBuilder()
    private var style = Span(text: "")
    private var headingLevel: Int?
    private var nesting = 0
    private var addressBytes = 0

    static func blocks(from nodes: [HTMLNode], base: URL?) -> [Block] {
        DocumentBuilder(base: base).collect(nodes)
    }

    private init(base: URL?) { self.base = base }

    /// The blocks of `nodes`, kept apart from those gathered so far.
    private func collect(_ nodes: [HTMLNode]) -> [Block] {
        endParagraph()
        var collected: [Block] = []
        swap(&blocks, &collected)
        nesting += 1
        add(nodes)
        endParagraph()
        nesting -= 1
        swap(&blocks, &collected)
        return collected
    }

    private func add(_ nodes: [HTMLNode]) {
        for node in nodes where !node.isHidden {
            if node.isBlock { endParagraph() }
            if !addWhole(node) {
                let outerStyle = style
                let outerLevel = headingLevel
                applyStyle(of: node)
                add(node.children)
                if node.isBlock { endParagraph() }
                style = outerStyle
                headingLevel = outerLevel
            }
        }
    }

    /// Adds a node that has a meaning of its own, or returns false for one that only holds or styles others.
    private func addWhole(_ node: HTMLNode) -> Bool {
        let canNest = nesting <= Self.maximumNesting
        switch node.name {
        case "": addText(node.text)
        case "br": paragraph.endsInLineBreak ? endParagraph() : paragraph.appendLineBreak(style: style)
        case "hr": append(.rule)
        case "img", "amp-img": addImage(node.attributes, sources: [])
        case "picture": return addPicture(node)
        case "noscript": if !followsImage { add(node.children) }
        case "audio": addMedia(.audio, node)
        case "video": addMedia(.video, node)
        case "iframe", "embed": addMedia(.embed, node)
        case "pre": addCode(node)
        case "ul" where canNest, "ol" where canNest: addList(node)
        case "blockquote" where canNest: addQuote(node)
        case "figure" where canNest: addFigure(node)
        case "table" where canNest: return addTable(node)
        default: return false
        }
        return true
    }

    private func applyStyle(of node: HTMLNode) {
        switch node.name {
        case "b", "strong", "dt", "summary": style.isBold = true
        case "i", "em", "cite", "dfn", "var": style.isItalic = true
        case "code", "kbd", "samp", "tt": style.isCode = true
        case "a": style.link = node.attributes["href"].flatMap(link)
        default: headingLevel = HTMLVocabulary.headingLevel(node.name) ?? headingLevel
        }
    }

    private func link(_ reference: String) -> String? {
        WebAddress.resolve(reference, against: base).map(WebAddress.withoutTracking) ?? WebAddress.mail(reference)
    }

    /// Counts one more use of `address`, and returns whether the document still has room for it.
    private func admits(_ address: String?) -> Bool {
        addressBytes += address?.utf8.count ?? 0
        return addressBytes <= Self.maximumAddressBytes
    }

    private func addText(_ text: String) {
        if !admits(style.link) { style.link = nil }
        paragraph.append(text, style: style)
    }

    private func endParagraph() {
        let spans = paragraph.take()
        guard !spans.isEmpty else { return }
        blocks.append(headingLevel.map { .heading(level: $0, spans: spans) } ?? .paragraph(spans: spans))
    }

    private func append(_ block: Block) {
        endParagraph()
        blocks.append(block)
    }

    // MARK: Pictures and media

    private var followsImage: Bool {
        if case .image = blocks.last { paragraph.isEmpty } else { false }
    }

    private func addImage(_ image: HTMLAttributes, sources: [HTMLAttributes]) {
        let alt = HTMLText.line(image["alt"] ?? "")
        if ImageSource.isEmoji(image), !alt.isEmpty {
            addText(alt)
        } else if let url = ImageSource.address(of: image, sources: sources, base: base), admits(url) {
            append(.image(url: url, alt: alt, caption: []))
        }
    }

    private func addPicture(_ node: HTMLNode) -> Bool {
        guard node.innerText.trimmedOrNil == nil else { return false }
        let image = node.first { $0.name == "img" }?.attributes ?? HTMLAttributes()
        addImage(image, sources: node.outermost { $0.name == "source" }.map(\.attributes))
        return true
    }

    private func addFigure(_ node: HTMLNode) {
        let isCaption = { (child: HTMLNode) in child.name == "figcaption" }
        var content = collect(node.children.filter { !isCaption($0) })
        let caption = collect(node.children.filter(isCaption))
        if case .image(let url, let alt, []) = content.last, caption.allSatisfy(\.images.isEmpty) {
            content[content.count - 1] = .image(url: url, alt: alt, caption: caption.spans)
        } else {
            content += caption
        }
        blocks += content
    }

    private func addMedia(_ kind: MediaKind, _ node: HTMLNode) {
        let source = node.first { $0.name == "source" }?.attributes["src"]
        let addresses = [node.attributes["data-src"], node.attributes["src"], source]
            .compactMap { WebAddress.resolve($0 ?? "", against: base) }
        guard let url = addresses.first, !ImageSource.isPixel(node.attributes), admits(url) else {
            return add(node.children)
        }
        let title = HTMLText.line(node.attributes["title"] ?? "")
        append(.media(kind: kind, url: WebAddress.withoutTracking(url), title: title))
    }

    // MARK: Structure

    private func addCode(_ node: HTMLNode) {
        var text = node.innerText.drop { $0 == "\n" }
        while text.last?.isWhitespace == true { text.removeLast() }
        if !text.isEmpty { append(.code(text: String(text))) }
        add(node.outermost { $0.name == "img" })
    }

    private func addQuote(_ node: HTMLNode) {
        let quoted = collect(node.children)
        if !quoted.isEmpty { append(.quote(blocks: quoted)) }
    }

    private func addList(_ node: HTMLNode) {
        // Whatever stands between two items, often a nested list, belongs to the first.
        var groups: [[HTMLNode]] = [[]]
        for child in node.children {
            if child.name == "li" { groups.append([]) }
            groups[groups.count - 1].append(child)
        }
        let items = groups.map(collect).filter { !$0.isEmpty }.map(ListItem.init)
        let start = node.attributes["start"].flatMap { Int32($0) }.map { Int(min($0, 1_000_000_000)) } ?? 1
        if !items.isEmpty { append(.list(isOrdered: node.name == "ol", start: start, items: items)) }
    }

    private func addTable(_ node: HTMLNode) -> Bool {
        guard let table = DataTable(node) else { return false }
        blocks += collect(table.surroundings)
        let rows = table.rows.map { cells in
            var row = TableRow(isHeader: cells.allSatisfy { $0.name == "th" }, cells: [])
            for cell in cells {
                let spanned = min(max(Int(cell.attributes["colspan"] ?? "") ?? 1, 1), 16)
                row.cells.append(TableCell(spans: collect(cell.children).spans))
                row.cells += repeatElement(TableCell(spans: []), count: spanned - 1)
            }
            return row
        }
        if rows.contains(where: { $0.cells.contains { !$0.spans.isEmpty } }) { append(.table(rows: rows)) }
        return true
    }
}
