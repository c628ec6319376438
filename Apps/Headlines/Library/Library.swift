import HeadlinesFeeds
import TandemAccounts
import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// One reader's subscriptions, articles and settings, in one folder. This only puts the parts together.
///
/// Each part gets what it needs and no more. Screens and commands call the parts, and never see the database.
package struct Library: Sendable {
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
        /// Whether other processes may use the library at the same time.
        package var isShared = true
        /// Whether the folder may have come from a phone's backup, which on Android holds only the snapshots.
        package var isInDeviceBackup = false
        /// What a new library is subscribed to.
        package var initialFeeds: [OPML.Subscription] = []
        package var starterFeeds = StarterFeed.standard
        package var retryPolicy = RetryPolicy()
        package var now: @Sendable () -> Date = { Date() }
        package var log: (@Sendable (String) -> Void)?

        package init(folder: URL, transport: (any HTTPTransport)?, secrets: any SecretStore) {
            self.folder = folder
            self.transport = transport
            self.secrets = secrets
        }
    }

    package let articles: Articles
    package let marks: Marks
    package let history: History
    package let subscriptions: Subscriptions
    package let muting: Muting
    package let preferences: PreferenceStore
    package let summaries: Summaries
    package let account: AccountSource
    package let news: News
    package let refresher: Refresher
    package let downloads: Downloads
    package let savedPages: SavedPages
    package let tidier: Tidier
    package let keeping: Keeping
    package let network: Network
    package let starterFeeds: [StarterFeed]
    package let now: @Sendable () -> Date

    let database: Database

    /// Touches no file until the library is used.
    package init(_ setup: Setup) {
        let upgrade = Upgrade()
        var safeguards = Safeguards.library
        safeguards.onUpgrade = upgrade.note
        safeguards.rebuildsIfMissing = setup.isInDeviceBackup
        let database = Database(
            file: setup.folder.appending(path: Self.fileName), migrations: Schema.migrations,
            safeguards: safeguards,
            isShared: setup.isShared, seed: { _ = try Importer(setup.initialFeeds).store(in: $0) })
        self.init(setup, database: database, upgrade: upgrade)
    }

    init(_ setup: Setup, database: Database, upgrade: Upgrade = Upgrade()) {
        self.database = database
        now = setup.now
        starterFeeds = setup.starterFeeds
        network = Network(setup, database: database)
        let secrets = ServerSecrets(store: setup.secrets)
        let passwords = FeedPasswords(secrets: secrets)
        let indexer = SearchIndexer(database: database)
        let edits = EditQueue(
            database: database, lockFile: setup.isShared ? setup.folder.appending(path: "outbox.lock") : nil, now: now)
        articles = Articles(database: database, indexer: indexer)
        marks = Marks(database: database, edits: edits, now: now)
        history = History(database: database, marks: marks, edits: edits)
        muting = Muting(database: database)
        subscriptions = Subscriptions(
            database: database, network: network, passwords: passwords, edits: edits, indexer: indexer, now: now)
        news = News(setup, database: database, http: network.http)
        account = AccountSource(Server(database: database, network: network, secrets: secrets, edits: edits, now: now))
        let ownFeeds = OwnFeeds(database: database, network: network, passwords: passwords, now: now)
        refresher = Refresher(sources: [ownFeeds, account, news], network: network)
        downloads = Downloads(folder: setup.folder, database: database, network: network, indexer: indexer, now: now)
        savedPages = SavedPages(shelf: downloads.shelf, indexer: indexer, now: now)
        preferences = PreferenceStore(database: database, didChange: downloads.applyDiskBudget)
        summaries = Summaries(database: database, edits: edits, news: news, network: network, now: now)
        tidier = Tidier(database: database, indexer: indexer, downloads: downloads, now: now)
        keeping = Keeping(
            folder: setup.folder, database: database, subscriptions: subscriptions, account: account,
            refresher: refresher, downloads: downloads, tidier: tidier, upgradeJob: upgrade.job, now: now)
    }
}
