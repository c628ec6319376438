import Foundation
import TandemDatabase

/// Stores arrivals within one transaction. It never changes what the user owns of an article that is already there.
struct Intake {
    struct Outcome {
        /// The ID of each arrival's article, in order. Copies and pruned articles have none.
        var ids: [Int64] = []
        var newCount = 0
    }

    private struct Known {
        let id: Int64
        /// Nil for a tombstone.
        let version: Int64?
        let identity: Identity
    }

    /// How long a tombstone stays once its article has left the feed.
    private static let tombstoneLife: TimeInterval = 180 * 86400

    private let db: Connection
    private let now: Date
    private let muteList: MuteList
    private var ranks = Rank.Allocator()

    init(_ db: Connection, now: Date) throws {
        self.db = db
        self.now = now
        muteList = try MuteList(db)
    }

    /// Adds the arrivals that are new to the feed, and updates those that were edited.
    ///
    /// `byLinkAlone` says that the source's links never repeat, which spares reading all that it has ever sent.
    mutating func merge(_ fetched: [Arrival], into feedID: Int64, asRead: Bool = false, byLinkAlone: Bool = false)
        throws -> Outcome
    {
        let arrivals = zip(fetched, IdentityMatcher.findCopies(in: fetched.map(\.identity))).filter { !$1 }.map(\.0)
        let known = try known(in: feedID, withLinks: byLinkAlone ? arrivals.map(\.identity.link) : nil)
        let matches = IdentityMatcher.match(arrivals.map(\.identity), with: known.map(\.identity))
        var ids = [Int64?](repeating: nil, count: arrivals.count)
        for (index, match) in matches.enumerated() {
            guard let match, let version = known[match].version else { continue }
            if version != arrivals[index].version { try update(known[match].id, to: arrivals[index]) }
            ids[index] = known[match].id
        }
        let new = arrivals.indices.filter { matches[$0] == nil }
        let added = try add(new.map { arrivals[$0] }, to: feedID, links: known.map(\.identity.link), asRead: asRead)
        for (index, id) in zip(new, added) { ids[index] = id }
        if known.contains(where: { $0.version == nil }), !arrivals.isEmpty {
            let met = matches.compactMap { $0.map { known[$0] } }.filter { $0.version == nil }.map(\.id)
            try db.execute(
                """
                DELETE FROM tombstones
                WHERE feedID = \(feedID) AND prunedAt < \(now - Self.tombstoneLife) AND id NOT IN \(set: met)
                """)
        }
        return Outcome(ids: ids.compactMap { $0 }, newCount: new.count)
    }

    /// Adds arrivals that an account's server has told apart already, unless they are stored.
    mutating func add(synced arrivals: [Arrival], to feedID: Int64) throws -> Int {
        var seen = Set(
            try db.fetchAll(
                Int64.self, "SELECT remoteID FROM articles WHERE remoteID IN \(set: arrivals.compactMap(\.remoteID))"))
        let new = arrivals.filter { seen.insert($0.remoteID ?? 0).inserted }
        // A link that a feed gives to many articles shows among any hundred of them.
        let links = try db.fetchAll(
            Int64.self, "SELECT linkMark FROM articles WHERE feedID = \(feedID) ORDER BY rank DESC LIMIT 100")
        return try add(new, to: feedID, links: links, asRead: false).count
    }

    private func known(in feedID: Int64, withLinks links: [Int64]?) throws -> [Known] {
        let articles: SQL = links.map { "story IN \(set: $0) AND +feedID = \(feedID)" } ?? "feedID = \(feedID)"
        let tombstones: SQL = links.map { "feedID = \(feedID) AND linkMark IN \(set: $0)" } ?? "feedID = \(feedID)"
        return try db.fetchAll(
            """
            SELECT id, version, guidMark, linkMark, titleMark, dateMark, bodyMark FROM articles WHERE \(articles)
            UNION ALL
            SELECT id, NULL, guidMark, linkMark, titleMark, dateMark, bodyMark FROM tombstones WHERE \(tombstones)
            """
        ) { row in
            let identity = Identity(
                guid: row.int64(2), link: row.int64(3), title: row.int64(4), date: row.int64(5), body: row.int64(6))
            return Known(id: row.int64(0), version: row.isNull(1) ? nil : row.int64(1), identity: identity)
        }
    }

    // MARK: Adding

