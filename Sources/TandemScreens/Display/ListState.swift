import TandemEssentials

/// A picture for a view to show. The shell asks the engine for its file; a view never fetches the address itself.
public struct Picture: Codable, Hashable, Sendable {
    /// Where it comes from.
    public var url: String
    /// The one host that may be private or on loopback: that of the feed or API which named the picture.
    public var trustedHost: String?
    /// The page that shows it, for a server that gives pictures only to its own site.
    public var referrer: String?

    /// Creates a picture.
    public init(url: String, trustedHost: String? = nil) {
        self.init(url: url, trustedHost: trustedHost, referrer: nil)
    }

    /// Creates a picture that belongs to a page.
    public init(url: String, trustedHost: String?, referrer: String?) {
        self.url = url
        self.trustedHost = trustedHost
        self.referrer = referrer
    }
}

/// A stretch of text, which may be highlighted as a match for a search.
public struct TextRun: Codable, Equatable, Sendable {
    /// The text.
    public var text: String
    /// Whether to highlight it.
    public var isHighlighted: Bool

    /// Creates a run.
    public init(_ text: String, isHighlighted: Bool = false) {
        self.text = text
        self.isHighlighted = isHighlighted
    }
}

/// One row as it is shown, whatever its source.
public struct ListRow: Codable, Equatable, Sendable, Identifiable {
    /// Stays the same for as long as the row exists.
    public var id: String
    /// The main line.
    public var title: String
    /// The second line.
    public var subtitle: String
    /// A longer text, such as a summary or a search snippet.
    public var detail: [TextRun]
    /// A thumbnail.
    public var picture: Picture?
    /// When it happened.
    public var time: Date?
    /// A few characters beside the title, such as a flag or a count.
    public var badge: String?
    /// Whether the user has yet to see it.
    public var isUnread: Bool
    /// Whether the user has starred it.
    public var isStarred: Bool
    /// The heading that it stands under, such as its day. A list draws one wherever it differs from the row before.
    public var section: String?

    /// Creates a row.
    public init(
        id: String, title: String, subtitle: String = "", detail: [TextRun] = [], picture: Picture? = nil,
        time: Date? = nil, badge: String? = nil, isUnread: Bool = false, isStarred: Bool = false
    ) {
        self.id = id
        self.title = title
        self.subtitle = subtitle
        self.detail = detail
        self.picture = picture
        self.time = time
        self.badge = badge
        self.isUnread = isUnread
        self.isStarred = isStarred
    }
}

/// How one kind of loading stands.
public enum LoadStatus: Codable, Equatable, Sendable {
    /// Nothing is under way.
    case idle
    /// It is under way.
    case loading
    /// It failed. The message says why and what to do.
    case failed(message: String)

    /// The message, if it failed.
    public var failure: String? { if case .failed(let message) = self { message } else { nil } }
}

/// What kind of failure a message is about, so that a view can choose an icon or a way out without reading the words.
public enum FailureKind: String, Codable, Sendable {
    /// No server could be reached, or the connection broke.
    case offline
    /// A key or password is missing or wrong.
    case unauthorized
    /// The server has asked for a pause.
    case rateLimited
    /// The server refused or failed.
    case server
    /// The reply could not be read.
    case malformed
    /// The database or the disk failed.
    case storage
    /// What the user gave or asked for cannot be used.
    case input
}

/// What a list shows while it has no rows.
public enum ListPlaceholder: Codable, Equatable, Sendable {
    /// Rows may be on their way.
    case loading
    /// There are none, and nothing went wrong.
    case empty
    /// There are none, because of a failure. The message says why and what to do.
    case failed(message: String)
}

/// A bounded window on a list of any length.
public struct ListState: Codable, Equatable, Sendable {
    /// The rows of the window, in order.
    public var rows: [ListRow] = [] {
        didSet { choosePlaceholder() }
    }
    /// The ID of the row that the window is centred on, or nil at the top. A recreated view scrolls to it.
    public var anchor: String?
    /// Whether there are rows before the window.
    public var hasEarlier = false
    /// Whether there are rows after the window, stored or still on the server.
    public var hasLater = false
    /// Whether the stored rows have been read. Until then, no rows does not mean an empty list.
    public var isLoaded = false {
        didSet { choosePlaceholder() }
    }
    /// How refreshing stands.
    public var refresh = LoadStatus.idle {
        didSet {
            if refresh.failure == nil { refreshFailureKind = nil }
            choosePlaceholder()
        }
    }
    /// How loading the next page stands.
    public var more = LoadStatus.idle {
        didSet {
            if more.failure == nil { moreFailureKind = nil }
            choosePlaceholder()
        }
    }
    /// The kind of failure, while `refresh` has failed.
    public var refreshFailureKind: FailureKind?
    /// The kind of failure, while `more` has failed.
    public var moreFailureKind: FailureKind?
    /// What to show in place of the rows. It is nil while there are rows: they come before any spinner or error.
    public private(set) var placeholder: ListPlaceholder? = .loading

    /// A list that has not loaded yet.
    public init() {}

    /// The heading to draw above each row that begins a section, by the row's ID.
    package func headings() -> [ListRow.ID: String] {
        var headings: [ListRow.ID: String] = [:]
        var section: String?
        for row in rows where row.section != section {
            section = row.section
            headings[row.id] = section
        }
        return headings
    }

    /// What only follows from other fields is left out, so that a test need not repeat it.
    public static func == (first: ListState, second: ListState) -> Bool {
        first.rows == second.rows && first.anchor == second.anchor && first.hasEarlier == second.hasEarlier
            && first.hasLater == second.hasLater && first.isLoaded == second.isLoaded
            && first.refresh == second.refresh && first.more == second.more
    }

    private mutating func choosePlaceholder() {
        if !rows.isEmpty {
            placeholder = nil
        } else if !isLoaded || refresh == .loading || more == .loading {
            placeholder = .loading
        } else if let message = refresh.failure ?? more.failure {
            placeholder = .failed(message: message)
        } else {
            placeholder = .empty
        }
    }
}

/// What a user does to any list.
public enum ListIntent: Codable, Equatable, Sendable {
    /// Asked for fresh rows.
    case refresh
    /// Asked to repeat whatever failed.
    case retry
    /// Brought a row into view. It is cheap to send for every row: the window moves, and the next page loads, only
    /// when the row is near an end.
    case scrolled(to: String)
}
