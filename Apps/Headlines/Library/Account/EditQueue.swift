import HeadlinesSyncService
import TandemDatabase
import TandemEssentials
import TandemSync

/// The edits that wait for the account's server. Each is queued in the transaction that makes it.
struct EditQueue: Sendable {
    let outbox: Outbox<RemoteEdit>

    init(database: Database, lockFile: URL?, now: @escaping @Sendable () -> Date) {
        outbox = Outbox(database: database, lockFile: lockFile, now: now)
    }

    func enqueue(_ flag: Mark.Flag, _ isOn: Bool, for remoteIDs: [Int64], in db: Connection) throws {
        for remoteID in remoteIDs {
            let mark = Mark(remoteID: remoteID, flag: flag, isOn: isOn)
            try outbox.enqueue(.mark(mark), for: mark.thing, in: db)
        }
    }

    func withdrawMarks(of remoteID: Int64, in db: Connection) throws {
        for flag in [Mark.Flag.read, .starred] {
            try outbox.withdraw(Mark(remoteID: remoteID, flag: flag, isOn: true).thing, in: db)
        }
    }

    /// A nil `change` subscribes.
    func enqueue(_ change: FeedChange?, forFeed feedID: Int64, in db: Connection) throws {
        let edit = FeedEdit(feedID: feedID, change: change)
        try outbox.enqueue(.feed(edit), for: edit.thing, in: db)
    }

    /// Withdraws the removal of a feed or, if the server may have heard of it, subscribes there again.
    func takeBackRemoval(of feed: Subscription, in db: Connection) throws {
        let thing = FeedEdit(feedID: feed.id, change: .unsubscribe).thing
        // Once the removal has been sent, the server's ID for the feed means nothing.
        try db.execute("UPDATE feeds SET remoteID = NULL WHERE id = \(feed.id) AND NOT \(isWaiting(.subscription))")
        let isOnServer = try db.fetchOne(Int64.self, "SELECT remoteID FROM feeds WHERE id = \(feed.id)") != nil
        if isOnServer, try !outbox.mayHaveSent(thing, in: db) { return try outbox.withdraw(thing, in: db) }
        try enqueue(nil, forFeed: feed.id, in: db)
        try enqueue(.rename(title: feed.title), forFeed: feed.id, in: db)
        if let folder = feed.folder { try enqueue(.move(folder: folder), forFeed: feed.id, in: db) }
    }

    /// Whether a row of `articles` has an edit waiting.
    func isWaiting(_ flag: Mark.Flag) -> SQL { "(\(flag.rawValue + "/") || remoteID IN \(outbox.waitingThings))" }

    /// Whether a row of `feeds` has an edit waiting.
    func isWaiting(_ aspect: FeedEdit.Aspect) -> SQL { "(\(aspect.rawValue + "/") || id IN \(outbox.waitingThings))" }

    func status(in db: Connection) throws -> (waitingCount: Int, refusals: [String]) {
        let status = try outbox.status(in: db)
        return (status.waiting, try status.refused.map { try Self.describe($0, db) })
    }

    private static func describe(_ refusal: OutboxStatus.Refusal, _ db: Connection) throws -> String {
        let parts = refusal.thing.split(separator: "/")
        let id = parts.last.flatMap { Int64($0) }
        if let flag = parts.first.flatMap({ Mark.Flag(rawValue: String($0)) }) {
            let title = try db.fetchOne(String.self, "SELECT title FROM articles WHERE remoteID = \(id)")
            return "\(flag == .read ? "Read mark" : "Star") on “\(title ?? "a removed article")”: \(refusal.reason)"
        }
        let title = try db.fetchOne(String?.self, "SELECT title FROM feeds WHERE id = \(id)") ?? nil
        return title.map { "“\($0)”: \(refusal.reason)" } ?? refusal.reason
    }
}