    private mutating func add(_ arrivals: [Arrival], to feedID: Int64, links: [Int64], asRead: Bool) throws -> [Int64] {
        guard !arrivals.isEmpty else { return [] }
        let stories = try stories(of: arrivals, in: feedID, besides: links)
        let readStories = Set(
            try db.fetchAll(
                "SELECT story FROM articles WHERE story IN \(set: stories) AND readAt IS NOT NULL AND mutedBy IS NULL"
            ) { $0.int64(0) })
        let feed = muteList.isEmpty ? nil : try Subscription.fetch(id: feedID, db)
        // In a feed's first fetch, an article whose date is far off is put beside the newest of the others.
        let believable = links.isEmpty ? arrivals.compactMap(\.published).filter { $0 <= now }.max() : nil
        var ids: [Int64] = []
        var unread = 0
        // Feeds list the newest first, so going backwards gives equal dates their right order.
        for arrival in arrivals.reversed() {
            let story = stories.contains(arrival.identity.link) ? arrival.identity.link : nil
            let rule = muteList.rule(matching: arrival, from: feed)
            let isRead = asRead || rule != nil || story.map(readStories.contains) == true
            let isFarOff = isFarOff(arrival)
            let rank = try ranks.next(at: isFarOff ? believable ?? now : min(arrival.published ?? now, now), in: db)
            let insert = try db.prepare(
                """
                INSERT OR FAIL INTO articles (\(Self.contentColumns), rank, feedID, readAt, mutedBy, arrivedAt, remoteID, story, published)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)
            bindContent(of: arrival, to: insert)
            insert.bind(rank, at: 13)
            insert.bind(feedID, at: 14)
            insert.bind(isRead ? now : nil, at: 15)
            insert.bind(rule, at: 16)
            insert.bind(now, at: 17)
            insert.bind(arrival.remoteID, at: 18)
            insert.bind(story, at: 19)
            insert.bind(isFarOff ? nil : arrival.published, at: 20)
            try insert.execute()
            ids.append(db.lastInsertedRowID)
            try db.execute(
                """
                INSERT INTO bodies (articleID, isComplete, base, html)
                VALUES (\(db.lastInsertedRowID), \(arrival.isComplete), \(arrival.base), \(arrival.html))
                """)
            try SearchIndexer.enqueue(rank: rank, in: db)
            if !isRead { unread += 1 }
        }
        try db.execute("UPDATE feeds SET unread = unread + \(unread) WHERE id = \(feedID)")
        return ids.reversed()
    }

    /// The arrivals' links that name one story each. A link that a feed gives to several articles names none.
    private func stories(of arrivals: [Arrival], in feedID: Int64, besides links: [Int64]) throws -> Set<Int64> {
        let arriving = arrivals.map(\.identity.link).filter { $0 != 0 }
        var seen = Set(links)
        let shared = Set(arriving.filter { !seen.insert($0).inserted })
        if !shared.isEmpty {
            try db.execute("UPDATE articles SET story = NULL WHERE story IN \(set: shared) AND feedID = \(feedID)")
        }
        return Set(arriving).subtracting(shared)
    }

    private func isFarOff(_ arrival: Arrival) -> Bool { arrival.published.map { $0 > now + 86400 } == true }

    // MARK: Updating

    private func update(_ id: Int64, to arrival: Arrival) throws {
        let update = try db.prepare(
            """
            UPDATE articles SET (\(Self.contentColumns)) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?),
                story = iif(story IS NULL, NULL, nullif(?2, 0)), published = coalesce(published, ?)
            WHERE id = ? RETURNING rank
            """)
        bindContent(of: arrival, to: update)
        update.bind(isFarOff(arrival) ? nil : arrival.published, at: 13)
        update.bind(id, at: 14)
        var rank: Int64 = 0
        try update.forEachRow { rank = $0.int64(0) }
        let isNewText =
            try db.execute(
                """
                UPDATE bodies SET isComplete = \(arrival.isComplete), base = \(arrival.base), html = \(arrival.html)
                WHERE articleID = \(id) AND html != \(arrival.html)
                """) > 0
        if isNewText { try DownloadPlan.noteEdit(of: id, in: db) }
        try SearchIndexer.enqueue(rank: rank, in: db)
    }

    private static let contentColumns = """
        guidMark, linkMark, titleMark, dateMark, bodyMark, version, title, url, source, author, summary, image, categories
        """

    private func bindContent(of arrival: Arrival, to statement: Statement) {
        let marks = arrival.identity
        for (index, mark) in [marks.guid, marks.link, marks.title, marks.date, marks.body, arrival.version].enumerated()
        {
            statement.bind(mark, at: index)
        }
        let texts = [
            arrival.title, arrival.url, arrival.source, arrival.author, arrival.summary, arrival.image,
            arrival.categories,
        ]
        for (index, text) in texts.enumerated() { statement.bind(text, at: 6 + index) }
    }
}
