import HeadlinesLibrary
import HeadlinesMarkup
import TandemScreens

/// One article. Opening it marks it as read.
@MainActor
public final class ArticleScreen: Screen {
    /// An article that has not loaded yet.
    public let initialState: State
    private let id: Int64
    private let source: Source
    private let desk: Desk
    private var library: Library { desk.library }
    private weak var navigator: (any ArticleNavigator)?
    private lazy var openList = desk.list(of: source)
    private var isOnline: Bool
    private var hasLeftWebView = false
    private var hasLoadedWebView = false
    private var hasBeenShown = false
    private var savedPlace: Int?
    /// While a mark is being saved, the State is ahead of the library.
    private var unsavedMarkCount = 0

    init(id: Int64, source: Source, desk: Desk, navigator: any ArticleNavigator) {
        self.id = id
        self.source = source
        self.desk = desk
        self.navigator = navigator
        isOnline = !desk.library.network.isSwitchedOff
        initialState = State(id: String(id))
    }

    /// Follows the article, and marks it as read.
    public func start(_ state: inout State) -> Effect<ArticleScreen> {
        _ = openList
        let reading = saveMark { [id] library in
            let article = try await library.articles.observe(id: id).current?.article
            if article?.isRead == false { try await library.marks.mark([id], read: true) }
        }
        let preferences = Effect<ArticleScreen>.observe(self.library.preferences.live) { $0.show($1) }
        return [reading, preferences, .whileStarted(follow)]
    }

