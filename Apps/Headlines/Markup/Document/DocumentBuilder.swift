import TandemEssentials

/// Turns an HTML tree into blocks. Only what it knows comes through, so nothing needs to be filtered out.
final class DocumentBuilder {
    /// What an element passes on to all that is inside it.
    struct Context {
        var style = Span(text: "")
        var headingLevel: Int?
        var quotationDepth = 0
        var keepsLineBreaks = false
        var keepsSpaces = false
        /// A table's cell holds only spans, so its pictures stay in the line.
        var isInCell = false
        var isInNote = false
    }

    private static let maximumNesting = 6
    /// A link or a note is repeated in every span inside it, and a base in every address, so a small page could make a
    /// huge document. Past this total they are left out, and the text is kept.
    private static let maximumRepeatedBytes = 8 << 20

    let base: URL?
    let anchors: Anchors
    var blocks: [Block] = []
    var paragraph = ParagraphBuilder()
    var context = Context()
    var files: [String: FileDetails] = [:]
    var notes: [ObjectIdentifier: [Span]] = [:]
    private var nesting = 0
    private var repeatedBytes = 0

    static func document(from root: HTMLNode, base: URL?) -> Document {
        let builder = DocumentBuilder(base: base, anchors: Anchors(in: root))
        var document = Document(blocks: builder.collect([root]))
        if !builder.files.isEmpty { document.files = builder.files }
        return document
    }

    private init(base: URL?, anchors: Anchors) {
        self.base = base
        self.anchors = anchors
    }

    var canNest: Bool { nesting <= Self.maximumNesting }

    /// The blocks of `nodes`, kept apart from those gathered so far.
    func collect(_ nodes: [HTMLNode]) -> [Block] {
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

    func add(_ nodes: [HTMLNode]) {
        for node in nodes where !node.isHidden {
            if node.isText {
                addText(node.text)
                continue
            }
            if node.isBlock { endParagraph() }
            let outer = context
            enter(node)
            if !addWhole(node) { add(node.children) }
            if node.isBlock { endParagraph() }
            context = outer
        }
    }

    private func enter(_ node: HTMLNode) {
        context.style.takeStyle(of: node)
        context.headingLevel = HTMLVocabulary.headingLevel(node.name) ?? context.headingLevel
        // On a span it comes from pasting, and the line ends inside are those of the source.
        if node.isBlock || node.name == "code", let whiteSpace = node.style["white-space"] {
            context.keepsSpaces = ["pre", "pre-wrap", "break-spaces"].contains(whiteSpace)
            context.keepsLineBreaks = context.keepsSpaces || whiteSpace == "pre-line"
        }
    }

    /// Adds a node that has a meaning of its own, or returns false for one that only holds or styles others.
    private func addWhole(_ node: HTMLNode) -> Bool {
        switch node.name {
        case "br": addLineBreak()
        case "hr": append(.rule)
        case "a", "area": return addLink(node)
        case "q": addQuotation(node)
        case "ruby": addRuby(node)
        case "sup", "sub": return addScript(node)
        case "math", "script": addFormula(node)
        case "input", "meter", "progress", "time": return addValue(node)
        case "img", "amp-img": addImage(node.attributes, sources: [])
        case "picture": return addPicture(node)
        case "svg": addDrawing(node)
        case "noscript": addFallbackImage(node)
        case "audio": addMedia(.audio, node)
        case "video": addMedia(.video, node)
        case "iframe", "embed", "object": addEmbedded(node)
        case "pre", "listing", "xmp", "textarea": addCode(node)
        case "ul" where canNest, "ol" where canNest, "menu" where canNest: addList(node)
        case "details" where canNest: addDetails(node)
        case "blockquote" where canNest: addQuote(node)
        case "figure" where canNest: addFigure(node)
        case "table" where canNest: return addTable(node)
        // KaTeX draws each formula a second time, in letters that mean nothing without its styles.
        case "span": return node.attributes["aria-hidden"] == "true" && node.attributes["class"] == "katex-html"
        default: return false
        }
        return true
    }

    /// Counts one more use of something, and returns whether the document still has room for it.
    func admits(bytes: Int) -> Bool {
        repeatedBytes += bytes
        return repeatedBytes <= Self.maximumRepeatedBytes
    }

    /// The style of the next span.
    func currentStyle() -> Span {
        let noteBytes = context.style.note?.map { 100 + $0.text.utf8.count + ($0.link?.utf8.count ?? 0) }.reduce(0, +)
        if !admits(bytes: (context.style.link?.utf8.count ?? 0) + (noteBytes ?? 0)) {
            context.style.link = nil
            context.style.note = nil
        }
        return context.style
    }

    func addText(_ text: String) {
        guard context.keepsLineBreaks else { return paragraph.append(text, style: currentStyle()) }
        for (index, line) in text.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
            if index > 0 { addLineBreak() }
            let indent = line.prefix { context.keepsSpaces && ($0 == " " || $0 == "\t") }
            let fixedIndent = String(indent.map { $0 == " " ? "\u{A0}" : "\u{2003}" })
            paragraph.append(fixedIndent + line.dropFirst(indent.count), style: currentStyle())
        }
    }

    private func addLineBreak() {
        paragraph.endsInLineBreak ? endParagraph() : paragraph.appendLineBreak(style: context.style)
    }

    func endParagraph() {
        let spans = paragraph.take().flatMap(\.linkingAddresses)
        guard !spans.isEmpty else { return }
        blocks.append(context.headingLevel.map { .heading(level: $0, spans: spans) } ?? .paragraph(spans: spans))
    }

    func append(_ block: Block) {
        endParagraph()
        blocks.append(block)
    }
}
