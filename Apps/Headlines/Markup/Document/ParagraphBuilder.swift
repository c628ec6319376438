/// Gathers styled text into spans, collapsing white space as a browser does.
struct ParagraphBuilder {
    private static let longestIndent = 64

    private var spans: [Span] = []
    /// A space or line break that is written only if more text follows, and the style in which it was met.
    private var gap: Span?
    /// How many spaces that do not collapse have been met at the start of the line, as in a poem.
    private var indent = 0

    var isEmpty: Bool { spans.isEmpty }
    var endsInLineBreak: Bool { gap?.text == "\n" }

    mutating func append(_ text: String, style: Span) {
        if spans.isEmpty || endsInLineBreak {
            let spaces = text.unicodeScalars.prefix(while: \.isSpace)
            indent += spaces.map(\.fixedWidth).reduce(0, +)
        }
        if text.unicodeScalars.first?.isSpace == true { appendSpace(style: style) }
        let words = HTMLText.line(text)
        guard !words.isEmpty else { return }
        appendWhole(style.with(text: words))
        if text.unicodeScalars.last?.isSpace == true { appendSpace(style: style) }
    }

    /// Adds a span as it is, such as a picture.
    mutating func appendWhole(_ span: Span) {
        if let gap { write(gap) }
        gap = nil
        // One such space is as a rule a slip of the editor's.
        if indent > 1 { write(span.spacing(String(repeating: "\u{A0}", count: min(indent, Self.longestIndent)))) }
        indent = 0
        write(span)
    }

    mutating func appendLineBreak(style: Span) {
        indent = 0
        if !spans.isEmpty { gap = style.spacing("\n") }
    }

    /// Returns the spans so far and starts afresh.
    mutating func take() -> [Span] {
        defer { self = ParagraphBuilder() }
        return spans
    }

    private mutating func appendSpace(style: Span) {
        if gap == nil, !spans.isEmpty { gap = style.spacing(" ") }
    }

    private mutating func write(_ span: Span) {
        if span.picture == nil, spans.last?.with(text: "") == span.with(text: "") {
            spans[spans.count - 1].text += span.text
        } else {
            spans.append(span)
        }
    }
}

extension Span {
    fileprivate func spacing(_ space: String) -> Span {
        var span = with(text: space)
        span.picture = nil
        return span
    }
}

extension Unicode.Scalar {
    fileprivate var isSpace: Bool { value <= 0x20 || fixedWidth > 0 }

    /// The width, in ordinary spaces, of one that does not collapse.
    fileprivate var fixedWidth: Int {
        switch self {
        case "\u{A0}": 1
        case "\u{2002}": 2
        case "\u{2003}": 4
        default: 0
        }
    }
}
