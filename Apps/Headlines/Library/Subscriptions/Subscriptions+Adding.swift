import TandemDatabase
import TandemEssentials
import TandemHTTP

extension Subscriptions {
    package struct Added: Sendable {
        package let subscription: Subscription
        /// False if the user was subscribed already.
        package let isNew: Bool
        /// The site's other feeds.
        package var others: [OfferedFeed] = []
    }

    /// Subscribes to the feed at an address, or to the one that the site there links to, and stores its articles.
    ///
    /// The feed is fetched once. If that fails, nothing is stored. Of a site's several feeds the first is taken,
    /// unless `asksWhich`: then it throws ``NeedsChoice``.
    package func add(_ typed: String, folder: String? = nil, login: FeedLogin? = nil, asksWhich: Bool = false)
        async throws -> Added
    {
        let address = try FeedAddress(typed)
        let login = login ?? address.login
        let folder = folder?.folderName
        if login == nil, let known = try await own(at: address.url), known.failure == nil {
            if let folder { try await move(feedID: known.id, to: folder) }
            return Added(subscription: known, isNew: false)
        }
        try network.requireSwitchedOn(to: "add a feed")
        let found = try await FeedSearch(http: network.http, login: login, asksWhich: asksWhich, now: now).find(address)
        let added = try await database.write { [now = now()] in
            try Self.store(found, typed: address.url, folder: folder, now: now, in: $0)
        }
        if let login = found.login { try await setLogin(login, feedID: added.subscription.id) }
        try await indexer.catchUp()
        return added
    }

    /// Points a feed at a new address, once that has been found to work. Its articles and their marks stay.
    @discardableResult
    package func changeAddress(feedID: Int64, to typed: String, login given: FeedLogin? = nil) async throws
        -> Subscription
    {
        let address = try FeedAddress(typed)
        guard let old = try await database.read({ try Subscription.fetch(id: feedID, $0) }) else {
            throw LibraryError.noFeed
        }
        guard !old.isSynced else {
            throw LibraryError(
                "\(old.title) comes from your account, so its address can be changed only on that server.")
        }
        try network.requireSwitchedOn(to: "change an address")
        let stored = try await login(of: old, ifGoodFor: address)
        let search = FeedSearch(http: network.http, login: given ?? address.login ?? stored, asksWhich: false, now: now)
        let found = try await search.find(address)
        let feed = try await database.write { [now = now()] in try Self.store(found, as: feedID, now: now, in: $0) }
        if found.login != nil || old.user != nil { try await setLogin(found.login, feedID: feedID) }
        try await indexer.catchUp()
        return feed
    }

    /// A stored password goes only to the server that it was given for, and never over a weaker connection.
    private func login(of feed: Subscription, ifGoodFor address: FeedAddress) async throws -> FeedLogin? {
        guard let url = URL(address: feed.url), url.sharesCredentials(with: address.url), address.fallback == nil else {
            return nil
        }
        return try await passwords.login(of: feed.id, at: url, user: feed.user)
    }

    private static func store(_ found: FeedSearch.Found, as feedID: Int64, now: Date, in db: Connection) throws
        -> Subscription
    {
        guard try Subscription.fetch(id: feedID, db) != nil else { throw LibraryError.noFeed }
        for url in [found.terms.movedTo, found.url].compactMap(\.self) {
            guard let holder = try FeedAddress.feedID(for: url, in: db), holder != feedID else { continue }
            if let other = try Subscription.fetch(id: holder, db) {
                throw LibraryError("You follow that address already, as \(other.title).")
            }
            try db.execute("DELETE FROM feedAddresses WHERE feedID = \(holder)")
        }
        // What is at the old address may be another feed, which the user can then add.
        try db.execute("DELETE FROM feedAddresses WHERE feedID = \(feedID)")
        _ = try Importer.subscribe(to: found.url, reviving: feedID, folder: nil, in: db)
        return try storeContent(of: found, in: feedID, now: now, in: db)
    }

    /// Queues a subscription on the account's server, which finds and fetches the feed. It needs no connection.
    package func addToAccount(_ typed: String, folder: String? = nil) async throws -> Added {
        let address = try FeedAddress(typed)
        guard address.login == nil else {
            throw LibraryError("A feed with a password can be added to your account only on its server.")
        }
        let (id, isNew) = try await database.write { db in
            guard let account = try Account.Identity.fetch(db) else { throw LibraryError.noAccount }
            guard account.canEditFeeds else {
                throw LibraryError("The \(account.service.name) API cannot add feeds. Add it on the server.")
            }
            return try queueSubscription(to: address.url, in: db)
        }
        if let folder = folder?.folderName { try await move(feedID: id, to: folder) }
        guard let feed = try await database.read({ try Subscription.fetch(id: id, $0) }) else {
            throw LibraryError.noFeed
        }
        return Added(subscription: feed, isNew: isNew)
    }

    private func queueSubscription(to url: URL, in db: Connection) throws -> (id: Int64, isNew: Bool) {
        let synced = try db.fetchAll("SELECT id, url, isSubscribed FROM feeds WHERE kind = 'account'") {
            (id: $0.int64(0), url: URL(address: $0.string(1)), isSubscribed: $0.bool(2))
        }
        let known = synced.first { $0.url.map(FeedAddress.key) == FeedAddress.key(url) }
        if let known, known.isSubscribed { return (known.id, false) }
        if known == nil { try db.execute("INSERT INTO feeds (kind, url) VALUES ('account', \(url.absoluteString))") }
        let id = known?.id ?? db.lastInsertedRowID
        try db.execute("UPDATE feeds SET isSubscribed = 1, goneAt = NULL WHERE id = \(id)")
        try edits.enqueue(nil, forFeed: id, in: db)
        return (id, true)
    }

    private static func store(_ found: FeedSearch.Found, typed: URL, folder: String?, now: Date, in db: Connection)
        throws -> Added
    {
        let known = try [found.terms.movedTo, found.url].compactMap {
            try $0.flatMap { try FeedAddress.feedID(for: $0, in: db) }
        }
        let isNew = try known.first.flatMap { try Subscription.fetch(id: $0, db) } == nil
        let id = try Importer.subscribe(to: found.url, reviving: known.first, folder: folder, in: db)
        try FeedAddress.register(typed, for: id, in: db)
        let subscription = try storeContent(of: found, in: id, now: now, in: db)
        return Added(subscription: subscription, isNew: isNew, others: found.others)
    }

    private static func storeContent(of found: FeedSearch.Found, in feedID: Int64, now: Date, in db: Connection) throws
        -> Subscription
    {
        var intake = try Intake(db, now: now)
        try FeedFetch.success(found.terms, found.content).store(feedID: feedID, intake: &intake, now: now, in: db)
        guard let subscription = try Subscription.fetch(id: feedID, db) else { throw LibraryError.noFeed }
        return subscription
    }
}
