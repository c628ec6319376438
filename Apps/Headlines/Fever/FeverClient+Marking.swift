import HeadlinesSyncService
import TandemHTTP

extension FeverClient {
    /// With fewer marks than this, looking for a shorter way costs more than it saves.
    private static let manyMarks = 20

    /// Sets as many marks as it can in bulk, and up to a page of the others with a request each.
    package func send(_ marks: [Mark]) async throws -> MarkReceipt {
        var receipt = MarkReceipt()
        receipt.done = try await settleInBulk(marks.filter { $0.flag == .read })
        let settled = Set(receipt.done)
        let singles = marks.filter { !settled.contains($0) }.prefix(Self.pageSize)
        // A server may treat saving and unsaving alike as a toggle, so that a repeat would undo the first.
        let starredItems = try await items(withIDs: singles.filter { $0.flag == .starred }.map(\.remoteID))
        for mark in singles {
            do {
                let isThere =
                    mark.flag == .read
                    ? try await setRead(mark)
                    : try await setSaved(mark, of: starredItems.first { $0.id == mark.remoteID })
                if !isThere { receipt.gone.insert(mark.remoteID) }
                receipt.done.append(mark)
            } catch is HTTPError where !receipt.done.isEmpty {
                // What is done must not be sent again. A failure that lasts will meet the next batch.
                break
            }
        }
        return receipt
    }

    /// Returns whether the server still has the item.
    private func setRead(_ mark: Mark) async throws -> Bool {
        do {
            try await write(mark.isOn ? "read" : "unread", toItem: mark.remoteID, isSafeToRepeat: true)
            return true
        } catch let error as HTTPError where error.response?.status == 404 {
            // A proxy also says 404 while the server behind it is down.
            guard try await items(withIDs: [mark.remoteID]).isEmpty else { throw error }
            return false
        }
    }

    private func setSaved(_ mark: Mark, of item: RemoteItem?) async throws -> Bool {
        guard let item else { return false }
        if item.isStarred != mark.isOn {
            try await write(mark.isOn ? "saved" : "unsaved", toItem: item.id, isSafeToRepeat: false)
        }
        return true
    }

    private func write(_ state: String, toItem id: Int64, isSafeToRepeat: Bool) async throws {
        let _: Reply.Status = try await ask(
            [:], fields: ["mark": "item", "as": state, "id": String(id)], isSafeToRepeat: isSafeToRepeat)
    }

    // MARK: In bulk

    /// Returns the read marks that hold already, or that whole feeds could be marked for.
    private func settleInBulk(_ marks: [Mark]) async throws -> [Mark] {
        let reads = login.isFreshRSS ? marks.filter(\.isOn) : []
        let unreads = marks.filter { !$0.isOn }
        guard reads.count + unreads.count >= Self.manyMarks else { return [] }
        let unreadIDs = try await unreadIDs()
        let held = unreads.filter { unreadIDs.contains($0.remoteID) }
        return try await held + markFeeds(for: reads, unreadIDs: unreadIDs)
    }

    /// Marks feeds as read up to a time, where that touches no other unread item.
    ///
    /// This is exact only on FreshRSS, which compares the time of arrival, and whose IDs are those times in microseconds.
    /// The others compare the date of publication, so they would also mark an old article that arrives meanwhile.
    private func markFeeds(for marks: [Mark], unreadIDs: Set<Int64>) async throws -> [Mark] {
        let second: Int64 = 1_000_000
        let newestID = marks.map(\.remoteID).max() ?? 0
        let otherIDs = unreadIDs.subtracting(marks.map(\.remoteID)).filter { $0 / second <= newestID / second + 1 }
        let isWorthIt = marks.count >= Self.manyMarks && otherIDs.count / Self.pageSize < marks.count / 4
        guard isWorthIt else { return [] }
        let others = try await items(withIDs: Array(otherIDs))
        let marksByFeed = Dictionary(grouping: marks, by: \.feedID)
        var done: [Mark] = []
        for feedID in marksByFeed.keys.compactMap({ $0 }).sorted() {
            let own = marksByFeed[feedID] ?? []
            // The list leaves out the feeds that are not in the main stream, whose other items are then unknown.
            guard let newest = own.map(\.remoteID).filter(unreadIDs.contains).max() else { continue }
            let oldestOther = others.filter { $0.feedID == feedID }.map(\.id).min() ?? .max
            let lastSecond = min((oldestOther - 1) / second, newest / second + 1)
            let covered = own.filter { $0.remoteID <= lastSecond * second }
            guard covered.count > 1 else { continue }
            let _: Reply.Status = try await ask(
                [:], fields: ["mark": "feed", "as": "read", "id": String(feedID), "before": String(lastSecond)])
            done += covered
        }
        return done
    }
}