    /// Shows a new mark or text size at once, and then saves it.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<ArticleScreen> {
        switch intent {
        case .toggledStar:
            state.isStarred.toggle()
            return saveMark { [id] in try await $0.marks.toggleStar(of: id) }
        case .toggledRead:
            state.isRead.toggle()
            return saveMark { [id] in try await $0.marks.toggleRead(of: id) }
        case .tappedNextUnread: return openNextUnread(&state)
        case .tappedNext: return openNeighbour(isBelow: true, &state)
        case .tappedPrevious: return openNeighbour(isBelow: false, &state)
        case .reached(let block):
            guard block != savedPlace else { return .none }
            savedPlace = block
            return desk.save { [id] in try await $0.articles.notePlace(block, in: id) }
        case .choseTheme(let theme): return desk.save { try await $0.preferences.update(theme.choose) }
        case .choseTypeface(let typeface): return desk.save { try await $0.preferences.update(typeface.choose) }
        case .muted(let kind, let text):
            return desk.perform { library in
                .offering(
                    try await library.muting.mute(text, by: kind.stored, hidesStored: true),
                    action: { .undid(step: $0) })
            }
        case .undid(let step): return desk.undo(step)
        case .tappedFullText:
            _ = handle(.leftWebView, &state)
            return fetchFullText(&state, otherwise: .message("The publisher's page has no more text than this."))
        case .played(let url, let seconds):
            guard state.content?.document.recordings.contains(url) == true, seconds >= 0 else { return .none }
            state.playedSeconds = (state.playedSeconds ?? [:]).merging([url: seconds]) { _, new in new }
            return .saving { [library, id] in try await library.articles.notePlayed(seconds: seconds, of: url, in: id) }
        case .leftWebView:
            hasLeftWebView = true
            offerPage(&state)
            return .none
        case .loadedWebView:
            hasLoadedWebView = true
            return .none
        case .tappedLargerText, .tappedSmallerText:
            let sizes = Choice.textSizes.map(\.value)
            let size =
                intent == .tappedLargerText ? sizes.first { $0 > state.textSize } : sizes.last { $0 < state.textSize }
            guard let size else { return .none }
            state.textSize = size
            return desk.save { try await $0.preferences.update { $0.textSize = size } }
        }
    }

    /// Falls back to the stored article if the connection goes before the page has loaded. What is being read is never
    /// swapped.
    public func react(to signal: Signal, _ state: inout State) -> Effect<ArticleScreen> {
        if signal != .enteredForeground { isOnline = signal == .cameOnline && !library.network.isSwitchedOff }
        if !isOnline, !hasLoadedWebView { hasLeftWebView = true }
        offerPage(&state)
        return .none
    }

    /// All that the first drawing needs is read before the content, so that the article appears once and stays still.
    private func follow(_ update: Updater<ArticleScreen>) async {
        do {
            let played = try await library.articles.playedSeconds(of: id)
            let place = try await library.articles.place(in: id)
            let preferences = try await library.preferences.current()
            savedPlace = savedPlace ?? place
            update { [hasBeenShown] state in
                if !played.isEmpty { state.playedSeconds = played }
                if !hasBeenShown { state.place = place }
                state.show(preferences)
            }
            for try await full in library.articles.observe(id: id) {
                let content = if let full { await ArticleContent.make(full) } else { ArticleContent?.none }
                update.step { self.show(content, of: full, &$0) }
            }
        } catch {
            update { if $0.content == nil { $0.problem = "\(error)" } }
        }
    }

    private func show(_ content: ArticleContent?, of full: FullArticle?, _ state: inout State) -> Effect<ArticleScreen>
    {
        state.content = content
        state.problem = content == nil ? "This article is no longer in the library." : nil
        let isFirst = !hasBeenShown
        if isFirst {
            // This may have been fetched before the article was marked as read, so that mark is left as it is.
            state.isStarred = full?.article.isStarred ?? false
        } else if unsavedMarkCount == 0 {
            state.showMarks(of: full?.article)
        }
        hasBeenShown = true
        if full?.awaitsFullText == true { hasLeftWebView = true }
        offerPage(&state)
        guard isFirst, let full else { return .none }
        openList.opened.post(full.article)
        return full.awaitsFullText && isOnline ? fetchFullText(&state, otherwise: .none) : .none
    }

    private func saveMark(_ save: @escaping @MainActor (Library) async throws -> Void) -> Effect<ArticleScreen> {
        unsavedMarkCount += 1
        let saving = desk.inOrder { [library] in try await save(library) }
        return .run { [self] update in
            let result = await saving.result
            let article = try? await library.articles.observe(id: id).current?.article
            unsavedMarkCount -= 1
            if unsavedMarkCount == 0, let article { update { $0.showMarks(of: article) } }
            try result.get()
        }
    }

    private func fetchFullText(_ state: inout State, otherwise: Effect<ArticleScreen>) -> Effect<ArticleScreen> {
        .loading(\.fullText, &state) { [library, id] in
            try await library.downloads.download(articleID: id) ? .none : otherwise
        }
    }

    private func openNextUnread(_ state: inout State) -> Effect<ArticleScreen> {
        desk.move(\.isMoving, &state) { [self] library in
            guard let next = try await library.articles.nextUnread(after: id, in: openList.load()) else {
                return .message("You have read everything.")
            }
            guard next.place != .sameList else { return open(next.id) }
            return .navigate { self.navigator?.switchArticleAndTimeline(to: next.id, in: self.source.showing(next)) }
        }
    }

    private func openNeighbour(isBelow: Bool, _ state: inout State) -> Effect<ArticleScreen> {
        desk.move(\.isMoving, &state) { [self] library in
            let other = try await library.articles.neighbour(of: id, isBelow: isBelow, in: openList.load())
            return other.map(open)
                ?? .message(isBelow ? "That is the end of the list." : "That is the top of the list.")
        }
    }

    private func open(_ other: Int64) -> Effect<ArticleScreen> {
        .navigate { self.navigator?.switchArticle(to: other, in: self.source) }
    }

    private func offerPage(_ state: inout State) {
        state.pageLink = isOnline ? state.content?.url : nil
        let hasOnlySummary = state.content?.hasOnlySummary == true
        let canShowPage = (isOnline || hasLoadedWebView) && !hasLeftWebView
        state.offersFullText = isOnline && hasOnlySummary
        state.webViewURL = hasOnlySummary && canShowPage ? state.content?.url : nil
    }
}

extension ArticleScreen.State {
    mutating func show(_ preferences: Preferences) {
        textSize = preferences.textSize
        theme = Theme(preferences)
        typeface = Typeface(preferences)
    }

    mutating func showMarks(of article: Article?) {
        isRead = article?.isRead ?? true
        isStarred = article?.isStarred ?? false
    }
}
