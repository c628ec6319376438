import Foundation
import TandemDatabase
import TandemHTTP

/// Which feeds a refresh fetches. None asks a host that has sent `Retry-After`, or a feed that is gone.
package enum RefreshMode: Comparable, Sendable {
    /// Those whose time has come: for a timer.
    case scheduled
    /// Those, and any that could not be reached last time: for when the connection may be back.
    case due
    /// All of them, still conditionally: for when the user asks.
    case forced
}

/// How a refresh went.
package struct RefreshReport: Sendable {
    package struct Problem: Sendable {
        package let feed: String
        package let message: String
    }

    package var updatedCount = 0
    package var newCount = 0
    package var failures: [Problem] = []
    /// The feeds left alone because their host has asked for a pause.
    package var postponed: [Problem] = []
    var unreachableCount = 0

    /// Whether every attempt failed for want of a connection.
    package var isOffline: Bool { updatedCount == 0 && unreachableCount > 0 && unreachableCount == failures.count }
}

/// Reports how many of how many things are done.
package typealias ProgressHandler = @Sendable (_ done: Int, _ total: Int) -> Void

/// One refresh, as a pipeline: feeds are fetched and parsed side by side, while whatever is ready is stored in one
/// transaction. So the first feeds show while the rest load, and a slow one holds up no other.
struct RefreshPass {
    private enum Event: Sendable {
        case fetched(DueFeed, FeedFetch)
        case stored(feeds: Int, newArticles: Int)
    }

    /// Fetching pauses while this much waits to be stored, which bounds memory for any number of feeds.
    private static let backlogLimit = 4 << 20

    let library: Library
    let mode: RefreshMode
    let scope: ArticleQuery.Scope
    let progress: ProgressHandler

    func run() async throws -> RefreshReport {
        let now = library.now()
        let (due, pauses) = try await library.database.read { [self] in
            (try dueFeeds(at: now, $0), try PoliteTransport.pauses(at: now, $0))
        }
        var report = RefreshReport()
        report.postponed = due.compactMap { feed in
            pauses[feed.url.server].map { Self.problem(feed, pausedUntil: $0, now: now) }
        }
        let feeds = due.filter { pauses[$0.url.server] == nil }
        var queue = HostQueue(feeds, perHost: 6, total: 24) { $0.url.server }
        var backlog: [(DueFeed, FeedFetch)] = []
        var (backlogBytes, isStoring, done) = (0, false, 0)
        progress(0, feeds.count)
        try await withThrowingTaskGroup(of: Event.self) { group in
            while true {
                if !isStoring, !backlog.isEmpty {
                    group.addTask { [backlog] in try await store(backlog) }
                    (backlog, backlogBytes, isStoring) = ([], 0, true)
                }
                while backlogBytes < Self.backlogLimit, let feed = queue.next() {
                    group.addTask { .fetched(feed, await FeedFetch.perform(feed, with: library)) }
                }
                guard let event = try await group.next() else { return }
                // A cancelled fetch says nothing of the feed's health.
                try Task.checkCancellation()
                switch event {
                case .fetched(let feed, let fetch):
                    queue.finish(on: feed.url.server)
                    backlog.append((feed, fetch))
                    backlogBytes += fetch.byteCount
                    guard case .failure(let failure) = fetch else {
                        report.updatedCount += 1
                        continue
                    }
                    report.failures.append(.init(feed: feed.title, message: failure.message))
                    if failure.isUnreachable { report.unreachableCount += 1 }
                    if let until = failure.retryAt, until > library.now() {
                        let dropped = queue.drop(failure.host)
                        report.postponed += dropped.map { Self.problem($0, pausedUntil: until, now: now) }
                        done += dropped.count
                    }
                case .stored(let count, let newArticles):
                    isStoring = false
                    done += count
                    report.newCount += newArticles
                    progress(done, feeds.count)
                }
            }
        }
        return report
    }

    private func store(_ fetches: [(DueFeed, FeedFetch)]) async throws -> Event {
        let now = library.now()
        return try await library.database.write { db in
            var intake = try Intake(db, now: now)
            var newCount = 0
            for (feed, fetch) in fetches {
                newCount += try fetch.store(feedID: feed.id, intake: &intake, now: now, in: db)
            }
            return .stored(feeds: fetches.count, newArticles: newCount)
        }
    }

    private func dueFeeds(at now: Date, _ db: Connection) throws -> [DueFeed] {
        try db.fetchAll(
            """
            SELECT id, url, coalesce(customTitle, title, url), user, etag, lastModified, fingerprint FROM feeds
            WHERE isSubscribed AND remoteID IS NULL AND NOT isGone AND \(scope.feedCondition)
                AND (\(mode == .forced) OR NOT \(Schedule.isPending("dueAt", at: now)) OR (\(mode == .due) AND isUnreachable))
            ORDER BY failures, id
            """
        ) { row in
            URL(string: row.string(1)).map { url in
                DueFeed(
                    id: row.int64(0), url: url, title: row.string(2), user: row.optionalString(3),
                    validators: Validators(etag: row.optionalString(4), lastModified: row.optionalString(5)),
                    fingerprint: row.isNull(6) ? nil : row.int64(6))
            }
        }.compactMap { $0 }
    }

    private static func problem(_ feed: DueFeed, pausedUntil until: Date, now: Date) -> RefreshReport.Problem {
        let minutes = Int((until.timeIntervalSince(now) / 60).rounded(.up))
        return .init(
            feed: feed.title, message: "\(feed.url.server) has asked not to be called for another \(minutes) min.")
    }
}

extension ArticleQuery.Scope {
    /// What holds of the rows of `feeds` that are in scope.
    var feedCondition: SQL {
        switch self {
        case .everything: "1"
        case .feed(let id): "id = \(id)"
        case .folder(let name): "folder = \(name)"
        }
    }
}
