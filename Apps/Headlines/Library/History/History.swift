import TandemDatabase
import TandemEssentials

/// Something that has been done, and can be taken back.
package struct Undoable: Equatable, Sendable {
    /// What to tell the user.
    package let summary: String
    /// What to give to ``History/undo(_:)``. Nil if nothing has changed.
    package let step: Int64?
}

/// The user's latest steps. They are stored, so one that was taken on any screen, or by a command, is undone on any other.
package struct History: Sendable {
    /// The names are stored.
    enum Step: Codable {
        case read(ids: [Int64], isRead: Bool)
        case starred(id: Int64, isStarred: Bool)
        case muted(ruleID: Int64, text: String)
        /// A rule that was there already was applied to these articles.
        case hid(ids: [Int64])
        /// See ``RemovedFeeds``.
        case removed(feedIDs: [Int64])
    }

    /// Removals of feeds are kept beyond this count.
    private static let mostSteps = 50
    private static let life: TimeInterval = 7 * 86400

    let database: Database
    let marks: Marks
    let edits: EditQueue

    /// Takes back a step, or with nil the latest, and returns what to tell the user.
    package func undo(_ stepID: Int64? = nil) async throws -> String {
        try await database.write { db in
            let query: SQL = "SELECT id, step FROM history WHERE id = ifnull(\(stepID), (SELECT max(id) FROM history))"
            guard let (id, json) = try db.fetchOne(query, read: { ($0.int64(0), $0.string(1)) }) else {
                return "There is nothing to undo."
            }
            // A step that damage has garbled must not stand in the way of the others.
            let step = try? JSONDecoder().decode(Step.self, from: Data(json.utf8))
            let summary = try step.map { try takeBack($0, id: id, in: db) }
            try db.execute("DELETE FROM history WHERE id = \(id)")
            return summary ?? "That step can no longer be undone."
        }
    }

    @discardableResult
    static func record(_ step: Step, in db: Connection) throws -> Int64 {
        let json = String(decoding: try JSONEncoder().encode(step), as: UTF8.self)
        try db.execute("INSERT INTO history (step) VALUES (\(json))")
        let id = db.lastInsertedRowID
        try db.execute(
            """
            DELETE FROM history WHERE id NOT IN (SELECT id FROM history ORDER BY id DESC LIMIT \(mostSteps))
                AND NOT EXISTS (SELECT 1 FROM removedRows WHERE stepID = history.id)
            """)
        return id
    }

    /// A step's life counts from the first call after it, whose time has been checked.
    static func forgetExpired(now: Date, in db: Connection) throws {
        try db.execute("UPDATE history SET expiresAt = \(now + life) WHERE expiresAt IS NULL")
        try db.execute("DELETE FROM history WHERE expiresAt < \(now)")
    }

    static func forgetAll(in db: Connection) throws { try db.execute("DELETE FROM history") }

    private func takeBack(_ step: Step, id stepID: Int64, in db: Connection) throws -> String {
        switch step {
        case .read(let ids, let isRead):
            try marks.setRead(!isRead, of: ids, in: db)
            let count = try db.fetchOne(Int.self, "SELECT count(*) FROM articles WHERE id IN \(set: ids)") ?? 0
            return "Marked \(count) as \(isRead ? "unread" : "read") again."
        case .starred(let id, let isStarred):
            try marks.setStarred(!isStarred, of: [id], in: db)
            return isStarred ? "Took the star away." : "Put the star back."
        case .muted(let ruleID, let text):
            _ = try Muting.remove(ruleID: ruleID, in: db)
            return "“\(text)” is no longer muted."
        case .hid(let ids):
            return "Brought back \(try Muting.show(where: "id IN \(set: ids)", in: db).counting("article"))."
        case .removed(let feedIDs):
            return try RemovedFeeds(stepID: stepID, db: db).restore(feedIDs, edits: edits)
        }
    }
}
