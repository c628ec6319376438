import TandemDatabase
import TandemEssentials

/// Keeps one list in the database in step with a paged API. It needs `Migration.tandemLists`.
///
///     let people = Pager(
///         "people", in: database, policy: .mirror, freshness: .minutes(60),
///         source: .numbered(size: 50) { Page(try await client.send(API.people(page: $0))) },
///         store: .upsert(into: "people"))
///
/// A page and its cursor commit together, so paging resumes after a restart. A reply that another has overtaken is
/// thrown away, also when the other came through a second pager or process. Nothing is fetched unless asked for.
public actor Pager {
    /// How one kind of loading stands in this pager.
    public enum Activity: Equatable, Sendable {
        /// Nothing is under way.
        case idle
        /// It is under way.
        case loading
        /// The last attempt failed, and changed nothing.
        case failed(SyncFailure)
    }

    /// How far the list has been fetched, by any pager.
    public struct Progress: Equatable, Sendable {
        /// When the first page was last stored.
        public let refreshedAt: Date?
        /// How many items have been received since then.
        public let itemCount: Int
        /// Why there is no further page, or nil if there may be one.
        public let end: ListEnd?
    }

    enum Load { case refresh, more }

    private typealias Merge = @Sendable (inout Pass, Connection) throws -> Void

    /// How refreshing stands.
    public var refreshing: Activity { activities[.refresh] ?? .idle }
    /// How loading the next page stands.
    public var loadingMore: Activity { activities[.more] ?? .idle }

    /// The list's name in `tandemListItems`.
    nonisolated let list: String
    nonisolated let database: Database
    let loads = SharedWork<Load, Bool>()
    private let freshness: Freshness
    private let now: @Sendable () -> Date
    private let fetch: @Sendable (_ pass: Pass?) async throws -> Merge
    private let turn: Turn
    private var activities: [Load: Activity] = [:]

    /// Creates a pager. It touches neither the database nor the network.
    ///
    /// - Parameters:
    ///   - list: Names the list. A different query, order or page size is a different list.
    ///   - database: Where the list lives.
    ///   - policy: What an item's absence means.
    ///   - freshness: Whether a refresh fetches at all.
    ///   - now: The time.
    ///   - source: Fetches pages.
    ///   - store: Writes their items.
    public init<Item, ID>(
        _ list: String, in database: Database, policy: Reconciliation, freshness: Freshness = .alwaysStale,
        now: @escaping @Sendable () -> Date = { Date() }, source: PageSource<Item>, store: PageStore<Item, ID>
    ) {
        self.list = list
        self.database = database
        self.freshness = freshness
        self.now = now
        let reconciler = Reconciler(policy: policy, source: source, store: store)
        turn = store.turn
        fetch = { pass in
            let page = try await source.nextPage(in: pass)
            try Task.checkCancellation()
            return { pass, db in try reconciler.merge(page, into: &pass, in: db) }
        }
    }

    /// The list's progress: observe it, or read its `current` value.
    public nonisolated var progress: LiveQuery<Progress> { database.observe { try self.progress(in: $0) } }

    /// The list's progress, as part of a larger query.
    public nonisolated func progress(in db: Connection) throws -> Progress {
        let pass = try pass(in: db)
        return Progress(refreshedAt: pass.refreshedAt, itemCount: pass.itemCount, end: pass.ending)
    }

    package nonisolated func pass(in db: Connection) throws -> Pass { try Pass.current(of: list, in: db) }

    /// Merges the first page into the list unless it is fresh, and returns whether it did. Paging then starts over.
    ///
    /// Calls that overlap share one request.
    ///
    /// - Throws: ``SyncFailure`` or `CancellationError`.
    @discardableResult
    public func refresh(force: Bool = false) async throws -> Bool {
        try await SyncFailure.classifying(now: now) {
            if !force, !isStale(try await currentPass()) { return false }
            return try await perform(.refresh) { try await self.loadFirstPage(force: force) }
        }
    }

    /// Merges the next page, if there is one, and returns whether there may be another.
    ///
    /// It waits for a refresh that is under way, and calls that overlap share one request.
    ///
    /// - Throws: ``SyncFailure`` or `CancellationError`.
    @discardableResult
    public func loadMore() async throws -> Bool {
        await loads.waitUntilIdle(.refresh)
        return try await perform(.more) { try await self.loadNextPage() }
    }

    /// Refreshes, fresh or not, and pages to the end. `report` hears of each page.
    ///
    /// - Throws: ``SyncFailure`` or `CancellationError`. The pages before the failure stay stored.
    @discardableResult
    public func loadAll(report: @Sendable (Progress) -> Void = { _ in }) async throws -> Progress {
        try await refresh(force: true)
        while true {
            let progress = try await progress.current
            report(progress)
            if progress.end != nil { return progress }
            try await loadMore()
        }
    }

    /// Repeats the refresh if that failed, or else the page that failed. With no failure it does nothing.
    public func retry() async throws {
        if case .failed = refreshing {
            try await refresh(force: true)
        } else if case .failed = loadingMore {
            try await loadMore()
        }
    }

    private func perform(_ load: Load, _ work: @escaping @Sendable () async throws -> Bool) async throws -> Bool {
        try await loads.value(for: load) { try await self.track(load, work) }
    }

    private func track(_ load: Load, _ work: @Sendable () async throws -> Bool) async throws -> Bool {
        activities[load] = .loading
        do {
            let result = try await SyncFailure.classifying(now: now, work)
            activities[load] = .idle
            if load == .refresh, loadingMore != .loading { activities[.more] = .idle }
            return result
        } catch {
            activities[load] = (error as? SyncFailure).map(Activity.failed) ?? .idle
            throw error
        }
    }

    private func loadFirstPage(force: Bool) async throws -> Bool {
        while true {
            let before = try await currentPass()
            guard force || isStale(before) else { return false }
            let didCommit = try await turn.take { try await restart(before) }
            if didCommit { return true }
        }
    }

    /// False if another pager has refreshed meanwhile. There is then no telling whose reply is newer.
    private func restart(_ before: Pass) async throws -> Bool {
        let merge = try await fetch(nil)
        return try await database.write { [now] db in
            guard try self.pass(in: db).number == before.number else { return false }
            var pass = try before.restarted(in: db)
            pass.refreshedAt = now()
            try merge(&pass, db)
            try pass.save(in: db)
            return true
        }
    }

    private func loadNextPage() async throws -> Bool {
        let before = try await currentPass()
        guard before.pageCount > 0 else {
            try await refresh()
            return try await currentPass().ending == nil
        }
        guard before.hasMore else { return false }
        return try await turn.take { try await extend(before) }
    }

    private func extend(_ before: Pass) async throws -> Bool {
        let merge = try await fetch(before)
        return try await database.write { db in
            var pass = try self.pass(in: db)
            if (pass.number, pass.pageCount) == (before.number, before.pageCount) {
                try merge(&pass, db)
                try pass.save(in: db)
            }
            return pass.ending == nil
        }
    }

    private func currentPass() async throws -> Pass { try await database.read { try self.pass(in: $0) } }

    private func isStale(_ pass: Pass) -> Bool { freshness.isStale(fetchedAt: pass.refreshedAt, now: now()) }
}
