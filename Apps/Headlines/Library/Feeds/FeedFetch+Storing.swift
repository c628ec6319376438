import TandemDatabase
import TandemEssentials

extension FeedFetch {
    /// Records the fetch, and returns how many articles are new. A failure changes nothing but the feed's health.
    @discardableResult
    func store(feedID: Int64, intake: inout Intake, now: Date, in db: Connection) throws -> Int {
        // The feed may have been removed while it was being fetched.
        let query: SQL = "SELECT marksBacklogRead, refreshMinutes FROM feeds WHERE id = \(feedID) AND isSubscribed"
        guard let (marksBacklogRead, refreshMinutes) = try db.fetchOne(query, read: { ($0.bool(0), $0.int(1)) }) else {
            return 0
        }
        switch self {
        case .failure(let problem, _):
            try Health.record(problem, of: .feed(feedID), now: now, in: db)
            return 0
        case .success(let terms, let content):
            let wait = refreshMinutes > 0 ? TimeInterval(refreshMinutes * 60) : Schedule.wait(after: terms)
            try Health.recordSuccess(of: .feed(feedID), wait: wait, now: now, in: db)
            try db.execute(
                """
                UPDATE feeds SET marksBacklogRead = 0, etag = \(terms.validators.etag),
                    lastModified = \(terms.validators.lastModified), lifetime = \(terms.lifetime)
                WHERE id = \(feedID)
                """)
            if let moved = terms.movedTo { try Self.move(feedID, to: moved, in: db) }
            guard let content else { return 0 }
            try db.execute(
                """
                UPDATE feeds SET title = coalesce(\(content.title), title), siteURL = coalesce(\(content.siteURL), siteURL),
                    iconURL = \(content.iconURL), hasEnded = \(content.hasEnded), fingerprint = \(content.fingerprint)
                WHERE id = \(feedID)
                """)
            return try intake.merge(content.arrivals, into: feedID, asRead: marksBacklogRead).newCount
        }
    }

    /// A feed that has moved onto another subscription keeps its own address, and goes on being redirected.
    private static func move(_ feedID: Int64, to url: URL, in db: Connection) throws {
        guard url.user() == nil, try FeedAddress.feedID(for: url, in: db) ?? feedID == feedID else { return }
        try FeedAddress.register(url, for: feedID, in: db)
        try db.execute("UPDATE feeds SET url = \(url.absoluteString) WHERE id = \(feedID)")
    }
}
