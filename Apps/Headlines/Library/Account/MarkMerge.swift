import HeadlinesSyncService
import TandemDatabase
import TandemEssentials

/// Brings the marks of stored articles in line with the server's, within one transaction.
///
/// It leaves alone a mark that has an edit waiting, and both marks of an article that the server has purged.
struct MarkMerge {
    let db: Connection
    let edits: EditQueue
    let now: Date

    /// The items whose marks here differ from what the lists suggest, and those that seemed purged and are listed.
    func doubtfulIDs(given listing: Listing) throws -> Set<Int64> {
        func ids(where condition: SQL) throws -> Set<Int64> {
            Set(try db.fetchAll(Int64.self, "SELECT remoteID FROM articles WHERE \(condition) AND +remoteID NOTNULL"))
        }
        func disagreeing(_ flag: Mark.Flag, listed: Set<Int64>, with isListedHere: SQL) throws -> Set<Int64> {
            let isOpen: SQL = "id NOT IN purged AND NOT \(edits.isWaiting(flag))"
            // A muted article counts as read, whatever the server says.
            let isShown: SQL = flag == .read ? "+mutedBy IS NULL" : "1"
            let onlyHere = try ids(where: "\(isListedHere) AND \(isOpen)").subtracting(listed)
            let onlyThere = try ids(
                where: "remoteID IN \(set: listed) AND NOT (\(isListedHere)) AND \(isShown) AND \(isOpen)")
            return onlyHere.union(onlyThere)
        }
        let unread = try disagreeing(.read, listed: listing.unread, with: "readAt IS NULL")
        let starred = try disagreeing(.starred, listed: listing.starred, with: "isStarred")
        let returned = try ids(where: "id IN purged").filter { id in
            listing.unread.contains(id) || listing.starred.contains(id) || listing.all.contains(id)
        }
        return unread.union(starred).union(returned)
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
