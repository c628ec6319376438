import TandemDatabase
import TandemEssentials
import TandemSync

/// A feed that the user follows, with its unread count and its health.
package struct Subscription: Equatable, Sendable {
    package let id: Int64
    package let url: String
    /// The user's name for it, or else its own, or else its address.
    package let title: String
    package let siteURL: String?
    package let folder: String?
    /// The user name, if the feed has a password.
    package let user: String?
    package let unread: Int
    /// Whether it comes through the account.
    package let isSynced: Bool
    /// Whether it can be moved and removed from here.
    package let isEditable: Bool
    /// When it last answered well.
    package let updatedAt: Date?
    /// When it is next fetched by itself. Nil if that is at once, or never.
    package let dueAt: Date?
    /// Why the last fetch failed. A failure of the account is not each of its feeds'.
    package let failure: SyncFailure?
    package let options: FeedOptions
    /// The address of its icon: the one that it names, or else its site's.
    package let iconURL: String?
    /// The one private host that its icon may come from.
    package let host: String?

    package var isQuiet: Bool { options.isQuiet }

    /// The subscriptions, by folder and then by title.
    @Sendable static func fetchAll(_ db: Connection) throws -> [Subscription] {
        try fetch(where: "1 ORDER BY folder IS NULL, folder, coalesce(customTitle, title, url) COLLATE NOCASE, id", db)
    }

    static func fetch(id: Int64, _ db: Connection) throws -> Subscription? { try fetch(where: "id = \(id)", db).first }

    private static func fetch(where condition: SQL, _ db: Connection) throws -> [Subscription] {
        let canEditAccount = try Account.Identity.fetch(db)?.canEditFeeds == true
        return try db.fetchAll(
            """
            SELECT id, url, coalesce(customTitle, title, url), siteURL, folder, user, unread, kind = 'account', hasEnded,
                iconURL, fetchesFullText, refreshMinutes, isQuiet, \(Health.columns)
            FROM feeds \(Health.joinedToFeeds) WHERE isSubscribed AND \(condition)
            """
        ) { Subscription($0, canEditAccount: canEditAccount) }
    }

    private init(_ row: SQLRow, canEditAccount: Bool) {
        id = row.int64(0)
        url = row.string(1)
        title = row.string(2)
        siteURL = row.optionalString(3)
        folder = row.optionalString(4)
        user = row.optionalString(5)
        unread = row.int(6)
        isSynced = row.bool(7)
        isEditable = !isSynced || canEditAccount
        iconURL = row.optionalString(9) ?? Self.usualIcon(ofSite: siteURL ?? url)
        host = URL(address: url)?.host()
        options = FeedOptions(fetchesFullText: row.bool(10), refreshMinutes: row.int(11), isQuiet: row.bool(12))
        let health = Health(row, from: 13)
        let isOver = row.bool(8) || health.problem?.reason == .gone
        updatedAt = health.updatedAt
        dueAt = isOver ? nil : health.dueAt
        failure = isSynced ? nil : health.problem?.failureOfFeed
    }

    private static func usualIcon(ofSite address: String) -> String? {
        URL(address: address).flatMap { site in site.scheme.map { "\($0)://\(site.server)/favicon.ico" } }
    }
}

extension Subscription {
    /// A folder that exists keeps its spelling, in whatever letter case its name is given. Returns that spelling.
    @discardableResult
    static func setFolder(_ name: String?, of id: Int64, in db: Connection) throws -> String? {
        let others = try db.fetchAll(
            String.self, "SELECT DISTINCT folder FROM feeds WHERE folder NOTNULL AND id != \(id)")
        let spelt = others.first { $0.lowercased() == name?.lowercased() } ?? name
        try db.execute("UPDATE feeds SET folder = \(spelt) WHERE id = \(id)")
        return spelt
    }

    /// Returns how many starred articles stay, for whose sake the feed's row stays too.
    static func remove(id: Int64, keepingRow: Bool = false, in db: Connection) throws -> Int {
        try db.execute("DELETE FROM articles WHERE feedID = \(id) AND NOT isStarred")
        try Health.forget(.feed(id), in: db)
        let keptCount = try db.fetchOne(Int.self, "SELECT count(*) FROM articles WHERE feedID = \(id)") ?? 0
        if keptCount == 0, !keepingRow {
            try db.execute("DELETE FROM feeds WHERE id = \(id)")
        } else {
            try db.execute(
                """
                UPDATE feeds SET isSubscribed = 0, folder = NULL, user = NULL, etag = NULL, lastModified = NULL,
                    fingerprint = NULL
                WHERE id = \(id)
                """)
        }
        return keptCount
    }
}
