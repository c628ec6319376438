import TandemDatabase
import TandemEssentials
import TandemSync

/// Where saved pages and pictures are kept, within one budget.
struct Shelf: Sendable {
    let database: Database
    let network: Network
    let pictures: ImageCache

    init(folder: URL, database: Database, network: Network) {
        self.database = database
        self.network = network
        pictures = ImageCache(
            folder: folder.appending(path: "pictures"), transport: network.politeTransport,
            userAgent: Network.userAgent,
            protected: { [starred = StarredPictures()] in try await database.read(starred.addresses) })
    }

    /// Saves the icons of the feeds that work, a few at a time, and sees to each again after a day.
    ///
    /// A feed whose icon cannot be had keeps its lettered tile.
    func saveIcons(now: Date) async throws {
        let day: TimeInterval = 86400
        let feeds = try await database.read { db in
            let ids = try db.fetchAll(
                Int64.self,
                """
                SELECT id FROM feeds LEFT JOIN iconChecks ON feedID = id
                WHERE isSubscribed AND abs(ifnull(checkedAt, 0) - \(now)) > \(day)
                """)
            return try ids.compactMap { try Subscription.fetch(id: $0, db) }.filter { $0.failure == nil }
        }
        let checked = await withTaskGroup(of: Int64?.self) { group in
            var checked: [Int64] = []
            for (index, feed) in feeds.enumerated() where !Task.isCancelled {
                if index >= 4, let finished = await group.next(), let id = finished { checked.append(id) }
                group.addTask { await checkIcon(of: feed) ? feed.id : nil }
            }
            for await case let id? in group { checked.append(id) }
            return checked
        }
        guard !checked.isEmpty else { return }
        try await database.write {
            try $0.execute("REPLACE INTO iconChecks SELECT id, \(now) FROM feeds WHERE id IN \(set: checked)")
        }
    }

    /// Returns false if there was no answer.
    private func checkIcon(of feed: Subscription) async -> Bool {
        guard let address = feed.iconURL else { return true }
        do {
            _ = try await pictures.file(for: address, trustedHost: feed.host)
            return true
        } catch let failure as SyncFailure {
            return failure.reason != .offline && failure.reason != .storage
        } catch {
            return false
        }
    }

    /// Evicts what no longer fits.
    func applyDiskBudget() async throws { try await pictures.setDiskBudget(roomForPictures()) }

    /// Pages of read articles give way once pages take a quarter of the budget. Pictures have the rest.
    func roomForPictures() async throws -> Int {
        let budget = try await database.read(Preferences.fetch).diskBudgetInBytes
        var pageBytes = try await database.read(DownloadPlan.totalPageSize)
        if pageBytes > budget / 4 {
            pageBytes = try await database.write { [excess = pageBytes - budget / 4] db in
                try DownloadPlan.evictPages(freeing: excess, in: db)
                return try DownloadPlan.totalPageSize(db)
            }
        }
        return budget - pageBytes
    }
}
