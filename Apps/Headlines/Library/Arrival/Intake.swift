import HeadlinesMarkup
import TandemDatabase
import TandemEssentials

/// Stores arrivals within one transaction. It never changes what the user owns of an article that is already there.
struct Intake {
    struct Outcome {
        /// The ID of each arrival's article, in order. Copies and pruned articles have none.
        var ids: [Int64] = []
        /// Those of them that are new.
        var newIDs: [Int64] = []

        var newCount: Int { newIDs.count }
    }

    private struct Known {
        enum State: Equatable {
            case stored(version: Int64)
            case pruned
            /// It was read, and then lost to damage.
            case lost
        }

        /// The ID of the article, or of its tombstone.
        let id: Int64
        let state: State
        let identity: Identity
    }

    private let db: Connection
    private let time: LibraryTime
    private let muteList: MuteList
    private var ranks = Rank.Allocator()

    init(_ db: Connection, now: Date) throws {
        self.db = db
        time = try LibraryTime.at(now, in: db)
        muteList = try MuteList(db)
    }

    /// Adds the arrivals that are new to the feed, and updates those that were edited.
    ///
    /// `byLinkAlone` says that the source's links never repeat, which spares reading all that it has ever sent.
    mutating func merge(_ fetched: [Arrival], into feedID: Int64, asRead: Bool = false, byLinkAlone: Bool = false)
        throws -> Outcome
    {
        let arrivals = zip(fetched, IdentityMatcher.findCopies(in: fetched.map(\.identity))).filter { !$1 }.map(\.0)
        let known = try known(in: feedID, for: arrivals, byLinkAlone: byLinkAlone)
        let matches = try IdentityMatcher.match(arrivals.map(\.identity), with: known.map(\.identity)) {
            try likeness(of: arrivals[$0], to: known[$1])
        }
        var ids = [Int64?](repeating: nil, count: arrivals.count)
        var new: [(index: Int, isRead: Bool)] = []
        var neededTombstones: [Int64] = []
        for (index, arrival) in arrivals.enumerated() {
            guard let match = matches[index].map({ known[$0] }) else {
                new.append((index, asRead))
                continue
            }
            switch match.state {
            case .stored(let version):
                ids[index] = match.id
                guard version != arrival.version else { continue }
                try edit(match.id, to: arrival)
            case .pruned:
                neededTombstones.append(match.id)
                if match.identity != arrival.identity { try Tombstone.update(match.id, to: arrival.identity, in: db) }
            case .lost:
                new.append((index, true))
            }
        }
        let links = known.filter { $0.state != .lost }.map(\.identity.link)
        let added = try add(new.map { (arrivals[$0.index], $0.isRead) }, to: feedID, links: links)
        for (arrival, id) in zip(new, added) { ids[arrival.index] = id }
        if known.contains(where: { $0.state == .pruned || $0.state == .lost }), !arrivals.isEmpty {
            try Tombstone.removeExpired(of: feedID, besides: neededTombstones, now: time.believed, in: db)
        }
        return Outcome(ids: ids.compactMap { $0 }, newIDs: added)
    }

    /// Stores a publisher's edit.
    func edit(_ id: Int64, to arrival: Arrival) throws {
        try ArticleEdit(id: id, arrival: arrival, published: believableDate(of: arrival)).store(in: db)
    }

    /// Adds arrivals that an account's server has told apart already.
    mutating func add(synced new: [Arrival], to feedID: Int64) throws {
        // A link that a feed gives to many articles shows among any hundred of them.
        let links = try db.fetchAll(
            Int64.self, "SELECT linkMark FROM articles WHERE feedID = \(feedID) ORDER BY rank DESC LIMIT 100")
        _ = try add(new.map { ($0, false) }, to: feedID, links: links)
    }

    private func known(in feedID: Int64, for arrivals: [Arrival], byLinkAlone: Bool) throws -> [Known] {
        let links = byLinkAlone ? arrivals.map(\.identity.link) : nil
        let titles = Set(arrivals.map(\.identity.title))
        let articles: SQL = links.map { "story IN \(set: $0) AND +feedID = \(feedID)" } ?? "feedID = \(feedID)"
        let tombstones: SQL = links.map { "feedID = \(feedID) AND linkMark IN \(set: $0)" } ?? "feedID = \(feedID)"
        return try db.fetchAll(
            """
            SELECT id, version, guidMark, linkMark, titleMark, dateMark, bodyMark, NULL,
                iif(title LIKE '%&%;%', title, NULL)
            FROM articles WHERE \(articles)
            UNION ALL
            SELECT id, NULL, guidMark, linkMark, titleMark, dateMark, bodyMark, prunedAt, NULL
            FROM tombstones WHERE \(tombstones)
            """
        ) { row in
            var identity = Identity(
                guid: row.int64(2), link: row.int64(3), title: row.int64(4), date: row.int64(5), body: row.int64(6))
            // A title of format 1 still has its rarer entities as they were written.
            if let written = row.optionalString(8), !titles.contains(identity.title) {
                let read = Fingerprint.of(HTMLText.line(written, decodingReferences: true))
                if titles.contains(read) { identity.title = read }
            }
            let tombstone: Known.State = row.date(7) == Tombstone.notPruned ? .lost : .pruned
            let state = row.isNull(1) ? tombstone : .stored(version: row.int64(1))
            return Known(id: row.int64(0), state: state, identity: identity)
        }
    }

