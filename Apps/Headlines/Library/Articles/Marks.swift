import TandemDatabase
import TandemEssentials

/// The user's edits to articles. One to an account's article goes into the outbox in the same transaction.
package struct Marks: Sendable {
    /// Each is also a column of `markTimes`.
    package enum Kind: String, Sendable { case read, starred }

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
            try setStarred(isStarred, of: ids, in: db)
        }
    }

    /// Sets a mark that the user made earlier, on a device that was offline. Returns its value now, or nil if the
    /// article is gone.
    ///
    /// A later choice stands, unless its time is in the future and so came from a wrong clock.
    package func set(_ kind: Kind, of id: Int64, to isOn: Bool, madeAt time: Date) async throws -> Bool? {
        try await database.write { db in
            let isLater: SQL = "\(name: kind.rawValue) BETWEEN \(time) AND \(now())"
            if try db.fetchOne(Int.self, "SELECT 1 FROM markTimes WHERE articleID = \(id) AND \(isLater)") == nil {
                switch kind {
                case .read: try setRead(isOn, of: [id], madeAt: time, in: db)
                case .starred: try setStarred(isOn, of: [id], madeAt: time, in: db)
                }
            }
            let value: SQL = kind == .read ? "readAt NOTNULL" : "isStarred"
            return try db.fetchOne(Bool.self, "SELECT \(value) FROM articles WHERE id = \(id)")
        }
    }

    /// Turns an article's read mark round, as a step that can be undone, and returns whether it is read now.
    @discardableResult
    package func toggleRead(of id: Int64) async throws -> Bool {
        try await database.write { db in
            let isRead = try Self.isTrue("readAt IS NULL", of: id, db)
            try setRead(isRead, of: [id], in: db)
            try History.record(.read(ids: [id], isRead: isRead), in: db)
            return try Self.isTrue("readAt NOTNULL", of: id, db)
        }
    }

    /// The same for its star.
    @discardableResult
    package func toggleStar(of id: Int64) async throws -> Bool {
        try await database.write { db in
            let isStarred = try Self.isTrue("NOT isStarred", of: id, db)
            try setStarred(isStarred, of: [id], in: db)
            try History.record(.starred(id: id, isStarred: isStarred), in: db)
            return isStarred
        }
    }

    /// Marks a list, or a part of it, as read. Nil if nothing there was unread.
    package func markRead(_ part: ArticleList.Part, of list: ArticleList) async throws -> Undoable? {
        try await database.write { db in
            let ids = try list.unreadIDs(part, db)
            guard !ids.isEmpty else { return nil }
            try setRead(true, of: ids, in: db)
            let step = try History.record(.read(ids: ids, isRead: true), in: db)
            return Undoable(summary: "Marked \(ids.count) as read.", step: step)
        }
    }

    func setStarred(_ isStarred: Bool, of ids: [Int64], madeAt time: Date? = nil, in db: Connection) throws {
        try Self.noteTime(time ?? now(), of: .starred, for: "SELECT id FROM articles WHERE id IN \(set: ids)", in: db)
        let remoteIDs = try db.fetchAll(
            Int64?.self,
            """
            UPDATE articles SET isStarred = \(isStarred) WHERE id IN \(set: ids) AND isStarred != \(isStarred)
            RETURNING remoteID
            """)
        try edits.enqueue(.starred, isStarred, for: remoteIDs.compactMap { $0 }, in: db)
    }

    func setRead(_ isRead: Bool, of ids: [Int64], madeAt time: Date? = nil, in db: Connection) throws {
        try Self.noteTime(time ?? now(), of: .read, for: Self.withSameStories(ids), in: db)
        try db.execute("DELETE FROM searchFinds WHERE articleID IN \(set: ids)")
        let readAt = isRead ? try LibraryTime.at(now(), in: db).stamp : nil
        let remoteIDs = try db.fetchAll(Int64?.self, Self.readStatement(ids, readAt: readAt))
        try edits.enqueue(.read, isRead, for: remoteIDs.compactMap { $0 }, in: db)
    }

    static func readStatement(_ ids: [Int64], readAt: Date?) -> SQL {
        """
        UPDATE articles SET readAt = \(readAt)
        WHERE id IN (\(withSameStories(ids))) AND (readAt IS NULL) = \(readAt != nil) AND +mutedBy IS NULL
        RETURNING remoteID
        """
    }

    private static func withSameStories(_ ids: [Int64]) -> SQL {
        """
        SELECT id FROM articles WHERE id IN \(set: ids)
        UNION ALL
        SELECT id FROM articles WHERE story IN (SELECT story FROM articles WHERE id IN \(set: ids))
        """
    }

    /// `articles` is a query for their IDs.
    static func noteTime(_ time: Date, of kind: Kind, for articles: SQL, in db: Connection) throws {
        let column: SQL = "\(name: kind.rawValue)"
        try db.execute(
            """
            INSERT INTO markTimes (articleID, \(column)) SELECT id, \(time) FROM (\(articles)) WHERE true
            ON CONFLICT DO UPDATE SET \(column) = excluded.\(column)
            """)
    }

    private static func isTrue(_ condition: SQL, of id: Int64, _ db: Connection) throws -> Bool {
        guard let isTrue = try db.fetchOne(Bool.self, "SELECT \(condition) FROM articles WHERE id = \(id)") else {
            throw LibraryError.noArticle(String(id))
        }
        return isTrue
    }

    private static func requireArticles(_ ids: [Int64], in db: Connection) throws {
        let found = Set(try db.fetchAll(Int64.self, "SELECT id FROM articles WHERE id IN \(set: ids)"))
        if let missing = ids.first(where: { !found.contains($0) }) { throw LibraryError.noArticle(String(missing)) }
    }
}
