import HeadlinesMarkup
import SwiftUI
import TandemScreens
import TandemSwiftUI

/// The blocks of a document, as one view each for the stack around them to lay out.
struct BlocksView: View {
    let blocks: [Block]
    let textSize: CGFloat
    let trustedHost: String?

    var body: some View {
        ForEach(Array(blocks.enumerated()), id: \.offset) { block in
            view(of: block.element).font(.system(size: textSize))
        }
    }

    @ViewBuilder private func view(of block: Block) -> some View {
        switch block {
        case .heading(let level, let spans):
            text(spans)
                .font(.system(size: textSize * max(1, 1.5 - 0.1 * CGFloat(level))))
                .bold()
                .accessibilityAddTraits(.isHeader)
        case .paragraph(let spans):
            text(spans).lineSpacing(textSize / 4)
        case .list(let isOrdered, let start, let items):
            list(items, from: isOrdered ? start : nil)
        case .quote(let blocks):
            nested(blocks)
                .foregroundStyle(.secondary)
                .padding(.leading, 16)
                .overlay(alignment: .leading) { Color.accentColor.frame(width: 3) }
        case .code(let code):
            ScrollView(.horizontal) { Text(code).font(.system(size: textSize * 0.85, design: .monospaced)).padding() }
                .background(Color.secondary.opacity(0.12), in: RoundedRectangle(cornerRadius: 8))
        case .table(let rows):
            ScrollView(.horizontal) { table(rows) }
        case .image(let url, let alt, let caption):
            VStack(spacing: 6) {
                PictureView(Picture(url: url, trustedHost: trustedHost), side: 400, contentMode: .fit, label: alt)
                if !caption.isEmpty { text(caption).font(.system(size: textSize * 0.8)).foregroundStyle(.secondary) }
            }
            .frame(maxWidth: .infinity)
        case .media(let kind, let address, let title):
            if let url = URL(string: address) {
                SwiftUI.Link(destination: url) { Label(title.isEmpty ? kind.title : title, systemImage: "play.circle") }
            }
        case .rule:
            Divider()
        }
    }

    private func nested(_ blocks: [Block]) -> some View {
        VStack(alignment: .leading, spacing: textSize / 2) {
            BlocksView(blocks: blocks, textSize: textSize, trustedHost: trustedHost)
        }
    }

    private func list(_ items: [ListItem], from start: Int?) -> some View {
        VStack(alignment: .leading, spacing: textSize / 2) {
            ForEach(Array(items.enumerated()), id: \.offset) { item in
                HStack(alignment: .firstTextBaseline, spacing: 8) {
                    Text(start.map { "\($0 &+ item.offset)." } ?? "•").foregroundStyle(.secondary)
                    nested(item.element.blocks)
                }
            }
        }
    }

    private func table(_ rows: [HeadlinesMarkup.TableRow]) -> some View {
        Grid(alignment: .topLeading, horizontalSpacing: 16, verticalSpacing: 8) {
            ForEach(Array(rows.enumerated()), id: \.offset) { row in
                GridRow {
                    ForEach(Array(row.element.cells.enumerated()), id: \.offset) { cell in
                        text(cell.element.spans).bold(row.element.isHeader)
                    }
                }
                Divider()
            }
        }
    }

    /// Attributes keep a publisher's text from being read as Markdown.
    private func text(_ spans: [HeadlinesMarkup.Span]) -> Text {
        var text = AttributedString()
        for span in spans {
            var style: InlinePresentationIntent = []
            if span.isBold { style.insert(.stronglyEmphasized) }
            if span.isItalic { style.insert(.emphasized) }
            if span.isCode { style.insert(.code) }
            var part = AttributedString(span.text)
            part.inlinePresentationIntent = style
            part.link = span.link.flatMap { URL(string: $0) }
            text.append(part)
        }
        return Text(text)
    }
}

extension MediaKind {
    fileprivate var title: String {
        switch self {
        case .audio: "Listen"
        case .video: "Watch"
        case .embed: "Open embedded content"
        }
    }
}
