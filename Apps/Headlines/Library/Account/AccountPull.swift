import HeadlinesSyncService
import TandemDatabase
import TandemEssentials
import TandemSync

/// Copies the server's feeds, articles and marks, over any service.
///
/// Absence proves nothing: a feed or an ID that a list leaves out is asked after before anything is made of it. Each
/// step commits by itself, so an interrupted pull resumes. A step that may change what the user can edit takes the
/// outbox's turn, from its request to its write.
struct AccountPull {
    /// How many of the newest articles count as recent, in a first sync.
    private static let recentCount = 200
    /// How many of the newest articles, and how many others in rotation, are read again each time.
    private static let rereadCount = 50

    let server: Server
    let service: any SyncService
    let account: Account.Identity
    let progress: ProgressHandler

    private var database: Database { server.database }
    private var pageSize: Int { type(of: service).pageSize }

    /// Returns how many articles are new.
    func run() async throws -> Int {
        try await server.edits.outbox.whileNotSending { try await pullFeeds() }
        let listing = try await service.listing()
        var newCount = try await rereadDoubtfulItems(listing)
        let cursor = try await database.read { try $0.fetchOne(Int64.self, "SELECT lastItemID FROM account") } ?? 0
        // At first the history is long, and what the user wants most is at its end.
        if cursor == 0 { newCount += try await pullListedItems(listing) }
        newCount += try await pullHistory(after: cursor)
        if cursor != 0 { newCount += try await pullListedItems(listing) }
        return newCount
    }

    // MARK: Feeds

    private func pullFeeds() async throws {
        let listed = try await service.feeds()
        let absent = try await write { db in
            let merge = FeedMerge(db: db, edits: server.edits)
            try merge.store(listed)
            return try merge.absentFeeds(besides: listed)
        }
        guard !absent.isEmpty else { return }
        let surviving = Set(try await service.items(withIDs: absent.flatMap(\.sampleItemIDs)).map(\.feedID))
        var gone = absent
        gone.removeAll { $0.remoteID.map(surviving.contains) == true }
        if gone.contains(where: \.isSubscribed) {
            let listedAgain = Set(try await service.feeds().map(\.id))
            gone.removeAll { $0.remoteID.map(listedAgain.contains) == true }
        }
        try await write { [gone] db in
            try FeedMerge(db: db, edits: server.edits).retire(gone, among: absent, now: server.now())
        }
    }

    // MARK: Marks

    /// Asks for the articles whose marks the lists do not bear out. It also asks for a few others, since no API says
    /// which articles have been edited, and FreshRSS leaves whole feeds out of its lists.
    private func rereadDoubtfulItems(_ listing: Listing) async throws -> Int {
        let ids = try await write { db in
            let doubtful = try MarkMerge(db: db, edits: server.edits, now: server.now()).doubtfulIDs(given: listing)
            return try doubtful.union(ItemMerge.nextIDsToReread(count: Self.rereadCount, in: db)).sorted(by: >)
        }
        var newCount = 0
        for (index, page) in ids.pages(of: pageSize).enumerated() {
            newCount += try await server.edits.outbox.whileNotSending {
                let deliveries = try await service.items(withIDs: page).map(Delivery.init)
                return try await write { db in
                    let merge = ItemMerge(db: db, edits: server.edits, now: server.now())
                    try merge.releaseReusedIDs(of: deliveries)
                    try MarkMerge(db: db, edits: server.edits, now: server.now())
                        .apply(deliveries.map(\.item), askedFor: page)
                    return try merge.store(deliveries)
                }
            }
            if ids.count > 2 * Self.rereadCount { await progress(index * pageSize + page.count, ids.count) }
        }
        return newCount
    }

    // MARK: New items

    private func pullListedItems(_ listing: Listing) async throws -> Int {
        let missing = try await database.read { try ItemMerge.missingIDs(in: listing, $0) }
        let recent = listing.all.sorted().suffix(Self.recentCount)
        let urgent = listing.unread.union(listing.starred).union(recent)
        let ids = missing.intersection(urgent).sorted(by: >) + missing.subtracting(urgent).sorted(by: >)
        var newCount = 0
        for (index, page) in ids.pages(of: pageSize).enumerated() {
            await progress(index * pageSize, ids.count)
            newCount += try await store(service.items(withIDs: page))
        }
        return newCount
    }

    private func pullHistory(after cursor: Int64) async throws -> Int {
        var newCount = 0
        var items = try await service.items(after: cursor)
        while let last = items.last?.id {
            newCount += try await store(items, cursor: last)
            await progress(newCount, 0)
            items = try await service.items(after: last)
        }
        return newCount
    }

    /// An item that repeats a stored article takes that article over, unless the server has both.
    private func store(_ items: [RemoteItem], cursor: Int64? = nil) async throws -> Int {
        let deliveries = items.map(Delivery.init)
        let twins = try await database.read(deliveries.idsOfTwins)
        let purged = Set(twins).subtracting(try await service.items(withIDs: twins).map(\.id))
        return try await write { db in
            try MarkMerge.notePurged(purged, in: db)
            let newCount = try ItemMerge(db: db, edits: server.edits, now: server.now()).store(deliveries)
            if let cursor { try db.execute("UPDATE account SET lastItemID = \(cursor)") }
            return newCount
        }
    }

    private func write<Value: Sendable>(_ body: @escaping @Sendable (Connection) throws -> Value) async throws -> Value
    {
        try Task.checkCancellation()
        return try await database.write { db in
            try account.requireSignedIn(db)
            return try body(db)
        }
    }
}
