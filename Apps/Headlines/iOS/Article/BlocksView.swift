import HeadlinesMarkup
import HeadlinesScreens
import SwiftUI
import TandemScreens

/// The blocks of a document, as one view each for the stack around them to lay out.
struct BlocksView: View {
    let blocks: [Block]
    let content: ArticleContent
    let textSize: CGFloat
    let store: Store<ArticleScreen>

    var body: some View {
        ForEach(Array(blocks.enumerated()), id: \.offset) { block in
            view(of: block.element).font(.system(size: textSize))
        }
    }

    @ViewBuilder private func view(of block: Block) -> some View {
        switch block {
        case .heading(let level, let spans):
            text(spans, size: textSize * max(1, 1.5 - 0.1 * CGFloat(level)))
                .bold()
                .accessibilityAddTraits(.isHeader)
        case .paragraph(let spans):
            text(spans, size: textSize).lineSpacing(textSize / 4)
        case .list(_, _, let items) where items.first?.fold != nil:
            Folded(isOpen: items[0].fold == .open, summary: nested([items[0].blocks[0]])) {
                nested(Array(items[0].blocks.dropFirst()))
            }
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
            figure(url, alt: alt, caption: caption)
        case .media(let kind, let address, let title):
            media(kind, at: address, title: title)
        case .rule:
            Divider()
        }
    }

    private func text(_ spans: [HeadlinesMarkup.Span], size: CGFloat) -> SpansView {
        SpansView(spans: spans, size: size, content: content)
    }

    private func nested(_ blocks: [Block]) -> some View {
        VStack(alignment: .leading, spacing: textSize / 2) {
            BlocksView(blocks: blocks, content: content, textSize: textSize, store: store)
        }
    }

    private func list(_ items: [ListItem], from start: Int?) -> some View {
        VStack(alignment: .leading, spacing: textSize / 2) {
            ForEach(Array(items.enumerated()), id: \.offset) { item in
                HStack(alignment: .firstTextBaseline, spacing: 8) {
                    Text(item.element.marker ?? start.map { "\($0 &+ item.offset)." } ?? "•").foregroundStyle(
                        .secondary)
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
                        text(cell.element.spans, size: textSize)
                            .bold(row.element.isHeader || cell.element.role == .header)
                    }
                }
                Divider()
            }
        }
    }

    private func figure(_ url: String, alt: String, caption: [HeadlinesMarkup.Span]) -> some View {
        VStack(spacing: 6) {
            ZoomingPicture(picture: content.picture(at: url), label: alt)
            // The system cannot draw SVG, so its description stands for it.
            if url.hasPrefix("data:image/svg") || url.hasSuffix(".svg") { Text(alt).foregroundStyle(.secondary) }
            if !caption.isEmpty { text(caption, size: textSize * 0.8).foregroundStyle(.secondary) }
            if let link = content.document.files?[url]?.link.flatMap({ URL(string: $0) }) {
                SwiftUI.Link(destination: link) { Text(link.host() ?? "Link").font(.footnote) }
            }
        }
        .frame(maxWidth: .infinity)
    }

    @ViewBuilder private func media(_ kind: MediaKind, at address: String, title: String) -> some View {
        let details = content.document.files?[address]
        let card = MediaCard(
            kind: kind, title: title, length: details?.length, poster: details?.poster.map(content.picture))
        if let url = URL(string: address), kind == .embed {
            SwiftUI.Link(destination: url) { card }
        } else if let url = URL(string: address) {
            PlayerView(url: url, card: card, seconds: store.state.playedSeconds?[address] ?? 0) {
                store.send(.played(url: address, seconds: $0))
            }
        }
    }
}

private struct Folded<Summary: View, Content: View>: View {
    @State var isOpen: Bool
    let summary: Summary
    @ViewBuilder let content: () -> Content

    var body: some View { DisclosureGroup(isExpanded: $isOpen, content: content) { summary } }
}
