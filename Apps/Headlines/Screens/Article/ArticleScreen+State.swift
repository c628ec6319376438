import TandemScreens

@MainActor
protocol ArticleNavigator: AnyObject {
    func switchArticle(to id: Int64, in source: Source)
    func switchArticleAndTimeline(to id: Int64, in source: Source)
}

extension ArticleScreen {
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
        /// The page that a phone shows in a web view in place of the content: set while only a summary is stored, and
        /// the device is online or the page has loaded.
        public var webViewURL: String?
        /// Whether to offer fetching the full text.
        public var offersFullText = false
        /// How that stands.
        public var fullText = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
        /// Where each recording that has been played is to go on, by its address.
        public var playedSeconds: [String: Int]?
        /// The index of the block at which it was left, for a view to start there. It does not follow the reading.
        public var place = 0
        /// Whether it is looking for the article to open.
        public var isMoving = false
        /// The app's colours.
        public var theme = Theme.system
        /// The letters of the text.
        public var typeface = Typeface.serif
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
        /// Asked for the article below in the list.
        case tappedNext
        /// Asked for the one above.
        case tappedPrevious
        /// Has read as far as the block with this index. At the end of the article that is 0.
        case reached(block: Int)
        /// Chose the app's colours.
        case choseTheme(theme: Theme)
        /// Chose the letters of the text.
        case choseTypeface(typeface: Typeface)
        /// Added a mute rule, which also hides the articles that are stored.
        case muted(kind: MuteKind, text: String)
        /// Undid that.
        case undid(step: Int64)
        /// Can read the publisher's page, which the web view has loaded.
        case loadedWebView
    }
}
