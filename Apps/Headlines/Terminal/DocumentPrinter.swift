import HeadlinesMarkup
import TandemTerminal

/// Draws a typed document as text, with its links as numbered notes at the end.
struct DocumentPrinter {
    /// The longest line that is comfortable to read.
    static let measure = 88

    private let output = Terminal.output
    private var links: [String] = []
    /// What starts the next line in place of its margin: a list item's bullet.
    private var bullet: String?

    static func print(_ document: Document) {
        var printer = DocumentPrinter()
        printer.output.write("")
        printer.print(document.blocks, margin: "")
        for (index, link) in printer.links.enumerated() {
            printer.output.write(Styled("\(index == 0 ? "\n" : "")[\(index + 1)] \(link)", .dim))
        }
    }

    private mutating func print(_ blocks: [Block], margin: String, isTight: Bool = false) {
        for (index, block) in blocks.enumerated() {
            if index > 0, !isTight { output.write(Styled(margin.allSatisfy { $0 == " " } ? "" : margin, .dim)) }
            print(block, margin: margin)
        }
    }

    private mutating func print(_ block: Block, margin: String) {
        switch block {
        case .heading(_, let spans): write(styled(spans, base: .bold), margin: margin)
        case .paragraph(let spans): write(styled(spans), margin: margin)
        case .quote(let blocks): print(blocks, margin: margin + "│ ")
        case .code(let text):
            for line in text.split(separator: "\n", omittingEmptySubsequences: false) {
                output.write(Styled((bullet.take() ?? margin) + "    ", .dim) + Styled(String(line), .cyan))
            }
        case .list(let isOrdered, let start, let items):
            for (index, item) in items.enumerated() {
                let mark = isOrdered ? "\(start &+ index). " : "• "
                bullet = (bullet ?? margin) + mark
                print(item.blocks, margin: margin + String(repeating: " ", count: mark.count), isTight: true)
                bullet = nil
            }
        case .table(let rows): print(rows, margin: margin)
        case .image(let url, let alt, let caption):
            write(
                Styled("[Picture\(alt.isEmpty ? "" : ": \(alt)")]\(note(url)) ", .dim) + styled(caption, base: .italic),
                margin: margin)
        case .media(let kind, let url, let title):
            write(
                Styled("[\(kind.rawValue.capitalized)\(title.isEmpty ? "" : ": \(title)")]\(note(url))", .dim),
                margin: margin)
        case .rule: write(Styled("────────", .dim), margin: margin)
        }
    }

    /// Columns are aligned if the table fits, and otherwise each row runs on as a paragraph.
    private mutating func print(_ rows: [TableRow], margin: String) {
        let cells = rows.map { row in row.cells.map { styled($0.spans, base: row.isHeader ? .bold : .plain) } }
        var widths = [Int](repeating: 0, count: cells.map(\.count).max() ?? 0)
        for (column, cell) in cells.flatMap({ $0.enumerated() }) { widths[column] = max(widths[column], cell.width) }
        let fits = widths.reduce(margin.count) { $0 + $1 + 3 } <= min(output.width, Self.measure)
        for row in cells {
            let line = row.enumerated().reduce(Styled("")) { line, cell in
                let gap = String(repeating: " ", count: fits ? widths[cell.offset] - cell.element.width : 0)
                return line + cell.element + Styled(cell.offset == row.count - 1 ? "" : gap + " │ ", .dim)
            }
            write(line, margin: margin)
        }
    }

    private mutating func write(_ text: Styled, margin: String) {
        output.write(
            wrapping: text, prefix: Styled(bullet.take() ?? margin, .dim), hanging: Styled(margin, .dim),
            limit: Self.measure)
    }

    private mutating func styled(_ spans: [HeadlinesMarkup.Span], base: Styled.Style = .plain) -> Styled {
        var text = Styled("")
        for (index, span) in spans.enumerated() {
            var style = base
            if span.isItalic { style = .italic }
            if span.isBold { style = .bold }
            if span.isCode { style = .cyan }
            if span.link != nil { style = .underline }
            text += Styled(span.text, style)
            if let link = span.link, spans.dropFirst(index + 1).first?.link != link { text += Styled(note(link), .dim) }
        }
        return text
    }

    private mutating func note(_ link: String) -> String {
        links.append(link)
        return "[\(links.count)]"
    }
}
