import HeadlinesMarkup
import TandemTerminal

/// Draws a typed document as text, with its links as numbered notes at the end.
struct DocumentPrinter {
    /// The longest line that is comfortable to read.
    static let measure = 88

    private let output = Terminal.output
    private let files: [String: FileDetails]
    private var links: [String] = []
    /// What starts the next line in place of its margin: a list item's bullet.
    private var bullet: String?

    private init(files: [String: FileDetails]) { self.files = files }

    static func print(_ document: Document) {
        var printer = DocumentPrinter(files: document.files ?? [:])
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
                let sign = item.fold == nil ? "•" : "▸"
                let mark = (item.marker ?? (isOrdered ? "\(start &+ index)." : sign)) + " "
                bullet = (bullet ?? margin) + mark
                print(item.blocks, margin: margin + String(repeating: " ", count: mark.count), isTight: true)
                bullet = nil
            }
        case .table(let rows): print(rows, margin: margin)
        case .image(let url, let alt, let caption):
            let notes = [url, files[url]?.link].compactMap(\.self).map { note($0) }.joined()
            // A title that only repeats the description is said once.
            let name = alt.isEmpty || alt == caption.text ? "[Picture]" : "[Picture: \(alt)]"
            write(Styled("\(name)\(notes) ", .dim) + styled(caption, base: .italic), margin: margin)
        case .media(let kind, let url, let title):
            let length = files[url]?.length.map { ", \($0)" } ?? ""
            let name = kind.rawValue.capitalized + (title.isEmpty ? "" : ": \(title)")
            write(Styled("[\(name)\(length)]\(note(url))", .dim), margin: margin)
        case .rule: write(Styled("────────", .dim), margin: margin)
        }
    }

    /// Columns are aligned if the table fits, and otherwise each row runs on as a paragraph.
    private mutating func print(_ rows: [TableRow], margin: String) {
        let cells = rows.map { row in
            row.cells.map { styled($0.spans, base: row.isHeader || $0.role == .header ? .bold : .plain) }
        }
        var widths = [Int](repeating: 0, count: cells.map(\.count).max() ?? 0)
        for (column, cell) in cells.flatMap({ $0.enumerated() }) { widths[column] = max(widths[column], cell.width) }
        let fits = widths.reduce(margin.count) { $0 + $1 + 3 } <= min(output.width, Self.measure)
        for row in cells {
            var line = Styled("")
            for (column, cell) in row.enumerated() {
                let gap = String(repeating: " ", count: fits ? widths[column] - cell.width : 0)
                line += cell
                if column < row.count - 1 { line += Styled(gap + " │ ", .dim) }
            }
            write(line, margin: margin)
        }
    }

    private mutating func write(_ text: Styled, margin: String) {
        output.write(
            wrapping: text, prefix: Styled(bullet.take() ?? margin, .dim), hanging: Styled(margin, .dim),
            limit: Self.measure)
    }

    private mutating func styled(_ whole: [HeadlinesMarkup.Span], base: Styled.Style = .plain) -> Styled {
        // A footnote is further down, but nothing else says what an abbreviation stands for.
        let spans = whole.map { span in
            var span = span
            if span.baseline == .raised { span.note = nil }
            return span
        }.marked
        var text = Styled("")
        for (index, span) in spans.enumerated() {
            let next = spans.dropFirst(index + 1).first
            text += Styled(
                span.picture == nil ? span.text : "[\(span.text.isEmpty ? "Picture" : span.text)]",
                style(of: span) ?? base)
            if let link = span.link, next?.link != link { text += Styled(note(link), .dim) }
            if let meaning = span.note, next?.note != meaning { text += Styled(" (\(meaning.text))", .dim) }
        }
        return text
    }

    private func style(of span: HeadlinesMarkup.Span) -> Styled.Style? {
        if span.link != nil || span.decoration == .underlined { return .underline }
        if span.decoration == .highlighted { return .yellow }
        if span.isCode { return .cyan }
        if span.isBold { return .bold }
        return span.isItalic ? .italic : nil
    }

    private mutating func note(_ link: String) -> String {
        guard !link.hasPrefix("data:") else { return "" }
        links.append(link)
        return "[\(links.count)]"
    }
}
