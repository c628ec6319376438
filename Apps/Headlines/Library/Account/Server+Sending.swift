import HeadlinesSyncService
import TandemDatabase
import TandemSync

extension Server {
    private static let batchSize = 5000

    /// Marks are states and not steps, so the last device to send one wins.
    var courier: Courier<RemoteEdit> {
        Courier { entry in
            switch entry.edit {
            case .mark(let mark): _ = try await send([mark])
            case .feed(let edit): try await send(edit)
            }
        }
        .batching(upTo: Self.batchSize, where: { $0.mark != nil }, send: { try await send($0.compactMap(\.edit.mark)) })
    }

    /// Returns the things whose marks are done. A mark on an item that the server has purged stays in the library alone.
    private func send(_ queued: [Mark]) async throws -> Set<String> {
        let latest = Dictionary(queued.map { ($0.thing, $0) }) { _, later in later }
        let wanted = queued.filter { latest[$0.thing] == $0 }
        let marks = try await database.read { try Self.sendable(among: wanted, $0) }
        let dropped = Set(latest.keys).subtracting(marks.map(\.thing))
        guard !marks.isEmpty else { return dropped }
        let receipt = try await connect { service, _ in try await service.send(marks) }
        try await database.write { db in
            try MarkMerge.notePurged(receipt.gone, in: db)
            try Self.noteGoodSend(in: db)
        }
        return dropped.union(receipt.done.map(\.thing))
    }

    /// The marks with their feeds, less those of purged articles, whose IDs may mean other items by now.
    private static func sendable(among marks: [Mark], _ db: Connection) throws -> [Mark] {
        let purged = Set(
            try db.fetchAll(
                Int64.self,
                "SELECT remoteID FROM articles WHERE remoteID IN \(set: marks.map(\.remoteID)) AND id IN purged"))
        let pairs = try db.fetchAll(
            """
            SELECT articles.remoteID, feeds.remoteID FROM articles JOIN feeds ON feeds.id = feedID
            WHERE articles.remoteID IN \(set: marks.map(\.remoteID)) AND feeds.remoteID NOTNULL
            """
        ) { ($0.int64(0), $0.int64(1)) }
        let feedIDs = Dictionary(uniqueKeysWithValues: pairs)
        var seen: Set<Mark> = []
        return marks.filter { !purged.contains($0.remoteID) && seen.insert($0).inserted }.map {
            Mark(remoteID: $0.remoteID, flag: $0.flag, isOn: $0.isOn, feedID: feedIDs[$0.remoteID])
        }
    }

    private func send(_ edit: FeedEdit) async throws {
        let feed = try await database.read { db in
            try db.fetchOne("SELECT remoteID, url FROM feeds WHERE id = \(edit.feedID)") {
                (remoteID: $0.isNull(0) ? nil : $0.int64(0), url: $0.string(1))
            }
        }
        guard let feed else { return }
        let added = try await connect { service, _ -> RemoteFeed? in
            guard let service = service as? any FeedEditingService else { return nil }
            do {
                guard let change = edit.change else { return try await service.subscribe(to: feed.url) }
                // With no ID, it is a feed whose adding was refused or withdrawn.
                if let remoteID = feed.remoteID { try await service.change(feed: remoteID, change) }
                return nil
            } catch SyncError.refused(let reason) {
                throw EditRefused(reason)
            }
        }
        try await database.write { db in
            if let added { try FeedMerge.noteSubscription(of: edit.feedID, as: added, in: db) }
            try Self.noteGoodSend(in: db)
        }
    }

    /// The server has been reached and has taken the key, so a sync that failed for either reason is worth another try.
    private static func noteGoodSend(in db: Connection) throws {
        try Health.forget(.device, in: db)
        guard let problem = try Health.fetch(.account, db).problem else { return }
        if problem.isPassing || problem.reason == .unauthorized {
            try Health.clearProblem(of: .account, in: db)
        } else {
            try Health.makeDue(.account, in: db)
        }
    }
}
