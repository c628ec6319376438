import HeadlinesLibrary
import TandemEssentials
import TandemScreens

@MainActor
protocol AddFeedNavigator: AnyObject {
    func askForPassword(address: String, folder: String)
    func finish(showing source: Source)
    func close()
}

/// A feed to start with. It is fetched only if it is chosen.
public struct Starter: Codable, Equatable, Sendable {
    /// Its name.
    public var title: String
    /// What it covers.
    public var summary: String
    /// Its address.
    public var url: String
    /// Whether the user follows it already.
    public var isAdded: Bool

    init(_ feed: StarterFeed, isAdded: Bool = false) {
        title = feed.title
        summary = feed.summary
        url = feed.url
        self.isAdded = isAdded
    }
}

/// One of several feeds that a site has.
public struct FeedChoice: Codable, Equatable, Sendable {
    /// What the site calls it.
    public var title: String
    /// Its address, to submit.
    public var url: String
    /// The folder that the user gave, to submit with it.
    public var folder: String
}

/// Adds a feed by its address or its site's, from the starters, or many from a file. It also saves single pages.
public struct AddFeedScreen: Screen {
    /// What the form shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// The folders there are, to suggest.
        public var folders: [String] = []
        /// The starter feeds.
        public var starters: [Starter] = []
        /// How adding or importing stands.
        public var status = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
        /// The account to which a feed can be added instead, if there is one that allows it.
        public var account: String?
        /// The feeds to choose from, if the site that was given has several.
        public var choices: [FeedChoice]?
        /// What an import has added, if it left something out.
        public var importSummary: String?
        /// Why each of those entries was left out.
        public var importProblems: [String] = []
        /// How saving a page stands.
        public var pageStatus = LoadStatus.idle
        /// An address that another app has shared, to offer for saving and for subscribing.
        public var sharedAddress: String?
        /// The address of a file that a phone has opened with the app, for the view to read if the user imports it.
        public var openedFile: String?
    }

    /// What the user does in the form.
    public enum Intent: Codable, Equatable, Sendable {
        /// Gave an address, and a folder or a blank.
        case submitted(address: String, folder: String)
        /// Picked a starter feed. The form stays open for more.
        case choseStarter(url: String)
        /// Chose an OPML file or a list of addresses, whose bytes are in Base64 so that its own encoding is honoured.
        case imported(base64: String, marksBacklogRead: Bool)
        /// Closed the form.
        case cancelled
        /// Gave an address, and a folder or a blank, for the account's server to subscribe to.
        case submittedToAccount(address: String, folder: String)
        /// Gave the address of a page to keep as an article.
        case savedPage(address: String)
    }

    /// An empty form.
    public internal(set) var initialState = State()
    let desk: Desk
    private var library: Library { desk.library }
    weak var navigator: (any AddFeedNavigator)?

    /// Follows the subscriptions.
    public func start(_ state: inout State) -> Effect<Self> {
        let feeds = Effect<Self>.observe(library.subscriptions.live) { state, feeds in
            state.folders = feeds.folders
            state.starters = library.starterFeeds.map { starter in
                Starter(starter, isAdded: feeds.contains { $0.url == starter.url })
            }
        }
        return [feeds, .observe(library.summaries.account) { $0.account = $1?.canEditFeeds == true ? $1?.title : nil }]
    }

    /// Adds or imports, and closes if that works. A feed that answers 401 leads to the password form.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        state.importSummary = nil
        state.importProblems = []
        return switch intent {
        case .submitted(let address, let folder):
            .loading(\.status, &state) {
                do {
                    let id = try await library.subscriptions.add(address, folder: folder, asksWhich: true).subscription
                        .id
                    return .navigate { navigator?.finish(showing: .feed(id: id)) }
                } catch let error as NeedsPassword {
                    return .navigate { navigator?.askForPassword(address: error.address, folder: folder) }
                } catch let error as NeedsChoice {
                    let choices = error.feeds.map { FeedChoice(title: $0.title, url: $0.url, folder: folder) }
                    return .run { update in update { $0.choices = choices } }
                }
            }
        case .submittedToAccount(let address, let folder):
            .loading(\.status, &state) {
                let id = try await library.subscriptions.addToAccount(address, folder: folder).subscription.id
                _ = try await library.account.confirmSubscription(of: id)
                return .navigate { navigator?.finish(showing: .feed(id: id)) }
            }
        case .choseStarter(let url):
            .loading(\.status, &state) {
                .message("Subscribed to \(try await library.subscriptions.add(url).subscription.title).")
            }
        case .imported(let base64, let marksBacklogRead):
            .loading(\.status, &state) { try await importFeeds(base64: base64, marksBacklogRead: marksBacklogRead) }
        case .savedPage(let address):
            .loading(\.pageStatus, &state) {
                let saved = try await library.savedPages.save(address)
                return finish(showing: .starred, saying: saved.summary)
            }
        case .cancelled:
            .navigate { navigator?.close() }
        }
    }

    private func importFeeds(base64: String, marksBacklogRead: Bool) async throws -> Effect<Self> {
        let data = Data(base64Encoded: base64, options: .ignoreUnknownCharacters) ?? Data()
        let report = try await library.subscriptions.importFeeds(
            data, named: "That file", marksBacklogRead: marksBacklogRead)
        if report.addedCount > 0, report.problems.isEmpty {
            return finish(showing: marksBacklogRead ? .all : .unread, saying: report.summary)
        }
        // Whatever was left out is said before the form closes.
        if report.addedCount > 0, !library.network.isSwitchedOff { desk.engine.upkeep.refresh(.due) }
        return .run { update in
            update { state in
                state.importProblems = Array(report.problems.prefix(100))
                if report.addedCount > 0 {
                    state.importSummary = report.summary
                } else {
                    state.status = .failed(message: report.summary)
                    state.failureKind = .input
                }
            }
        }
    }

    private func finish(showing source: Source, saying notice: String) -> Effect<Self> {
        .navigate {
            navigator?.finish(showing: source)
            desk.notices.post(notice)
        }
    }
}

extension [HeadlinesLibrary.Subscription] {
    var folders: [String] { Set(compactMap(\.folder)).sorted() }
}
