import Foundation
import HeadlinesFeeds
import TandemAccounts
import TandemDatabase
import TandemHTTP
import TandemSync

/// One reader's subscriptions, articles and settings, in one folder. Every shell works through this.
package final class Library: Sendable {
    package static let version = "0.1.0"
    static let fileName = "library.sqlite"

    /// What a library needs from outside.
    package struct Setup: Sendable {
        package var folder: URL
        /// Nil to make no request at all.
        package var transport: (any HTTPTransport)?
        package var secrets: any SecretStore
        package var newsURL: URL?
        package var newsKey: Secret?
        /// Whether a NewsAPI key given in Settings goes to `secrets`, or lasts only for this run.
        package var remembersNewsKey = false
        /// What a new library is subscribed to.
        package var initialFeeds: [OPML.Subscription] = []
        package var starterFeeds = StarterFeed.standard
        package var now: @Sendable () -> Date = { Date() }
        package var log: (@Sendable (String) -> Void)?

        package init(folder: URL, transport: (any HTTPTransport)?, secrets: any SecretStore) {
            self.folder = folder
            self.transport = transport
            self.secrets = secrets
        }
    }

    package let database: Database
    package let pictures: ImageCache
    package let news: News
    package let starterFeeds: [StarterFeed]
    package let now: @Sendable () -> Date
    /// Whether the library was told to make no request.
    package let isOffline: Bool

    let folder: URL
    let http: HTTPClient
    /// For the requests that go out in numbers: it leaves alone a host that has sent `Retry-After`.
    let politeHTTP: HTTPClient
    let secrets: ServerSecrets
    let indexer: SearchIndexer
    let refreshes = RefreshQueue()
    let largeFetches = Turns()
    let downloads = Turns()
    let outbox: Outbox<RemoteEdit>

    /// Touches no file until the library is used.
    package init(_ setup: Setup) {
        let database = Database(
            file: setup.folder.appending(path: Self.fileName), migrations: Schema.migrations, safeguards: .library,
            seed: { _ = try Importer(setup.initialFeeds).store(in: $0) })
        let transport = setup.transport ?? OfflineTransport()
        let userAgent = "Headlines/\(Self.version) (feed reader)"
        let polite = PoliteTransport(wrapped: transport, database: database, now: setup.now)
        func client(on transport: any HTTPTransport) -> HTTPClient {
            var client = HTTPClient(transport: transport)
            client.headers["User-Agent"] = userAgent
            return setup.log.map(client.logged) ?? client
        }
        self.database = database
        (http, politeHTTP) = (client(on: transport), client(on: polite))
        pictures = ImageCache(
            folder: setup.folder.appending(path: "pictures"), transport: polite, userAgent: userAgent,
            protected: { try await database.read(DownloadPlan.starredPictures) })
        news = News(setup, database: database, http: http)
        indexer = SearchIndexer(database: database)
        outbox = Outbox(database: database, lockFile: setup.folder.appending(path: "outbox.lock"), now: setup.now)
        folder = setup.folder
        starterFeeds = setup.starterFeeds
        secrets = ServerSecrets(store: setup.secrets)
        now = setup.now
        isOffline = setup.transport == nil
    }

    /// Indexes whatever an interrupted run left unindexed.
    package func finishIndexing() async throws { try await indexer.catchUp() }

    func requireConnection(to action: String) throws {
        if isOffline { throw LibraryError("Headlines was started offline, so it cannot \(action).") }
    }
}
