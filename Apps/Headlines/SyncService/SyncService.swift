import TandemEssentials
import TandemHTTP

/// The wire to one kind of self-hosted reader. It stores nothing, and decides nothing about merging.
///
/// Every method throws ``SyncError``, `HTTPError` or `CancellationError`.
package protocol SyncService: Sendable {
    /// What the user types to choose it, and what is stored with the account.
    static var id: String { get }
    /// Its name in messages and forms.
    static var name: String { get }
    /// The most IDs that ``items(withIDs:)`` takes in one request.
    static var pageSize: Int { get }

    /// Finds the API from the server's address as a user would type it, and checks the user name and password.
    static func signIn(http: HTTPClient, address: String, user: String, password: Secret) async throws -> ServerLogin

    init(http: HTTPClient, login: ServerLogin)

    /// The subscriptions. One may be left out by mistake.
    func feeds() async throws -> [RemoteFeed]

    /// The server's lists of IDs.
    func listing() async throws -> Listing

    /// Those of the items that the server still has, in as many requests as it takes.
    func items(withIDs ids: [Int64]) async throws -> [RemoteItem]

    /// The next items whose IDs are above `id`, lowest first. None at the end, or if ``Listing/all`` lists them instead.
    func items(after id: Int64) async throws -> [RemoteItem]

    /// Sets at least one of the marks, which are all for different things. Sending one again does no harm.
    func send(_ marks: [Mark]) async throws -> MarkReceipt
}

/// A service whose subscriptions can be changed from here. Each change can be repeated with no harm.
///
/// A change that the server will never make throws ``SyncError/refused(_:)``.
package protocol FeedEditingService: SyncService {
    /// Subscribes to the feed at an address, or to the one that the site there links to.
    func subscribe(to address: String) async throws -> RemoteFeed

    /// Does nothing if the server does not have the feed.
    func change(feed id: Int64, _ change: FeedChange) async throws
}

/// What a sign-in leaves to keep. The password is not needed again.
package struct ServerLogin: Sendable {
    /// The address of the API.
    package let endpoint: URL
    /// What proves the sign-in, for a secret store.
    package let key: Secret

    package init(endpoint: URL, key: Secret) {
        self.endpoint = endpoint
        self.key = key
    }

    /// FreshRSS has each API in a PHP file, and the other servers have none.
    package var isFreshRSS: Bool { endpoint.path().hasSuffix(".php") }
}

/// The IDs that a server lists. They show which items to ask for, and prove nothing themselves.
package struct Listing: Sendable {
    package let unread: Set<Int64>
    package let starred: Set<Int64>
    /// Empty where the API has no such list.
    package let all: Set<Int64>

    package init(unread: Set<Int64>, starred: Set<Int64>, all: Set<Int64> = []) {
        self.unread = unread
        self.starred = starred
        self.all = all
    }
}

/// The state that the user wants one flag of one item to have. It is stored as JSON while it waits.
package struct Mark: Codable, Hashable, Sendable {
    package enum Flag: String, Codable, Sendable { case read, starred }

    package let remoteID: Int64
    package let flag: Flag
    package let isOn: Bool
    /// The item's feed on the server, where that is known.
    package var feedID: Int64?

    package init(remoteID: Int64, flag: Flag, isOn: Bool, feedID: Int64? = nil) {
        self.remoteID = remoteID
        self.flag = flag
        self.isOn = isOn
        self.feedID = feedID
    }
}

/// What came of sending marks.
package struct MarkReceipt: Sendable {
    /// The marks that need not be sent again.
    package var done: [Mark] = []
    /// The items among them that the server no longer has.
    package var gone: Set<Int64> = []

    package init() {}
}

/// A change to a subscription that the server has.
package enum FeedChange: Codable, Equatable, Sendable {
    case rename(title: String)
    case move(folder: String?)
    case unsubscribe
}
