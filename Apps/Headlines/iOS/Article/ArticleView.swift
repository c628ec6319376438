import HeadlinesScreens
import SwiftUI
import TandemScreens

struct ArticleView: View {
    let store: Store<ArticleScreen>
    @ScaledMetric(relativeTo: .body) private var bodySize: CGFloat = 17
    private var state: ArticleScreen.State { store.state }
    private var textSize: CGFloat { bodySize * CGFloat(state.textSize) / 100 }

    var body: some View {
        ZStack {
            if let page = url(state.webViewURL) {
                PublisherPage(url: page) { store.send(.leftWebView) }.id(page)
            } else if let content = state.content {
                ScrollView { article(content) }
            } else if let problem = state.problem {
                ContentUnavailableView(problem, systemImage: "doc.questionmark")
            } else {
                ProgressView()
            }
        }
        .navigationTitle(state.content?.source ?? "")
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItemGroup(placement: .topBarTrailing) {
                if state.webViewURL != nil {
                    Button("Show Stored Article", systemImage: "doc.plaintext") { store.send(.leftWebView) }
                }
                menu
            }
            ToolbarItemGroup(placement: .bottomBar) { actions }
        }
    }

    private func article(_ content: ArticleContent) -> some View {
        LazyVStack(alignment: .leading, spacing: textSize) {
            Text(content.title).font(.system(size: textSize * 1.6)).bold().accessibilityAddTraits(.isHeader)
            VStack(alignment: .leading, spacing: 2) {
                if let author = content.author { Text(author) }
                Text(content.date.formatted(date: .long, time: .shortened))
                if !content.categories.isEmpty { Text(content.categories.joined(separator: " · ")) }
            }
            .font(.subheadline)
            .foregroundStyle(.secondary)
            BlocksView(blocks: content.document.blocks, content: content, textSize: textSize, store: store)
            if let message = state.fullText.failure { ProblemLabel(message) }
            if state.fullText == .loading {
                ProgressView().frame(maxWidth: .infinity)
            } else {
                fullTextButton.buttonStyle(.bordered)
            }
        }
        .textSelection(.enabled)
        .frame(maxWidth: textSize * 40)
        .padding()
        .frame(maxWidth: .infinity)
    }

    @ViewBuilder private var fullTextButton: some View {
        if state.offersFullText {
            Button("Save Full Text", systemImage: "arrow.down.doc") { store.send(.tappedFullText) }
        }
    }

    private var menu: some View {
        Menu("More", systemImage: "ellipsis.circle") {
            Button("Larger Text", systemImage: "textformat.size.larger") { store.send(.tappedLargerText) }
            Button("Smaller Text", systemImage: "textformat.size.smaller") { store.send(.tappedSmallerText) }
            fullTextButton
            if let page = url(state.pageLink) {
                SwiftUI.Link(destination: page) { Label("Open in Browser", systemImage: "safari") }
            }
        }
    }

    @ViewBuilder private var actions: some View {
        Button(state.isRead ? "Mark as Unread" : "Mark as Read", systemImage: state.isRead ? "circle" : "circle.fill") {
            store.send(.toggledRead)
        }
        Spacer()
        Button(state.isStarred ? "Unstar" : "Star", systemImage: state.isStarred ? "star.fill" : "star") {
            store.send(.toggledStar)
        }
        Spacer()
        Button("Next Unread", systemImage: "chevron.down.circle") { store.send(.tappedNextUnread) }
        if let page = url(state.content?.url) {
            Spacer()
            ShareLink(item: page)
        }
    }

    private func url(_ address: String?) -> URL? { address.flatMap { URL(string: $0) } }
}
