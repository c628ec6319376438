import Foundation
import TandemDatabase

extension FeedFetch {
    /// Records the fetch, and returns how many articles are new. A failure changes nothing but the feed's health.
    @discardableResult
    func store(feedID: Int64, intake: inout Intake, now: Date, in db: Connection) throws -> Int {
        // The feed may have been removed while it was being fetched.
        let row = try db.fetchOne("SELECT failures, marksBacklogRead FROM feeds WHERE id = \(feedID) AND isSubscribed")
        {
            (failures: $0.int(0), marksBacklogRead: $0.bool(1))
        }
        guard let row else { return 0 }
        switch self {
        case .failure(let failure):
            let dueAt = max(now + Schedule.wait(after: failure, inARow: row.failures + 1), failure.retryAt ?? now)
            try db.execute(
                """
                UPDATE feeds SET failures = failures + 1, error = \(failure.message), dueAt = \(dueAt),
                    isUnreachable = \(failure.isUnreachable), isGone = \(failure.isGone)
                WHERE id = \(feedID)
                """)

            return 0
        case .success(let terms, let content):
            try db.execute(
                """
                UPDATE feeds SET failures = 0, error = NULL, isUnreachable = 0, isGone = 0, marksBacklogRead = 0,
                    etag = \(terms.validators.etag), lastModified = \(terms.validators.lastModified),
                    updatedAt = \(now), dueAt = \(now + Schedule.wait(after: terms))
                WHERE id = \(feedID)
                """)
            if let moved = terms.movedTo { try Self.move(feedID, to: moved, in: db) }
            guard let content else { return 0 }
            try db.execute(
                """
                UPDATE feeds SET title = coalesce(\(content.title), title), siteURL = coalesce(\(content.siteURL), siteURL),
                    fingerprint = \(content.fingerprint)
                WHERE id = \(feedID)
                """)
            return try intake.merge(content.arrivals, into: feedID, asRead: row.marksBacklogRead).newCount
        }
    }

    /// A feed that has moved onto another subscription keeps its own address, and goes on being redirected.
    private static func move(_ feedID: Int64, to url: URL, in db: Connection) throws {
        guard url.user() == nil, try FeedAddress.feedID(for: url, in: db) ?? feedID == feedID else { return }
        try FeedAddress.register(url, for: feedID, in: db)
        try db.execute("UPDATE feeds SET url = \(url.absoluteString) WHERE id = \(feedID)")
    }
}
