import TandemDatabase
import TandemEssentials

/// Removes the articles that are past the user's limits, leaving tombstones so that they do not come back.
struct Retention: Sendable {
    /// A write of so many takes some hundredths of a second, which is all that a star has to wait.
    private static let batchSize = 500

    private let time: LibraryTime
    /// An article is removed if any of them holds for it.
    private var conditions: [SQL] = []

    static func prune(_ database: Database, now: Date) async throws {
        let retention = try await database.write { try Retention(clock: now, $0) }
        let (ids, total) = try await database.read(retention.expired)
        if SearchIndexer.shouldStartAfresh(going: ids.count, staying: total - ids.count) {
            try await database.writeGivingWay(SearchIndexer.planRestart)
        }
        for start in stride(from: 0, to: ids.count, by: batchSize) {
            let batch = Array(ids.dropFirst(start).prefix(batchSize))
            try await database.writeGivingWay { try retention.remove(batch, in: $0) }
        }
    }

    private init(clock: Date, _ db: Connection) throws {
        time = try LibraryTime.at(clock, in: db)
        let now = min(time.believed, clock)
        try History.forgetExpired(now: now, in: db)
        let preferences = try Preferences.fetch(db)
        if preferences.keepReadDays > 0 {
            let limit = now - TimeInterval(preferences.keepReadDays) * 86400
            conditions.append("readAt < \(limit) AND +mutedBy IS NULL AND NOT isStarred")
        }
        if preferences.keepUnreadDays > 0 {
            let limit = now - TimeInterval(preferences.keepUnreadDays) * 86400
            conditions.append("(readAt IS NULL OR mutedBy NOTNULL) AND arrivedAt < \(limit) AND NOT isStarred")
        }
    }

    /// The IDs are in the order in which the rows are stored. The total is counted only if there are any.
    @Sendable private func expired(_ db: Connection) throws -> (ids: [Int64], total: Int) {
        let ids = try conditions.flatMap { try db.fetchAll(Int64.self, "SELECT id FROM articles WHERE \($0)") }
        guard !ids.isEmpty else { return ([], 0) }
        return (ids.sorted(), try db.fetchOne(Int.self, "SELECT count(*) FROM articles") ?? 0)
    }

    /// The user may have starred one of them since they were listed.
    private func remove(_ ids: [Int64], in db: Connection) throws {
        for condition in conditions {
            let expired = try db.fetchAll(
                Int64.self, "SELECT id FROM articles NOT INDEXED WHERE id IN \(set: ids) AND \(condition)")
            try Tombstone.add(forArticles: expired, now: time.believed, in: db)
            try db.execute("DELETE FROM articles WHERE id IN \(set: expired)")
        }
    }
}
