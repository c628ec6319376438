import Foundation
import TandemDatabase

/// The user's edits to articles. One to an account's article goes into the outbox in the same transaction.
package struct Marks: Sendable {
    let database: Database
    let edits: EditQueue
    let now: @Sendable () -> Date

    /// Marks articles, and the same stories from other sources, as read or unread. An unknown ID changes nothing.
    package func mark(_ ids: [Int64], read isRead: Bool) async throws {
        try await database.write { db in
            try Self.requireArticles(ids, in: db)
            try setRead(isRead, of: ids, in: db)
        }
    }

    package func mark(_ ids: [Int64], starred isStarred: Bool) async throws {
        try await database.write { db in
            try Self.requireArticles(ids, in: db)
            let remoteIDs = try db.fetchAll(
                Int64?.self,
                """
                UPDATE articles SET isStarred = \(isStarred) WHERE id IN \(set: ids) AND isStarred != \(isStarred)
                RETURNING remoteID
                """)
            try edits.enqueue(.starred, isStarred, for: remoteIDs.compactMap { $0 }, in: db)
        }
    }

    /// Marks a NewsAPI list as read or, with none, what the query selects. Returns what ``undoMarkingRead(_:)`` needs.
    package func markAllRead(in query: ArticleQuery, or newsList: News.List? = nil) async throws -> [Int64] {
        try await database.write { db in
            let ids = try newsList.map { try News.unreadIDs(in: $0, db) } ?? query.unreadIDs(db)
            guard !ids.isEmpty else { return [] }
            try setRead(true, of: ids, in: db)
            try db.execute("DELETE FROM lastMarkedRead")
            try db.execute("INSERT INTO lastMarkedRead SELECT id FROM articles WHERE id IN \(set: ids)")
            return ids
        }
    }

    /// Makes articles unread again: those given, or else those of the last ``markAllRead(in:or:)``. Returns their count.
    @discardableResult
    package func undoMarkingRead(_ ids: [Int64]? = nil) async throws -> Int {
        try await database.write { db in
            let last = try db.fetchAll(Int64.self, "DELETE FROM lastMarkedRead RETURNING articleID")
            try setRead(false, of: ids ?? last, in: db)
            return (ids ?? last).count
        }
    }

    private func setRead(_ isRead: Bool, of ids: [Int64], in db: Connection) throws {
        try db.execute("DELETE FROM searchFinds WHERE articleID IN \(set: ids)")
        let readAt = isRead ? try LibraryTime.at(now(), in: db).stamp : nil
        let remoteIDs = try db.fetchAll(Int64?.self, Self.readStatement(ids, readAt: readAt))
        try edits.enqueue(.read, isRead, for: remoteIDs.compactMap { $0 }, in: db)
    }

    static func readStatement(_ ids: [Int64], readAt: Date?) -> SQL {
        """
        UPDATE articles SET readAt = \(readAt)
        WHERE id IN (
            SELECT id FROM articles WHERE id IN \(set: ids)
            UNION ALL
            SELECT id FROM articles WHERE story IN (SELECT story FROM articles WHERE id IN \(set: ids))
        ) AND (readAt IS NULL) = \(readAt != nil) AND +mutedBy IS NULL
        RETURNING remoteID
        """
    }

    private static func requireArticles(_ ids: [Int64], in db: Connection) throws {
        let found = Set(try db.fetchAll(Int64.self, "SELECT id FROM articles WHERE id IN \(set: ids)"))
        if let missing = ids.first(where: { !found.contains($0) }) { throw LibraryError.noArticle(String(missing)) }
    }
}
