import Foundation
import TandemDatabase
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
            protected: { try await database.read(DownloadPlan.starredPictures) })
    }

    /// Saves the icons of the feeds that work, a few at a time. A feed whose icon cannot be had keeps its lettered tile.
    func saveIcons() async throws {
        let feeds = try await database.read(Subscription.fetchAll).filter { $0.failure == nil }
        var seen: Set<String> = []
        await withTaskGroup(of: Void.self) { group in
            for feed in feeds where !Task.isCancelled {
                guard let address = feed.iconURL, seen.insert(address).inserted else { continue }
                if seen.count > 4 { await group.next() }
                group.addTask { _ = try? await pictures.file(for: address, trustedHost: feed.host) }
            }
        }
    }

    /// Pages of read articles give way once pages take a quarter of the budget. Pictures have the rest.
    func applyDiskBudget() async throws {
        let budget = try await database.read(Preferences.fetch).diskBudgetInBytes
        var pageBytes = try await database.read(DownloadPlan.totalPageSize)
        if pageBytes > budget / 4 {
            pageBytes = try await database.write { [excess = pageBytes - budget / 4] db in
                try DownloadPlan.evictPages(freeing: excess, in: db)
                return try DownloadPlan.totalPageSize(db)
            }
        }
        try await pictures.setDiskBudget(budget - pageBytes)
    }
}
