import Foundation
import HeadlinesSyncService
import TandemDatabase

/// Brings the marks of stored articles in line with the server's, within one transaction.
///
/// It leaves alone a mark that has an edit waiting, and both marks of an article that the server has purged.
struct MarkMerge {
    let db: Connection
    let edits: EditQueue
    let now: Date

    /// Takes the lists at their word for the IDs that are in them.
    func apply(_ listing: Listing) throws {
        try setRead(false, of: listing.unread)
        try setStarred(true, of: listing.starred)
    }

    /// The items that are unread or starred here and not in the lists, and those that seemed purged and are.
    func doubtfulIDs(given listing: Listing) throws -> [Int64] {
        func ids(where condition: SQL) throws -> Set<Int64> {
            Set(try db.fetchAll(Int64.self, "SELECT remoteID FROM articles WHERE \(condition) AND +remoteID NOTNULL"))
        }
        let unread = try ids(where: "readAt IS NULL AND id NOT IN purged AND NOT \(edits.isWaiting(.read))")
        let starred = try ids(where: "isStarred AND id NOT IN purged")
        let returned = try ids(where: "id IN purged").filter { id in
            listing.unread.contains(id) || listing.starred.contains(id) || listing.all.contains(id)
        }
        return Array(unread.subtracting(listing.unread).union(starred.subtracting(listing.starred)).union(returned))
    }

    /// Applies the marks of items that were asked for by ID. Those that did not come are purged.
    func apply(_ items: [RemoteItem], askedFor ids: [Int64]) throws {
        let returned = try db.fetchAll(
            Int64.self, "SELECT remoteID FROM articles WHERE remoteID IN \(set: ids) AND id IN purged")
        for item in items where returned.contains(item.id) { try rejoin(item) }
        try Self.notePurged(Set(ids).subtracting(items.map(\.id)), in: db)
        try applyMarks(of: items)
    }

    func applyMarks(of items: [RemoteItem]) throws {
        for isOn in [true, false] {
            try setRead(isOn, of: Set(items.filter { $0.isRead == isOn }.map(\.id)))
            try setStarred(isOn, of: Set(items.filter { $0.isStarred == isOn }.map(\.id)))
        }
    }

    /// The server has an article again that it had lost, and has missed what the user did to it meanwhile.
    func rejoin(_ item: RemoteItem) throws {
        let local = try db.fetchOne(
            "SELECT id, readAt NOTNULL, isStarred, mutedBy NOTNULL FROM articles WHERE remoteID = \(item.id)"
        ) { (id: $0.int64(0), isRead: $0.bool(1), isStarred: $0.bool(2), isMuted: $0.bool(3)) }
        guard let local else { return }
        try db.execute("DELETE FROM purged WHERE articleID = \(local.id)")
        if local.isRead != item.isRead, !local.isMuted {
            try edits.enqueue(.read, local.isRead, for: [item.id], in: db)
        }
        if local.isStarred, !item.isStarred { try edits.enqueue(.starred, true, for: [item.id], in: db) }
    }

    static func notePurged(_ remoteIDs: Set<Int64>, in db: Connection) throws {
        try db.execute("INSERT OR IGNORE INTO purged SELECT id FROM articles WHERE remoteID IN \(set: remoteIDs)")
    }

    private func setRead(_ isRead: Bool, of remoteIDs: Set<Int64>) throws {
        guard !remoteIDs.isEmpty else { return }
        let readAt = isRead ? try LibraryTime.at(now, in: db).stamp : nil
        let stories = try db.fetchAll(
            Int64?.self,
            """
            UPDATE articles SET readAt = \(readAt)
            WHERE remoteID IN \(set: remoteIDs) AND (+readAt IS NULL) = \(isRead) AND +mutedBy IS NULL
                AND id NOT IN purged AND NOT \(edits.isWaiting(.read))
            RETURNING story
            """)
        guard isRead else { return }
        try db.execute(
            """
            UPDATE articles SET readAt = \(readAt)
            WHERE story IN \(set: stories.compactMap { $0 }) AND remoteID IS NULL AND +readAt IS NULL
            """)
    }

    private func setStarred(_ isStarred: Bool, of remoteIDs: Set<Int64>) throws {
        guard !remoteIDs.isEmpty else { return }
        try db.execute(
            """
            UPDATE articles SET isStarred = \(isStarred)
            WHERE remoteID IN \(set: remoteIDs) AND isStarred != \(isStarred)
                AND id NOT IN purged AND NOT \(edits.isWaiting(.starred))
            """)
    }
}
