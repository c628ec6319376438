import Foundation
import HeadlinesLibrary
import HeadlinesMarkup
import TandemScreens

@MainActor
protocol ArticleNavigator: AnyObject {
    func switchArticle(to id: Int64, in source: Source)
}

/// An article, ready to draw.
public struct ArticleContent: Codable, Equatable, Sendable {
    /// The headline.
    public var title: String
    /// The publisher or feed.
    public var source: String
    /// Who wrote it.
    public var author: String?
    /// When it was published.
    public var date: Date
    /// Its categories.
    public var categories: [String]
    /// The publisher's page, for sharing.
    public var url: String?
    /// The body.
    public var document: Document
    /// The `trustedHost` of each `Picture` made from the document's images.
    public var trustedHost: String?
    /// Whether the article seems cut short, so that the publisher's page may have more.
    public var hasOnlySummary: Bool

    /// The picture at one of the document's addresses.
    public func picture(at address: String) -> Picture {
        Picture(url: address, trustedHost: trustedHost, referrer: url)
    }

    /// Parsing a long article takes too long for the main actor.
    fileprivate static func make(_ full: FullArticle) async -> ArticleContent {
        let article = full.article
        let document = full.document
        return ArticleContent(
            title: article.title, source: article.source, author: article.author, date: article.date,
            categories: full.categories, url: article.url, document: document,
            trustedHost: article.trustedHost(forPictures: document.images),
            hasOnlySummary: full.hasOnlySummary)
    }
}

/// One article. Opening it marks it as read.
@MainActor
public final class ArticleScreen: Screen {
    /// What the article screen shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// The ID of the article's row in lists.
        public var id: String
        /// Nil until it has loaded, and if it is gone.
        public var content: ArticleContent?
        /// Why there is no content.
        public var problem: String?
        /// Whether it is read.
        public var isRead = true
        /// Whether it is starred.
        public var isStarred = false
        /// The size of the text, in percent.
        public var textSize = 100
        /// The publisher's page, to offer as a link. Nil while the device is offline.
        public var pageLink: String?
        /// The page that a phone shows in a web view in place of the content: set while only a summary is stored and
        /// the device is online.
        public var webViewURL: String?
        /// Whether to offer fetching the full text.
        public var offersFullText = false
        /// How that stands.
        public var fullText = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
        /// Where each recording that has been played is to go on, by its address.
        public var playedSeconds: [String: Int]?
    }

    /// What the user does with an article.
    public enum Intent: Codable, Hashable, Sendable {
        /// Starred or unstarred it.
        case toggledStar
        /// Marked it as read or unread.
        case toggledRead
        /// Asked for the next unread article.
        case tappedNextUnread
        /// Asked for the full text to be fetched and saved.
        case tappedFullText
        /// Left the web view for the stored article, or the web view failed to load.
        case leftWebView
        /// Asked for larger text.
        case tappedLargerText
        /// Asked for smaller text.
        case tappedSmallerText
        /// Has played a recording this far. At its end that is 0.
        case played(url: String, seconds: Int)
    }

    /// An article that has not loaded yet.
    public let initialState: State
    private let id: Int64
    private let source: Source
    private let library: Library
    private weak var navigator: (any ArticleNavigator)?
    private var isOnline: Bool
    private var hasLeftWebView = false

    init(id: Int64, source: Source, library: Library, navigator: any ArticleNavigator) {
        self.id = id
        self.source = source
        self.library = library
        self.navigator = navigator
        isOnline = !library.network.isSwitchedOff
        initialState = State(id: String(id))
    }

    /// Follows the article, and marks it as read.
    public func start(_ state: inout State) -> Effect<ArticleScreen> {
        let article = library.articles.observe(id: id)
        return [
            .saving { [library, id] in
                if try await article.current?.article.isRead == false { try await library.marks.mark([id], read: true) }
            },
            .observe(self.library.preferences.live) { $0.textSize = $1.textSize },
            .whileStarted { [self] update in
                let played = try await library.articles.playedSeconds(of: id)
                if !played.isEmpty { update { $0.playedSeconds = played } }
                for try await full in article {
                    let content = if let full { await ArticleContent.make(full) } else { ArticleContent?.none }
                    update { self.show(content, of: full?.article, &$0) }
                }
            },
        ]
    }

    /// Shows a new mark or text size at once, and then saves it.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<ArticleScreen> {
        switch intent {
        case .toggledStar:
            state.isStarred.toggle()
            return .saving { [library, id, isStarred = state.isStarred] in
                try await library.marks.mark([id], starred: isStarred)
            }
        case .toggledRead:
            state.isRead.toggle()
            return .saving { [library, id, isRead = state.isRead] in try await library.marks.mark([id], read: isRead) }
        case .tappedNextUnread:
            return .run(id: "next") { [self] update in
                let newsList = source.newsList(country: try await library.preferences.current().country)
                guard
                    let next = try await library.articles.nextUnread(
                        after: id, in: source.query(now: library.now()), or: newsList)
                else { return update.perform(.message("You have read everything.")) }
                update.perform(.navigate { self.navigator?.switchArticle(to: next, in: self.source) })
            }
        case .tappedFullText:
            _ = handle(.leftWebView, &state)
            return .loading(\.fullText, &state) { [library, id] in
                try await library.downloads.download(articleID: id)
                    ? .none : .message("The publisher's page has no more text than this.")
            }
        case .played(let url, let seconds):
            guard state.content?.document.recordings.contains(url) == true, seconds >= 0 else { return .none }
            state.playedSeconds = (state.playedSeconds ?? [:]).merging([url: seconds]) { _, new in new }
            return .saving { [library, id] in try await library.articles.notePlayed(seconds: seconds, of: url, in: id) }
        case .leftWebView:
            hasLeftWebView = true
            offerPage(&state)
            return .none
        case .tappedLargerText, .tappedSmallerText:
            let sizes = Choice.textSizes.map(\.value)
            let size =
                intent == .tappedLargerText ? sizes.first { $0 > state.textSize } : sizes.last { $0 < state.textSize }
            guard let size else { return .none }
            state.textSize = size
            return .saving { [library] in try await library.preferences.update { $0.textSize = size } }
        }
    }

    /// Falls back to the stored article when the connection goes. Coming back online never swaps what is being read.
    public func react(to signal: Signal, _ state: inout State) -> Effect<ArticleScreen> {
        if signal != .enteredForeground { isOnline = signal == .cameOnline && !library.network.isSwitchedOff }
        hasLeftWebView = hasLeftWebView || !isOnline
        offerPage(&state)
        return .none
    }

    private func show(_ content: ArticleContent?, of article: Article?, _ state: inout State) {
        state.content = content
        state.problem = content == nil ? "This article is no longer in the library." : nil
        state.isRead = article?.isRead ?? true
        state.isStarred = article?.isStarred ?? false
        offerPage(&state)
    }

    private func offerPage(_ state: inout State) {
        state.pageLink = isOnline ? state.content?.url : nil
        state.offersFullText = isOnline && state.content?.hasOnlySummary == true
        state.webViewURL = state.offersFullText && !hasLeftWebView ? state.pageLink : nil
    }
}
