import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

/// An article in a timeline or among search results.
struct ArticleRow: View {
    let row: ListRow
    let open: () -> Void
    let toggleRead: () -> Void
    let toggleStar: () -> Void
    var isCompact = false
    /// Set in a list whose parts can be marked.
    var markRead: ((ListPart) -> Void)?
    @Environment(\.dynamicTypeSize) private var typeSize
    @Environment(\.screenBeside) private var screenBeside
    private var isOpen: Bool { (screenBeside as? Store<ArticleScreen>)?.state.id == row.id }

    var body: some View {
        Button {
            open()
        } label: {
            content
        }
        .foregroundStyle(Color.primary)
        .selected(isOpen)
        .accessibilityValue(spokenMarks)
        .swipeActions(edge: .leading) { readButton.tint(Color.blue) }
        .swipeActions(edge: .trailing) { starButton.tint(Color.orange) }
        .contextMenu {
            readButton
            starButton
            if let markRead {
                Button("Mark Above as Read", systemImage: "arrow.up.to.line") { markRead(.above(id: row.id)) }
                Button("Mark Below as Read", systemImage: "arrow.down.to.line") { markRead(.below(id: row.id)) }
            }
        }
    }

    private var content: some View {
        HStack(alignment: .top, spacing: 12) {
            VStack(alignment: .leading, spacing: 4) {
                HStack(spacing: 5) {
                    if row.isUnread { mark("circle.fill", Color.accentColor) }
                    if row.isStarred { mark("star.fill", Color.orange) }
                    Text(byline).foregroundStyle(.secondary)
                }
                .font(.caption)
                Text(row.title).font(.headline).fontWeight(row.isUnread ? .semibold : .regular).lineLimit(
                    isCompact ? 1 : 3)
                if !row.detail.isEmpty, !isCompact {
                    Text(detail).font(.subheadline).foregroundStyle(.secondary).lineLimit(2)
                }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            if let picture = row.picture, !isCompact, !typeSize.isAccessibilitySize {
                PictureView(picture, side: 76).frame(width: 76, height: 76).clipShape(RoundedRectangle(cornerRadius: 8))
            }
        }
    }

    private var readButton: some View {
        Button(row.isUnread ? "Mark as Read" : "Mark as Unread", systemImage: row.isUnread ? "circle" : "circle.fill") {
            toggleRead()
        }
    }

    private var starButton: some View {
        Button(row.isStarred ? "Unstar" : "Star", systemImage: row.isStarred ? "star.slash" : "star") { toggleStar() }
    }

    private func mark(_ symbol: String, _ color: Color) -> some View {
        Image(systemName: symbol).imageScale(.small).foregroundStyle(color).accessibilityHidden(true)
    }

    private var byline: String {
        [row.subtitle, row.time?.relative, row.badge].compactMap { $0 }.joined(separator: " · ")
    }

    private var spokenMarks: String {
        [row.isUnread ? "Unread" : nil, row.isStarred ? "Starred" : nil].compactMap { $0 }.joined(separator: ", ")
    }

    private var detail: AttributedString {
        row.detail.reduce(into: AttributedString()) { text, run in
            var part = AttributedString(run.text)
            if run.isHighlighted { part.inlinePresentationIntent = .stronglyEmphasized }
            text.append(part)
        }
    }
}
