import HeadlinesMarkup
import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

/// Styled text. Choosing a footnote's mark, or an abbreviation, shows its note in place.
struct SpansView: View {
    private struct Note: Identifiable {
        let id: Int
        let spans: [HeadlinesMarkup.Span]
    }

    private static let noteScheme = "note"

    let spans: [HeadlinesMarkup.Span]
    let size: CGFloat
    let content: ArticleContent
    @State private var note: Note?
    @Environment(\.openURL) private var openURL

    var body: some View {
        PictureReader(spans.compactMap(\.picture).map(content.picture), side: size * 2, content: text)
            .font(.system(size: size))
            .frame(maxWidth: .infinity, alignment: .leading)
            .environment(\.layoutDirection, spans.first?.direction == .rightToLeft ? .rightToLeft : .leftToRight)
            .environment(\.openURL, OpenURLAction(handler: open))
            .sheet(item: $note) { note in
                ScrollView { SpansView(spans: note.spans, size: size, content: content).padding() }
                    .presentationDetents([.medium])
            }
    }

    private func open(_ url: URL) -> OpenURLAction.Result {
        guard url.scheme == Self.noteScheme, let index = Int(url.host() ?? ""), let spans = spans[index].note else {
            openURL(url)
            return .handled
        }
        note = Note(id: index, spans: spans)
        return .handled
    }

    /// Attributes keep a publisher's text from being read as Markdown.
    private func text(with images: [TandemScreens.Picture: CGImage]) -> Text {
        var text = Text(AttributedString())
        var words = AttributedString(spans.first?.direction?.mark ?? "")
        for (index, span) in spans.enumerated() {
            if let image = span.picture.flatMap({ images[content.picture(at: $0)] }) {
                let lineHigh = Image(image, scale: CGFloat(image.height) / size, label: Text(span.text))
                text = text + Text(words) + Text(lineHigh)
                words = AttributedString()
                continue
            }
            var part = styled(span)
            let noteLink = span.note == nil ? nil : "\(Self.noteScheme)://\(index)"
            part.link = (span.link ?? noteLink).flatMap { URL(string: $0) }
            words.append(part)
        }
        return text + Text(words)
    }

    private func styled(_ span: HeadlinesMarkup.Span) -> AttributedString {
        let words = span.picture == nil ? span.text : "[\(span.text.isEmpty ? "Picture" : span.text)]"
        var part = AttributedString(span.isolation?.enclosing(words) ?? words)
        var style: InlinePresentationIntent = []
        if span.isBold { style.insert(.stronglyEmphasized) }
        if span.isItalic { style.insert(.emphasized) }
        if span.isCode { style.insert(.code) }
        part.inlinePresentationIntent = style
        part.languageIdentifier = span.language
        switch span.decoration {
        case .struck: part.strikethroughStyle = Text.LineStyle.single
        case .underlined: part.underlineStyle = Text.LineStyle.single
        case .highlighted: part.backgroundColor = Color.orange.opacity(0.3)
        case nil: break
        }
        if let baseline = span.baseline {
            part.font = Font.system(size: size * 0.7)
            part.baselineOffset = size * (baseline == .raised ? 0.35 : -0.15)
        }
        return part
    }
}

extension TextDirection {
    /// An invisible letter of this direction. A paragraph runs as its first letter does.
    fileprivate var mark: String { self == .rightToLeft ? "\u{200F}" : "\u{200E}" }
}

extension Isolation {
    fileprivate func enclosing(_ text: String) -> String {
        switch self {
        case .automatic: "\u{2068}\(text)\u{2069}"
        case .leftToRight: "\u{2066}\(text)\u{2069}"
        case .rightToLeft: "\u{2067}\(text)\u{2069}"
        case .forcedLeftToRight: "\u{202D}\(text)\u{202C}"
        case .forcedRightToLeft: "\u{202E}\(text)\u{202C}"
        }
    }
}
