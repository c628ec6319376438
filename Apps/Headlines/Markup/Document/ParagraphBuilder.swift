/// Gathers styled text into spans, collapsing white space as a browser does.
struct ParagraphBuilder {
    private var spans: [Span] = []
    /// A space or line break that is written only if more text follows, and the style in which it was met.
    private var gap: Span?

    var isEmpty: Bool { spans.isEmpty }
    var endsInLineBreak: Bool { gap?.text == "\n" }

    mutating func append(_ text: String, style: Span) {
        if text.utf8.first?.isSpace == true { appendSpace(style: style) }
        let words = HTMLText.line(text)
        guard !words.isEmpty else { return }
        if let gap { write(gap.text, style: gap) }
        gap = nil
        write(words, style: style)
        if text.utf8.last?.isSpace == true { appendSpace(style: style) }
    }

    mutating func appendLineBreak(style: Span) {
        guard !spans.isEmpty else { return }
        gap = style
        gap?.text = "\n"
    }

    /// Returns the spans so far and starts afresh.
    mutating func take() -> [Span] {
        defer { self = ParagraphBuilder() }
        return spans
    }

    private mutating func appendSpace(style: Span) {
        guard gap == nil, !spans.isEmpty else { return }
        gap = style
        gap?.text = " "
    }

    private mutating func write(_ text: String, style: Span) {
        if spans.last.map({ Self.haveOneStyle($0, style) }) == true {
            spans[spans.count - 1].text += text
        } else {
            spans.append(style)
            spans[spans.count - 1].text = text
        }
    }

    private static func haveOneStyle(_ one: Span, _ other: Span) -> Bool {
        (one.isBold, one.isItalic, one.isCode, one.link) == (other.isBold, other.isItalic, other.isCode, other.link)
    }
}
