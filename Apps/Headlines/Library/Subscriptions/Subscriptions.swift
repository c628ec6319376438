import HeadlinesFeeds
import HeadlinesMarkup
import TandemDatabase
import TandemEssentials

/// Adding, organizing and removing feeds. A change to one of the account's is queued for its server.
package struct Subscriptions: Sendable {
    let database: Database
    let network: Network
    let passwords: FeedPasswords
    let edits: EditQueue
    let indexer: SearchIndexer
    let now: @Sendable () -> Date

    // MARK: Finding

    /// By folder and then by title.
    package var live: LiveQuery<[Subscription]> { database.observe(Subscription.fetchAll) }

    package func all() async throws -> [Subscription] { try await live.current }

    /// The subscription that has or once had an address or, failing that, the only one with that title.
    package func named(_ typed: String) async throws -> Subscription {
        let url = try? FeedAddress(typed).url
        if let url, let found = try await own(at: url) { return found }
        let others = try await all().filter { feed in
            let hasAddress = url.map(FeedAddress.key) == URL(address: feed.url).map(FeedAddress.key) && url != nil
            return hasAddress || feed.title.lowercased() == typed.lowercased()
        }
        guard others.count < 2 else {
            let addresses = others.prefix(5).map { URL(address: $0.url)?.shown ?? "" }.joined(separator: ", ")
            throw LibraryError("\(others.count) feeds have that name: \(addresses). Give the address of one.")
        }
        guard let found = others.first else {
            let name = url?.shown ?? String(typed.split(separator: "@").last ?? "")
            throw LibraryError("There is no subscription to \(name). List the feeds to see their addresses.")
        }
        return found
    }

    /// The folder of that name, in any letter case.
    package func folder(named typed: String) async throws -> String {
        let folders = try await all().compactMap(\.folder)
        if folders.contains(typed) { return typed }
        guard let found = folders.first(where: { $0.lowercased() == typed.lowercased() }) else {
            throw LibraryError("There is no folder “\(typed)”. List the feeds to see their folders.")
        }
        return found
    }

    func own(at url: URL) async throws -> Subscription? {
        try await database.read { db in
            try FeedAddress.feedID(for: url, in: db).flatMap { try Subscription.fetch(id: $0, db) }
        }
    }

    // MARK: Changing

    /// Removes feeds and their articles, but for the starred ones.
    @discardableResult
    package func remove(feedIDs: [Int64]) async throws -> Undoable {
        let (removal, feeds) = try await database.write { db in
            let feeds = try feedIDs.map { try Self.editableFeed($0, "removed", in: db) }
            let step = try History.record(.removed(feedIDs: feedIDs), in: db)
            var keptCount = 0
            for feed in feeds {
                try RemovedFeeds(stepID: step, db: db).keep(feed.id)
                if feed.isSynced { try edits.enqueue(.unsubscribe, forFeed: feed.id, in: db) }
                // The row tells the server which feed is meant, and keeps a pull from bringing it back meanwhile.
                keptCount += try Subscription.remove(id: feed.id, keepingRow: feed.isSynced, in: db)
            }
            let name = feeds.count == 1 ? feeds[0].title : feeds.count.counting("feed")
            let kept = keptCount == 0 ? "" : " Kept \(keptCount.counting("starred article"))."
            return (Undoable(summary: "Removed \(name).\(kept)", step: step), feeds)
        }
        for feed in feeds where feed.user != nil { try await passwords.remove(of: feed.id) }
        return removal
    }

    /// Renames it on the server too, where that can be done. Otherwise a blank title gives the feed its own back.
    package func rename(feedID: Int64, to title: String) async throws {
        let title = HTMLText.line(title).trimmedOrNil
        try await database.write { db in
            guard let feed = try Subscription.fetch(id: feedID, db) else { throw LibraryError.noFeed }
            if feed.isSynced, feed.isEditable, let title {
                try db.execute("UPDATE feeds SET title = \(title), customTitle = NULL WHERE id = \(feedID)")
                try edits.enqueue(.rename(title: title), forFeed: feedID, in: db)
            } else {
                try db.execute("UPDATE feeds SET customTitle = \(title) WHERE id = \(feedID)")
            }
        }
    }

    /// A blank name moves the feed out of any folder.
    package func move(feedID: Int64, to folder: String) async throws {
        try await database.write { _ = try move(feedID: feedID, to: folder.folderName, in: $0) }
    }

    /// Renames a folder, or merges it into one that has that name, and returns the name as it is spelt.
    ///
    /// With a blank name the folder is removed, and its feeds stay.
    @discardableResult
    package func rename(folder: String, to name: String) async throws -> String? {
        try await database.write { db in
            let ids = try db.fetchAll(Int64.self, "SELECT id FROM feeds WHERE folder = \(folder) AND isSubscribed")
            guard !ids.isEmpty else { throw LibraryError("There is no folder “\(folder)”.") }
            // Emptied first, so that its old spelling gives way to the new.
            try db.execute("UPDATE feeds SET folder = NULL WHERE folder = \(folder)")
            var spelt: String?
            for id in ids { spelt = try move(feedID: id, to: name.folderName, in: db) }
            try ListChoices.follow(folder: folder, to: spelt, in: db)
            return spelt
        }
    }

    private func move(feedID: Int64, to folder: String?, in db: Connection) throws -> String? {
        let feed = try Self.editableFeed(feedID, "moved", in: db)
        let spelt = try Subscription.setFolder(folder, of: feedID, in: db)
        if feed.isSynced { try edits.enqueue(.move(folder: spelt), forFeed: feedID, in: db) }
        return spelt
    }

    /// Gives a feed a user name and password, or with nil takes them away.
    package func setLogin(_ login: FeedLogin?, feedID: Int64) async throws {
        if let login {
            let feed = try await database.read { try Subscription.fetch(id: feedID, $0) }
            guard let url = feed.flatMap({ URL(address: $0.url) }) else { throw LibraryError.noFeed }
            try await passwords.save(login, of: feedID, at: url)
        } else {
            try await passwords.remove(of: feedID)
        }
        try await database.write { db in
            try db.execute("UPDATE feeds SET user = \(login?.user) WHERE id = \(feedID)")
            if try Health.fetch(.feed(feedID), db).problem != nil { try Health.makeDue(.feed(feedID), in: db) }
        }
    }

    /// Ties the passwords that an earlier version stored to their servers. See ``ServerSecrets``.
    func bindPasswords() async throws {
        for feed in try await all() {
            if let url = URL(address: feed.url) { _ = try await passwords.login(of: feed.id, at: url, user: feed.user) }
        }
    }

    private static func editableFeed(_ id: Int64, _ action: String, in db: Connection) throws -> Subscription {
        guard let feed = try Subscription.fetch(id: id, db) else { throw LibraryError.noFeed }
        guard feed.isEditable else {
            throw LibraryError("\(feed.title) comes from your account, so it can be \(action) only on that server.")
        }
        return feed
    }

    // MARK: In and out

    /// Subscribes to the feeds of an OPML file or a list of addresses.
    ///
    /// With `marksBacklogRead`, what their first fetch brings arrives read.
    package func importFeeds(_ data: Data, named name: String, marksBacklogRead: Bool = false) async throws
        -> ImportReport
    {
        let importer: Importer
        do {
            importer = try Importer(data)
        } catch FeedError.notOPML {
            throw LibraryError("\(name) \(FeedError.notOPML), nor a list of addresses.")
        } catch let error as FeedError {
            throw LibraryError("\(name) \(error).")
        }
        let (report, logins) = try await database.write {
            try importer.store(marksBacklogRead: marksBacklogRead, in: $0)
        }
        for (id, login) in logins { try await setLogin(login, feedID: id) }
        return report
    }

    /// The subscriptions, without their passwords.
    package func exportOPML() async throws -> String { try await database.read(OPML.export) }
}

extension LibraryError {
    static let noFeed = LibraryError("That feed has been removed.")
}

extension String {
    var folderName: String? { HTMLText.line(self).trimmedOrNil }
}
