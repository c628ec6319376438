import HeadlinesLibrary
import TandemEssentials
import TandemHTTP
import TandemLists
import TandemScreens

@MainActor
protocol FeedNavigator: AnyObject {
    func close()
}

/// One feed's name, folder, password and health, and the way to remove it.
public struct FeedScreen: Screen {
    /// What the form shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// Whether the fields below have been read. A view fills its text fields once they have.
        public var isLoaded = false
        /// Its name.
        public var title = ""
        /// Its address.
        public var url = ""
        /// Its folder, or a blank.
        public var folder = ""
        /// The folders there are, to suggest.
        public var folders: [String] = []
        /// Its user name, or a blank.
        public var user = ""
        /// Whether it comes from the account, so that it has no password here.
        public var isSynced = false
        /// Whether it can be moved and removed here. Otherwise only its name can be changed.
        public var isEditable = false
        /// When it last answered well.
        public var updatedAt: Date?
        /// When it is next fetched by itself.
        public var dueAt: Date?
        /// Why its last refresh failed.
        public var problem: String?
        /// The kind of that failure.
        public var problemKind: FailureKind?
        /// A question to put to the user before the feed is removed.
        public var removalWarning: String?
        /// How saving or removing stands.
        public var status = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
        /// Whether the page of each article is fetched.
        public var fetchesFullText = false
        /// Whether it is kept out of Unread.
        public var isQuiet = false
        /// The minutes between refreshes, or 0 for as its server says. Nil if the account's server refreshes it.
        public var refreshInterval: NumberSetting?
    }

    /// What the user does in the form.
    public enum Intent: Codable, Equatable, Sendable {
        /// Superseded by `savedWithAddress`. It saves the form, and keeps the address.
        case saved(title: String, folder: String, user: String, password: Secret)
        /// Asked to remove the feed.
        case tappedRemove
        /// Answered the warning.
        case answeredRemoval(isConfirmed: Bool)
        /// Closed the form.
        case cancelled
        /// Saved it. A new address is tried first, and the articles stay. A blank password keeps the old one, and a blank
        /// user name removes both.
        case savedWithAddress(address: String, title: String, folder: String, user: String, password: Secret)
        /// Switched fetching the page of each article.
        case toggledFullText
        /// Switched keeping it out of Unread.
        case toggledQuiet
        /// Chose the minutes between refreshes.
        case choseRefreshInterval(value: Int)
    }

    /// A form that has not loaded yet.
    public let initialState = State()
    let id: Int64
    let desk: Desk
    private var library: Library { desk.library }
    weak var navigator: (any FeedNavigator)?

    /// Follows the feed, and closes when it is gone.
    public func start(_ state: inout State) -> Effect<Self> {
        .whileStarted { update in
            for try await feeds in library.subscriptions.live {
                guard let feed = feeds.first(where: { $0.id == id }) else { return update.perform(close) }
                update { $0.show(feed, folders: feeds.folders) }
            }
        }
    }

    /// Saves the form, or removes the feed once the user has confirmed that.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .saved(let title, let folder, let user, let password):
            return handle(
                .savedWithAddress(address: state.url, title: title, folder: folder, user: user, password: password),
                &state)
        case .savedWithAddress(let address, let title, let folder, let user, let password):
            return .loading(\.status, &state) { [old = state] in
                if !old.isSynced {
                    try await save(address: address, user: user.trimmedOrNil, password: password, over: old)
                }
                if title != old.title { try await library.subscriptions.rename(feedID: id, to: title) }
                if old.isEditable, folder != old.folder { try await library.subscriptions.move(feedID: id, to: folder) }
                return close
            }
        case .tappedRemove:
            let place = state.isSynced ? " from your account" : ""
            state.removalWarning = "Remove \(state.title) and its articles\(place)? Starred articles are kept."
            return .none
        case .answeredRemoval(let isConfirmed):
            state.removalWarning = nil
            guard isConfirmed else { return .none }
            return .loading(\.status, &state) {
                let removal = desk.inOrder { desk.removals.post(try await library.subscriptions.remove(feedIDs: [id])) }
                try await removal.value
                return close
            }
        case .toggledFullText:
            state.fetchesFullText.toggle()
            return change { [isOn = state.fetchesFullText] in $0.fetchesFullText = isOn }
        case .toggledQuiet:
            state.isQuiet.toggle()
            return change { [isOn = state.isQuiet] in $0.isQuiet = isOn }
        case .choseRefreshInterval(let minutes):
            return change { $0.refreshMinutes = minutes }
        case .cancelled:
            return close
        }
    }

    private func save(address: String, user: String?, password: Secret, over old: State) async throws {
        let changesLogin = !password.isEmpty || user != old.user.trimmedOrNil
        if changesLogin, user != nil, password.isEmpty { throw LibraryError("Give the password for that user name.") }
        let login = changesLogin ? user.map { FeedLogin(user: $0, password: password) } : nil
        if address.trimmedOrNil != old.url {
            try await library.subscriptions.changeAddress(feedID: id, to: address, login: login)
        }
        if changesLogin { try await library.subscriptions.setLogin(login, feedID: id) }
    }

    private func change(_ change: @escaping @Sendable (inout FeedOptions) -> Void) -> Effect<Self> {
        desk.save { try await $0.subscriptions.updateOptions(feedID: id, change) }
    }

    private var close: Effect<Self> { .navigate { navigator?.close() } }
}

extension FeedScreen.State {
    fileprivate mutating func show(_ feed: HeadlinesLibrary.Subscription, folders: [String]) {
        isLoaded = true
        title = feed.title
        url = feed.url
        folder = feed.folder ?? ""
        self.folders = folders
        user = feed.user ?? ""
        isSynced = feed.isSynced
        isEditable = feed.isEditable
        updatedAt = feed.updatedAt
        dueAt = feed.dueAt
        problem = feed.failure?.message
        problemKind = feed.failure.map { FailureKind($0.reason) }
        fetchesFullText = feed.options.fetchesFullText
        isQuiet = feed.options.isQuiet
        let intervals = NumberSetting(feed.options.refreshMinutes, of: [0, 15, 60, 360, 1440, 2880]) {
            $0 == 0 ? "Automatically" : "Every \(FeedOptions.describe(minutes: $0))"
        }
        refreshInterval = feed.isSynced ? nil : intervals
    }
}
