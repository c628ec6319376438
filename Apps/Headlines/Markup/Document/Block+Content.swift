extension Block {
    var text: String {
        switch self {
        case .heading(_, let spans), .paragraph(let spans), .image(_, _, let spans): spans.text
        case .list(_, _, let items): items.flatMap(\.blocks).text(separator: "\n")
        case .quote(let blocks): blocks.text(separator: "\n\n")
        case .code(let text): text
        case .table(let rows): rows.map { $0.cells.map(\.text).joined(separator: "\t") }.joined(separator: "\n")
        case .media, .rule: ""
        }
    }

    var images: [String] {
        switch self {
        case .image(let url, _, let caption): [url] + caption.compactMap(\.picture)
        case .heading(_, let spans), .paragraph(let spans): spans.compactMap(\.picture)
        case .table(let rows): rows.flatMap(\.cells).flatMap(\.spans).compactMap(\.picture)
        default: children.flatMap(\.images)
        }
    }

    /// The blocks that play, this one or those inside it.
    var media: [Block] { if case .media = self { [self] } else { children.flatMap(\.media) } }

    /// The direction of its first text, if the author gave one.
    package var direction: TextDirection? {
        switch self {
        case .heading(_, let spans), .paragraph(let spans), .image(_, _, let spans): spans.first?.direction
        case .table(let rows): rows.lazy.flatMap(\.cells).flatMap(\.spans).first?.direction
        case .list(_, _, let items): items.first?.blocks.first?.direction
        case .quote(let blocks): blocks.first?.direction
        case .code, .media, .rule: nil
        }
    }

    /// The block as one styled line, for places that cannot hold blocks.
    var spans: [Span] {
        switch self {
        case .heading(_, let spans), .paragraph(let spans), .image(_, _, let spans): spans
        case .list(let isOrdered, let start, let items):
            items.enumerated().map { index, item in
                let marker = item.marker ?? (isOrdered ? "\(start + index)." : "•")
                return Block.paragraph(spans: [Span(text: marker + " ")] + item.blocks.spans)
            }.spans
        case .quote(let blocks): blocks.spans
        case .code: [Span(text: text, isCode: true)]
        case .table: [Span(text: text)]
        case .media(let kind, let url, let title): [Span(text: title.isEmpty ? "[\(kind)]" : title, link: url)]
        case .rule: []
        }
    }

    private var children: [Block] {
        switch self {
        case .list(_, _, let items): items.flatMap(\.blocks)
        case .quote(let blocks): blocks
        default: []
        }
    }
}

extension TableCell {
    fileprivate var text: String { role == .covered ? "" : spans.text }
}

extension [Block] {
    func text(separator: String) -> String { map(\.text).filter { !$0.isEmpty }.joined(separator: separator) }

    /// The text of the blocks, each on a line of its own.
    var spans: [Span] {
        var paragraph = ParagraphBuilder()
        for line in map(\.spans) {
            paragraph.appendLineBreak(style: Span(text: ""))
            for span in line { paragraph.appendWhole(span) }
        }
        return paragraph.take()
    }
}
