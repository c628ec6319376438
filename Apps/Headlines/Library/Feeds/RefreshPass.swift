import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// One refresh, as a pipeline: feeds are fetched and parsed side by side, while whatever is ready is stored in one
/// transaction. So the first feeds show while the rest load, and a slow one holds up no other.
struct RefreshPass {
    private enum Event: Sendable {
        case fetched(DueFeed, FeedFetch)
        case stored(feedCount: Int, newCount: Int)
    }

    /// Fetching pauses while this much waits to be stored, which bounds memory for any number of feeds.
    private static let backlogLimit = 4 << 20

    private let source: OwnFeeds
    private let total: Int
    private var queue: HostQueue<DueFeed>
    private var backlog: [(feed: DueFeed, fetch: FeedFetch)] = []
    private var backlogBytes = 0
    private var isStoring = false
    private var doneCount = 0
    private var silence = Silence()
    private var silentFeeds: [NamedFailure] = []
    private var report = RefreshReport()

    /// `pauses` says until when each host is to be left alone.
    init(of source: OwnFeeds, feeds: [DueFeed], pauses: [String: Date]) {
        self.source = source
        let allowed = feeds.filter { pauses[$0.url.server] == nil }
        total = allowed.count
        queue = HostQueue(allowed, perHost: 6, total: 24) { $0.url.server }
        for feed in feeds {
            if let end = pauses[feed.url.server] { postpone(feed, until: end) }
        }
    }

    mutating func run(progress: ProgressHandler) async throws -> RefreshReport {
        await progress(0, total)
        try await withThrowingTaskGroup(of: Event.self) { group in
            startWork(in: &group)
            while let event = try await group.next() {
                // A cancelled fetch says nothing of the feed's health.
                try Task.checkCancellation()
                switch event {
                case .fetched(let feed, let fetch):
                    note(fetch, of: feed)
                case .stored(let feedCount, let newCount):
                    isStoring = false
                    doneCount += feedCount
                    report.newCount += newCount
                    await progress(doneCount, total)
                }
                startWork(in: &group)
            }
        }
        try await judgeSilence()
        return report
    }

    private mutating func startWork(in group: inout ThrowingTaskGroup<Event, any Error>) {
        if !isStoring, !backlog.isEmpty {
            group.addTask { [source, backlog] in try await Self.store(backlog, for: source) }
            backlog = []
            backlogBytes = 0
            isStoring = true
        }
        while backlogBytes < Self.backlogLimit, let feed = queue.next() {
            group.addTask { [source] in .fetched(feed, await source.fetcher.fetch(feed)) }
        }
    }

    private mutating func note(_ fetch: FeedFetch, of feed: DueFeed) {
        queue.finish(on: feed.url.server)
        switch fetch {
        case .success:
            report.updatedCount += 1
        case .failure(let problem, _) where problem.isSilence:
            silence.entries.append(Silence.Entry(subject: .feed(feed.id), host: feed.url.server, problem: problem))
            silentFeeds.append(NamedFailure(name: feed.title, failure: problem.failureOfFeed))
            doneCount += 1
            return
        case .failure(let problem, let host):
            report.failures.append(NamedFailure(name: feed.title, failure: problem.failureOfFeed))
            guard let end = problem.retryAt, end > source.now() else { break }
            for waiting in queue.drop(host) {
                postpone(waiting, until: end)
                doneCount += 1
            }
        }
        silence.answeringHosts.insert(feed.url.server)
        backlog.append((feed, fetch))
        backlogBytes += fetch.byteCount
    }

    private mutating func postpone(_ feed: DueFeed, until end: Date) {
        let minutes = Int((end.timeIntervalSince(source.now()) / 60).rounded(.up))
        let message = "\(feed.url.server) has asked not to be called for another \(minutes) min."
        report.postponed.append(
            NamedFailure(name: feed.title, failure: SyncFailure(.rateLimited(until: end), message: message)))
    }

    private mutating func judgeSilence() async throws {
        guard !silence.entries.isEmpty || !report.failures.isEmpty else { return }
        if silence.needsWitness { try await askWitness() }
        let outage = try await source.database.write { [silence, now = source.now()] in
            try silence.record(now: now, in: $0)
        }
        guard let outage else {
            report.failures += silentFeeds
            return
        }
        let several = SyncFailure(
            .offline, message: "\(silentFeeds.count) feeds could not be reached. Check the connection.")
        report.outage = silentFeeds.count == 1 || outage.reason == .proxy ? outage.failure : several
    }

    /// Only whether it answers is of use here. It is stored when its own time comes.
    private mutating func askWitness() async throws {
        guard let witness = try await source.witness(besides: Set(silence.entries.map(\.host))) else { return }
        let fetch = await source.fetcher.fetch(witness)
        try Task.checkCancellation()
        if case .failure(let problem, _) = fetch, problem.isSilence {
            silence.isWitnessSilent = true
        } else {
            silence.answeringHosts.insert(witness.url.server)
        }
    }

    private static func store(_ fetches: [(feed: DueFeed, fetch: FeedFetch)], for source: OwnFeeds) async throws
        -> Event
    {
        let now = source.now()
        return try await source.database.write { db in
            var intake = try Intake(db, now: now)
            var newCount = 0
            for (feed, fetch) in fetches where try feed.hasSameAddress(in: db) {
                newCount += try fetch.store(feedID: feed.id, intake: &intake, now: now, in: db)
            }
            return .stored(feedCount: fetches.count, newCount: newCount)
        }
    }
}
