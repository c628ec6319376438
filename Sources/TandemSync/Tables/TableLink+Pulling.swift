import TandemDatabase
import TandemEssentials

extension TableLink {
    /// Up to this many rows, a pull that the user asks for reads the whole list, and so shows deletions.
    private static var smallTable: Int { 1000 }
    /// Up to this many missing rows are asked for one by one.
    private static var mostRowsToConfirm: Int { 50 }

    private var wholeList: String { "synced " + rows.name }
    private var listOfChanges: String { "synced changes " + rows.name }

    func pull(_ request: PullRequest) async throws {
        guard server.list != nil else { return }
        let state = try await database.read { try PullState.of(rows.name, in: $0) }
        let now = outbox.now()
        if request.urgency == .ifStale, !request.freshness.isStale(fetchedAt: state.pulledAt, now: now) { return }
        var needsWholePass = request.wholePassFreshness.isStale(fetchedAt: state.passedAt, now: now)
        switch request.urgency {
        case .ifStale: break
        case .now: if try await isSmall() { needsWholePass = true }
        case .wholePass: needsWholePass = true
        }
        if let since = state.since, !needsWholePass {
            _ = try await walk(listOfChanges, since: since, mayResume: false)
        } else {
            try await passOverWholeList(mayResume: request.urgency == .ifStale)
        }
        try await updateState { $0.pulledAt = outbox.now() }
    }

    /// A row can slip between two pages, so one that a pass lacks is removed only when the server confirms it.
    private func passOverWholeList(mayResume: Bool) async throws {
        var missing = try await walk(wholeList, since: nil, mayResume: mayResume)
        var canAsk: Bool { server.read != nil && missing.count <= Self.mostRowsToConfirm }
        if !missing.isEmpty, !canAsk {
            missing.formIntersection(try await walk(wholeList, since: nil, mayResume: false))
        }
        if canAsk {
            for id in missing.sorted() {
                try await outbox.whileNotSending { try await perform(fetchWhole(id, children: [])) }
            }
        } else {
            let removals = missing.map(removal)
            try await outbox.whileNotSending { try await perform(removals) }
        }
        try await updateState { $0.passedAt = outbox.now() }
    }

    /// Stores every page. If it is the whole list and its end is reached, returns the server IDs of the rows it lacks.
    private func walk(_ list: String, since: Date?, mayResume: Bool) async throws -> Set<String> {
        guard let pager = pager(for: list, since: since) else { return [] }
        let isUnderWay = try await database.read { try pager.pass(in: $0).hasMore }
        if !(mayResume && isUnderWay) {
            try await pager.refresh(force: true)
            try await updateState { $0.nextMark = $0.newestChange }
        }
        while try await pager.loadMore() {}
        return try await database.write { db in
            var missing: [String] = []
            if try pager.progress(in: db).end == .complete {
                // One row with a date in the future must not hide every change until then.
                try PullState.update(rows.name, in: db) { $0.mark = $0.nextMark.map { min($0, outbox.now()) } }
                if since == nil { missing = try serverIDs(notMetIn: list, db: db) }
            }
            try db.execute("DELETE FROM tandemListItems WHERE list = \(list)")
            try db.execute("DELETE FROM tandemListSeen WHERE list = \(list)")
            return Set(missing)
        }
    }

    private func pager(for list: String, since: Date?) -> Pager? {
        guard let pages = pages(since: since) else { return nil }
        var source = pages
        source.fetch = { cursor in
            let page = try await pages.fetch(cursor)
            try await findCreations(among: page.items)
            return page
        }
        var pageStore = PageStore<ServerRow<Record>, String> { serverRows, db in
            try store(serverRows, in: db)
            let dates = serverRows.compactMap(\.changedAt)
            try PullState.update(rows.name, in: db) {
                $0.newestChange = (dates + [$0.newestChange].compactMap(\.self)).max()
            }
            return serverRows.map(\.id)
        }
        pageStore.turn = outbox.turn
        return Pager(list, in: database, policy: .accumulate, now: outbox.now, source: source, store: pageStore)
    }

    private func serverIDs(notMetIn list: String, db: Connection) throws -> [String] {
        try db.fetchAll(
            String.self,
            """
            SELECT serverID FROM \(name: rows.name) WHERE serverID IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM tandemListSeen WHERE list = \(list) AND item = +serverID)
            """)
    }

    private func isSmall() async throws -> Bool {
        let beyond: SQL = "SELECT 1 FROM \(name: rows.name) LIMIT 1 OFFSET \(Self.smallTable)"
        return try await database.read { try $0.fetchOne(Int.self, beyond) == nil }
    }

    private func perform(_ steps: [StoreStep]) async throws {
        try await database.write { db in try steps.forEach { try $0(db) } }
    }

    private func updateState(_ change: @escaping @Sendable (inout PullState) -> Void) async throws {
        try await database.write { try PullState.update(rows.name, in: $0, change) }
    }
}
