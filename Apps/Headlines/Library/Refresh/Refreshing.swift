import Foundation
import TandemDatabase

extension Library {
    /// Fetches feeds, and syncs the account if there is one. Follow it with ``tidyUp(progress:)``.
    ///
    /// It joins a refresh under way that covers the same, and goes on even if its caller is cancelled.
    package func refresh(
        _ mode: RefreshMode, scope: ArticleQuery.Scope = .everything, progress: @escaping ProgressHandler = { _, _ in }
    ) async throws -> RefreshReport {
        try requireConnection(to: "refresh")
        return try await refreshes.run(mode, scope: scope) { [self] in
            if mode != .scheduled { await outbox.retryNow() }
            async let accountProblem = syncIfDue(force: mode == .forced, scope: scope)
            var report = try await RefreshPass(library: self, mode: mode, scope: scope, progress: progress).run()
            if let failure = try await accountProblem {
                report.failures.append(.init(feed: "Your account", message: failure.message))
                if failure.reason == .offline { report.unreachableCount += 1 }
            }
            return report
        }
    }

    /// The work that follows a refresh, and that no reader should wait for: pruning, counting, indexing and, if the
    /// user has asked for it, downloading.
    @discardableResult
    package func tidyUp(progress: @escaping ProgressHandler = { _, _ in }) async throws -> DownloadReport? {
        try await database.write { [now = now()] in try Retention.prune(now: now, $0) }
        if try await !database.read(Counts.areRight) { try await database.write(Counts.recount) }
        try await indexer.catchUp()
        return try await preferences().downloadsAfterRefresh && !isOffline
            ? try await download(progress: progress) : nil
    }
}

/// Runs one refresh at a time, which keeps to the limit per host however many screens ask.
actor RefreshQueue {
    private struct Run {
        let mode: RefreshMode
        let scope: ArticleQuery.Scope
        let task: Task<RefreshReport, any Error>
    }

    private var runs: [Run] = []

    func run(
        _ mode: RefreshMode, scope: ArticleQuery.Scope, _ work: @escaping @Sendable () async throws -> RefreshReport
    ) async throws -> RefreshReport {
        // One feed that the user asks for waits for no slow one elsewhere.
        if mode == .forced, case .feed = scope { return try await work() }
        // A feed added since a run began is not in it, so only a run that is still waiting can stand in for a due one.
        let joinable = mode == .forced ? runs[...] : runs.dropFirst()
        if let run = joinable.first(where: { $0.mode >= mode && [scope, .everything].contains($0.scope) }) {
            return try await run.task.value
        }
        let task = Task { [previous = runs.last?.task] in
            _ = await previous?.result
            defer { runs.removeFirst() }
            return try await work()
        }
        runs.append(Run(mode: mode, scope: scope, task: task))
        return try await task.value
    }

    func waitUntilIdle() async {
        while let run = runs.last { _ = await run.task.result }
    }
}

/// How some feeds stand, taken together.
package struct FeedStatus: Decodable, Equatable, Sendable {
    package let feedCount: Int
    /// When one of them last answered.
    package let updatedAt: Date?
    /// Whether most of them could not be reached, which points to the device's own connection.
    package let isUnreachable: Bool

    package static func fetch(_ scope: ArticleQuery.Scope, _ db: Connection) throws -> FeedStatus? {
        try db.fetchOne(
            FeedStatus.self,
            """
            SELECT count(*) AS feedCount, max(updatedAt) AS updatedAt, total(isUnreachable) * 2 > count(*) AS isUnreachable
            FROM feeds WHERE isSubscribed AND \(scope.feedCondition)
            """)
    }
}