    private func likeness(of arrival: Arrival, to known: Known) throws -> Likeness {
        guard case .stored = known.state, let stored = try FullArticle.fetch(id: known.id, db) else { return .unsure }
        return Likeness(arrival.document, stored.feedDocument)
    }

    // MARK: Adding

    private mutating func add(_ new: [(arrival: Arrival, isRead: Bool)], to feedID: Int64, links: [Int64]) throws
        -> [Int64]
    {
        guard !new.isEmpty else { return [] }
        let arrivals = new.map(\.arrival)
        let stories = try stories(of: arrivals, in: feedID, besides: links)
        let readStories = Set(
            try db.fetchAll(
                Int64.self,
                """
                SELECT story FROM articles
                WHERE story IN \(set: stories) AND readAt IS NOT NULL AND mutedBy IS NULL AND id NOT IN searchFinds
                """))
        let feed = muteList.isEmpty ? nil : try Subscription.fetch(id: feedID, db)
        let present = try present()
        // In a feed's first fetch, an article whose date is far off is put beside the newest of the others.
        let newest = links.isEmpty ? arrivals.compactMap(\.published).filter { $0 <= present }.max() : nil
        var ids: [Int64] = []
        var unread = 0
        // Feeds list the newest first, so going backwards gives equal dates their right order.
        for (arrival, arrivesRead) in new.reversed() {
            let story = stories.contains(arrival.identity.link) ? arrival.identity.link : nil
            let rule = muteList.rule(
                matching: MuteList.Subject(
                    title: arrival.title, summary: arrival.summary, author: arrival.author,
                    source: arrival.source ?? feed?.title, url: arrival.url))
            let isRead = arrivesRead || rule != nil || story.map(readStories.contains) == true
            let published = believableDate(of: arrival)
            let place =
                switch (published, arrival.published) {
                case (let date?, _): time.isBehind ? date : min(date, present)
                case (nil, .some): newest ?? present
                case (nil, nil): present
                }
            let rank = try ranks.next(at: place, in: db)
            let identity = arrival.identity
            try db.execute(
                """
                INSERT OR FAIL INTO articles (
                    rank, feedID, readAt, mutedBy, arrivedAt, remoteID, story, published, version,
                    guidMark, linkMark, titleMark, dateMark, bodyMark,
                    title, url, source, author, summary, image, categories
                ) VALUES (
                    \(rank), \(feedID), \(isRead ? time.stamp : nil), \(rule), \(time.stamp), \(arrival.remoteID),
                    \(story), \(published), \(arrival.version),
                    \(identity.guid), \(identity.link), \(identity.title), \(identity.date), \(identity.body),
                    \(arrival.title), \(arrival.url), \(arrival.source), \(arrival.author), \(arrival.summary),
                    \(arrival.image), \(arrival.categories)
                )
                """)
            let id = db.lastInsertedRowID
            ids.append(id)
            try db.execute(
                """
                INSERT INTO bodies (articleID, isComplete, base, html)
                VALUES (\(id), \(arrival.isComplete), \(arrival.base), \(arrival.html))
                """)
            try Attachments.store(arrival.attachments, of: id, in: db)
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

    /// Where an article with no date is placed. A clock that is behind would put it below the others.
    private func present() throws -> Date {
        guard time.isBehind else { return time.clock }
        return try db.fetchOne(Int64.self, "SELECT max(rank) FROM articles").map(Rank.date) ?? time.believed
    }

    /// The article's date, unless it is far in the future. A clock that is behind cannot tell how far off it is.
    private func believableDate(of arrival: Arrival) -> Date? {
        let latest = time.isBehind ? time.believed + 365 * 86400 : time.clock + 86400
        return arrival.published.flatMap { $0 <= latest ? $0 : nil }
    }
}
