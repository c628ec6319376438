import Foundation
import TandemDatabase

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
    /// Whether it comes through the account, whose server then decides its address and folder.
    package let isSynced: Bool
    /// When it last answered well.
    package let updatedAt: Date?
    /// When it is next fetched by itself. Nil if that is at once, or never.
    package let dueAt: Date?
    /// Why the last fetch failed.
    package let error: String?

    /// The subscriptions, by folder and then by title.
    package static func fetchAll(_ db: Connection) throws -> [Subscription] {
        try db.fetchAll(
            """
            SELECT \(columns) FROM feeds WHERE isSubscribed
            ORDER BY folder IS NULL, folder, coalesce(customTitle, title, url) COLLATE NOCASE, id
            """, read: Subscription.init)
    }

    package static func fetch(id: Int64, _ db: Connection) throws -> Subscription? {
        try db.fetchOne("SELECT \(columns) FROM feeds WHERE id = \(id) AND isSubscribed", read: Subscription.init)
    }

    private static let columns: SQL = """
        id, url, coalesce(customTitle, title, url), siteURL, folder, user, unread, remoteID IS NOT NULL, updatedAt,
        iif(isGone, NULL, dueAt), error
        """

    private init(_ row: SQLRow) {
        id = row.int64(0)
        url = row.string(1)
        title = row.string(2)
        siteURL = row.optionalString(3)
        folder = row.optionalString(4)
        user = row.optionalString(5)
        unread = row.int(6)
        isSynced = row.bool(7)
        updatedAt = row.isNull(8) ? nil : row.date(8)
        dueAt = row.isNull(9) ? nil : row.date(9)
        error = row.optionalString(10)
    }
}
