import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI

struct ArticleView: View {
    let store: Store<ArticleScreen>
    @ScaledMetric(relativeTo: .body) private var bodySize: CGFloat = 17
    @State private var visibleBlocks: Set<Int> = []
    @State private var hasResumed = false
    @State private var isMuting = false
    @State private var wordToMute = ""
    @Environment(\.openURL) private var openURL
    private var state: ArticleScreen.State { store.state }
    private var textSize: CGFloat { bodySize * CGFloat(state.textSize) / 100 }

    var body: some View {
        ZStack {
            if let page = url(state.webViewURL) {
                PublisherPage(url: page, loaded: { store.send(.loadedWebView) }, failed: { store.send(.leftWebView) })
                    .id(page)
            } else if let content = state.content {
                ScrollViewReader { scroller in
                    ScrollView { article(content) }.onAppear {
                        if !hasResumed, state.place > 0 { scroller.scrollTo("block \(state.place)", anchor: .top) }
                        hasResumed = true
                    }
                }
            } else if let problem = state.problem {
                ContentUnavailableView(problem, systemImage: "doc.questionmark")
            } else {
                ProgressView()
            }
        }
        .alert("Mute a word or phrase", isPresented: $isMuting) {
            TextField("Word", text: $wordToMute)
            Button("Mute") { store.send(.muted(kind: .word, text: wordToMute)) }
            Button("Cancel", role: .cancel) {}
        }
        .shortcuts(shortcuts)
        .preferredColorScheme(state.theme.colorScheme)
        .navigationTitle(state.content?.source ?? "")
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItemGroup(placement: .topBarTrailing) {
                if state.webViewURL != nil {
                    Button("Show Stored Article", systemImage: "doc.plaintext") { store.send(.leftWebView) }
                }
                lookMenu
                menu
            }
            ToolbarItemGroup(placement: .bottomBar) { actions }
        }
    }

    private var shortcuts: [Shortcut] {
        [
            Shortcut("j", "Next Article") { store.send(.tappedNext) },
            Shortcut("k", "Previous Article") { store.send(.tappedPrevious) },
            Shortcut("n", "Next Unread") { store.send(.tappedNextUnread) },
            Shortcut("s", "Star") { store.send(.toggledStar) },
            Shortcut("m", "Mark Read or Unread") { store.send(.toggledRead) },
            Shortcut("f", "Fetch the Full Text") { store.send(.tappedFullText) },
            Shortcut("o", "Open the Page") { if let page = url(state.pageLink) { openURL(page) } },
            Shortcut("+", "Larger Text") { store.send(.tappedLargerText) },
            Shortcut("-", "Smaller Text") { store.send(.tappedSmallerText) },
        ]
    }

    private func article(_ content: ArticleContent) -> some View {
        LazyVStack(alignment: .leading, spacing: textSize) {
            if !content.isUntitled {
                Text(content.title).font(.system(size: textSize * 1.6)).bold().accessibilityAddTraits(.isHeader)
            }
            VStack(alignment: .leading, spacing: 2) {
                if let author = content.author { Text(author) }
                Text(content.date.formatted(date: .long, time: .shortened))
                if !content.categories.isEmpty { Text(content.categories.joined(separator: " · ")) }
            }
            .font(.subheadline)
            .foregroundStyle(.secondary)
            ForEach(Array(content.document.blocks.enumerated()), id: \.offset) { index, block in
                BlocksView(blocks: [block], content: content, textSize: textSize, store: store)
                    .id("block \(index)")
                    .onAppear { noteAppearance(ofBlock: index, among: content.document.blocks.count) }
                    .onDisappear { visibleBlocks.remove(index) }
            }
            if let message = state.fullText.failure { ProblemLabel(message) }
            if state.fullText == .loading {
                ProgressView().frame(maxWidth: .infinity)
            } else {
                fullTextButton.buttonStyle(.bordered)
            }
        }
        .fontDesign(state.typeface == .serif ? .serif : nil)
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

    private func noteAppearance(ofBlock index: Int, among count: Int) {
        visibleBlocks.insert(index)
        guard hasResumed else { return }
        store.send(.reached(block: visibleBlocks.contains(count - 1) ? 0 : visibleBlocks.min() ?? 0))
    }

    private var lookMenu: some View {
        Menu("Theme and Font", systemImage: "textformat.size") {
            CasePicker("Theme", selection: store.binding(\.theme, send: { .choseTheme(theme: $0) }))
            CasePicker("Font", selection: store.binding(\.typeface, send: { .choseTypeface(typeface: $0) }))
            Button("Larger Text", systemImage: "textformat.size.larger") { store.send(.tappedLargerText) }
            Button("Smaller Text", systemImage: "textformat.size.smaller") { store.send(.tappedSmallerText) }
        }
    }

    private var menu: some View {
        Menu("More", systemImage: "ellipsis.circle") {
            if let page = url(state.pageLink) {
                SwiftUI.Link(destination: page) { Label("Open in Browser", systemImage: "safari") }
                Button("Fetch the Full Text", systemImage: "arrow.down.doc") { store.send(.tappedFullText) }
            }
            if let page = url(state.content?.url) {
                ShareLink(item: page)
                Button("Copy Link", systemImage: "link") { UIPasteboard.general.string = page.absoluteString }
            }
            if let content = state.content { Section { muteButtons(content) } }
        }
    }

    @ViewBuilder private func muteButtons(_ content: ArticleContent) -> some View {
        if let author = content.author { Button("Mute \(author)") { store.send(.muted(kind: .author, text: author)) } }
        Button("Mute \(content.source)") { store.send(.muted(kind: .source, text: content.source)) }
        Button("Mute a Word…") { isMuting = true }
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
        Button("Previous", systemImage: "chevron.up") { store.send(.tappedPrevious) }
        Spacer()
        Button("Next", systemImage: "chevron.down") { store.send(.tappedNext) }
        Spacer()
        Button("Next Unread", systemImage: "chevron.down.circle") { store.send(.tappedNextUnread) }
    }

    private func url(_ address: String?) -> URL? { address.flatMap { URL(string: $0) } }
}
