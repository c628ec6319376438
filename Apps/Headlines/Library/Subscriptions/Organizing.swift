import Foundation
import HeadlinesMarkup
import TandemDatabase
import TandemHTTP

extension Library {
    package func subscriptions() async throws -> [Subscription] { try await database.read(Subscription.fetchAll) }

    /// The subscription that has or once had an address or, failing that, the only one with that title.
    package func subscription(named typed: String) async throws -> Subscription {
        let url = try? FeedAddress(typed).url
        if let url, let found = try await subscription(at: url) { return found }
        let others = try await subscriptions().filter { $0.url == typed || $0.title.lowercased() == typed.lowercased() }
        guard others.count == 1, let found = others.first else {
            let name = url?.shown ?? String(typed.split(separator: "@").last ?? "")
            throw LibraryError("There is no subscription to \(name). List the feeds to see their addresses.")
        }
        return found
    }

    /// The folder of that name, in any letter case.
    package func folder(named typed: String) async throws -> String {
        let folders = try await subscriptions().compactMap(\.folder)
        guard
            let found = folders.first(where: { $0 == typed })
                ?? folders.first(where: { $0.lowercased() == typed.lowercased() })
        else {
            throw LibraryError("There is no folder “\(typed)”. List the feeds to see their folders.")
        }
        return found
    }

    func subscription(at url: URL) async throws -> Subscription? {
        try await database.read { db in
            try FeedAddress.feedID(for: url, in: db).flatMap { try Subscription.fetch(id: $0, db) }
        }
    }

    /// Removes a feed and its articles, but for the starred ones, whose count it returns.
    @discardableResult
    package func unsubscribe(feedID: Int64) async throws -> Int {
        let (kept, user) = try await database.write { db in
            let feed = try Self.localFeed(feedID, "removed", in: db)
            return (try Subscription.remove(id: feedID, in: db), feed.user)
        }
        if user != nil { try await secrets.remove(named: Self.passwordName(feedID)) }
        return kept
    }

    /// A blank title gives the feed its own back.
    package func rename(feedID: Int64, to title: String) async throws {
        let title = HTMLText.line(title).trimmedOrNil
        try await database.write { try $0.execute("UPDATE feeds SET customTitle = \(title) WHERE id = \(feedID)") }
    }

    /// A blank name moves the feed out of any folder.
    package func move(feedID: Int64, to folder: String) async throws {
        try await database.write { db in
            _ = try Self.localFeed(feedID, "moved", in: db)
            try Subscription.setFolder(folder.folderName, of: feedID, in: db)
        }
    }

    /// Gives a feed a user name and password, or with nil takes them away. The password stays out of the database.
    package func setLogin(_ login: FeedLogin?, feedID: Int64) async throws {
        if let login {
            let feed = try await database.read { try Subscription.fetch(id: feedID, $0) }
            guard let url = feed.flatMap({ URL(string: $0.url) }) else { throw LibraryError.noFeed }
            try await secrets.save(login.password, named: Self.passwordName(feedID), for: url)
        } else {
            try await secrets.remove(named: Self.passwordName(feedID))
        }
        try await database.write { db in
            try db.execute(
                "UPDATE feeds SET user = \(login?.user), dueAt = iif(error IS NULL, dueAt, NULL) WHERE id = \(feedID)")
        }
    }

    func login(of feedID: Int64, at url: URL, user: String?) async throws -> FeedLogin? {
        guard let user, let password = try await secrets.secret(named: Self.passwordName(feedID), for: url) else {
            return nil
        }
        return FeedLogin(user: user, password: password)
    }

    private static func passwordName(_ feedID: Int64) -> String { "feed-\(feedID)" }

    private static func localFeed(_ id: Int64, _ action: String, in db: Connection) throws -> Subscription {
        guard let feed = try Subscription.fetch(id: id, db) else { throw LibraryError.noFeed }
        guard !feed.isSynced else {
            throw LibraryError("\(feed.title) comes from your account, so it can be \(action) only on that server.")
        }
        return feed
    }
}

extension Subscription {
    /// A folder that exists keeps its spelling, in whatever letter case its name is given.
    static func setFolder(_ name: String?, of id: Int64, in db: Connection) throws {
        try db.execute(
            """
            UPDATE feeds SET folder = coalesce((SELECT folder FROM feeds WHERE folder = \(name) AND id != \(id)), \(name))
            WHERE id = \(id)
            """)
    }

    /// Returns how many starred articles stay, for whose sake the feed's row stays too.
    static func remove(id: Int64, in db: Connection) throws -> Int {
        try db.execute("DELETE FROM articles WHERE feedID = \(id) AND NOT isStarred")
        let kept = try db.fetchOne(Int.self, "SELECT count(*) FROM articles WHERE feedID = \(id)") ?? 0
        try db.execute(
            kept == 0
                ? "DELETE FROM feeds WHERE id = \(id)"
                : """
                UPDATE feeds SET isSubscribed = 0, folder = NULL, user = NULL, etag = NULL, lastModified = NULL,
                    fingerprint = NULL, dueAt = NULL, failures = 0, error = NULL, isUnreachable = 0, isGone = 0
                WHERE id = \(id)
                """)
        return kept
    }
}

extension LibraryError {
    static let noFeed = LibraryError("That feed has been removed.")
}

extension String {
    var folderName: String? { HTMLText.line(self).trimmedOrNil }
}
