import Foundation
import HeadlinesLibrary
import TandemHTTP
import TandemScreens

@MainActor
protocol FeedNavigator: AnyObject {
    func close()
}

/// One feed's name, folder, password and health, and the way to remove it.
public struct FeedScreen: Screen {
    /// What the form shows.
    public struct State: Codable, Equatable, Sendable {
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
        /// Whether it comes from the account, so that only its name can be changed here.
        public var isSynced = false
        /// When it last answered well.
        public var updatedAt: Date?
        /// When it is next fetched by itself.
        public var dueAt: Date?
        /// Why its last refresh failed.
        public var problem: String?
        /// A question to put to the user before the feed is removed.
        public var removalWarning: String?
        /// How saving or removing stands.
        public var status = LoadStatus.idle
    }

    /// What the user does in the form.
    public enum Intent: Codable, Equatable, Sendable {
        /// Saved it. A blank password keeps the old one, and a blank user name removes both.
        case saved(title: String, folder: String, user: String, password: Secret)
        /// Asked to remove the feed.
        case tappedRemove
        /// Answered the warning.
        case answeredRemoval(isConfirmed: Bool)
        /// Closed the form.
        case cancelled
    }

    /// A form that has not loaded yet.
    public let initialState = State()
    let id: Int64
    let library: Library
    weak var navigator: (any FeedNavigator)?

    /// Follows the feed, and closes when it is gone.
    public func start(_ state: inout State) -> Effect<Self> {
        .whileStarted { update in
            for try await feeds in library.database.observe(HeadlinesLibrary.Subscription.fetchAll) {
                guard let feed = feeds.first(where: { $0.id == id }) else { return update.perform(close) }
                update { state in
                    state = State(
                        isLoaded: true, title: feed.title, url: feed.url, folder: feed.folder ?? "",
                        folders: feeds.folders,
                        user: feed.user ?? "", isSynced: feed.isSynced, updatedAt: feed.updatedAt, dueAt: feed.dueAt,
                        problem: feed.error, removalWarning: state.removalWarning, status: state.status)
                }
            }
        }
    }

    /// Handles an Intent.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .saved(let title, let folder, let user, let password):
            return .loading(\.status, &state) { [old = state] in
                let user = user.trimmedOrNil
                if !old.isSynced, !password.isEmpty || user != old.user.trimmedOrNil {
                    guard user == nil || !password.isEmpty else {
                        throw LibraryError("Give the password for that user name.")
                    }
                    try await library.setLogin(user.map { FeedLogin(user: $0, password: password) }, feedID: id)
                }
                if title != old.title { try await library.rename(feedID: id, to: title) }
                if !old.isSynced, folder != old.folder { try await library.move(feedID: id, to: folder) }
                return close
            }
        case .tappedRemove:
            state.removalWarning = "Remove \(state.title) and its articles? Starred articles are kept."
            return .none
        case .answeredRemoval(let isConfirmed):
            state.removalWarning = nil
            guard isConfirmed else { return .none }
            return .loading(\.status, &state) {
                try await library.unsubscribe(feedID: id)
                return close
            }
        case .cancelled:
            return close
        }
    }

    private var close: Effect<Self> { .navigate { navigator?.close() } }
}
