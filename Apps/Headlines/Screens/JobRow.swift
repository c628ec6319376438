import HeadlinesLibrary
import TandemLists
import TandemScreens
import TandemSync

/// Long work that is under way or has ended. It belongs to the engine, and goes on whichever screen is open.
public struct JobRow: Codable, Equatable, Sendable {
    /// What to send to stop it, or to dismiss its result.
    public var id: String
    /// What is being done, such as "Downloading", or how it went.
    public var title: String
    /// Whether it can be stopped. Otherwise it can be dismissed.
    public var isRunning = false
    /// How many steps are done.
    public var done = 0
    /// How many there are; 0 until that is known.
    public var total = 0
    /// A line for each of the first things that failed, and one that counts the rest.
    public var failures: [String] = []
    /// The kind of the first failure.
    public var failureKind: FailureKind?
}

/// The library's jobs, as rows.
struct JobBoard {
    enum Kind: String, CaseIterable {
        case upgrade, refresh, sync, download, index
    }

    private static let shownFailureCount = 5

    let library: Library

    /// Calls `show` with each job's row, or nil if there is nothing to say of it, while the screen is shown.
    @MainActor func follow<S>(_ show: @escaping @MainActor (inout S.State, Kind, JobRow?) -> Void) -> Effect<S> {
        func follow<Request, Report>(
            _ kind: Kind, _ job: Job<Request, Report>, title: String, isAskedFor: @escaping (Request) -> Bool,
            describe: @escaping (Report) -> JobRow?
        ) -> Effect<S> {
            .whileStarted(id: "job \(kind)") { update in
                for await status in await job.statuses() {
                    let row = Self.row(kind, status, title: title, isAskedFor: isAskedFor, describe: describe)
                    update { show(&$0, kind, row) }
                }
            }
        }
        let upgrade = Effect<S>.whileStarted(id: "job upgrade") { [library] update in
            for await status in await library.keeping.upgradeJob.statuses() {
                update { show(&$0, .upgrade, Self.row(ofUpgrade: status)) }
            }
        }
        return [
            upgrade,
            follow(.index, library.articles.indexingJob, title: "Indexing", isAskedFor: { false }) { nil },
            follow(.refresh, library.refresher.job, title: "Refreshing", isAskedFor: { $0.mode == .forced }) { report in
                let title = report.summary ?? "Nothing was refreshed."
                return report.outage == nil ? Self.ended(.refresh, title, report.failures + report.postponed) : nil
            },
            follow(.sync, library.account.job, title: "Syncing", isAskedFor: { $0 }) {
                Self.ended(.sync, $0.summary, [])
            },
            follow(.download, library.downloads.job, title: "Downloading", isAskedFor: { $0 == .askedFor }) { report in
                report.isOffline
                    ? JobRow(id: Kind.download.rawValue, title: "No server could be reached.", failureKind: .offline)
                    : Self.ended(.download, report.summary, report.failures)
            },
        ]
    }

    /// Stops a job that is running, or else forgets how it went.
    func close<S>(_ id: String) -> Effect<S> {
        .saving { [library] in
            switch Kind(rawValue: id) {
            case .refresh: await Self.close(library.refresher.job)
            case .sync: await Self.close(library.account.job)
            case .download: await Self.close(library.downloads.job)
            case .index: await Self.close(library.articles.indexingJob)
            case .upgrade, nil: break
            }
        }
    }

    private static func close<Request, Report>(_ job: Job<Request, Report>) async {
        if await job.status.running == nil { await job.forgetLastOutcome() } else { await job.cancel() }
    }

    /// Work that the user did not ask for shows only once it has steps to count, and its result only if the disk failed.
    private static func row<Request, Report>(
        _ kind: Kind, _ status: Job<Request, Report>.Status, title: String, isAskedFor: (Request) -> Bool,
        describe: (Report) -> JobRow?
    ) -> JobRow? {
        if let request = status.running {
            guard isAskedFor(request) || status.done > 0 || status.total > 1 else { return nil }
            return JobRow(id: kind.rawValue, title: title, isRunning: true, done: status.done, total: status.total)
        }
        guard let last = status.last else { return nil }
        switch last.result {
        case .success(let report):
            return isAskedFor(last.request) ? describe(report) : nil
        case .failure(let error):
            let failureKind = FailureKind(of: error)
            guard !(error is CancellationError), isAskedFor(last.request) || failureKind == .storage else { return nil }
            return JobRow(
                id: kind.rawValue, title: "\(title) failed.", failures: ["\(error)"], failureKind: failureKind)
        }
    }

    /// An upgrade cannot be stopped, so its steps are given in words.
    private static func row(ofUpgrade status: Job<Void, Void>.Status) -> JobRow? {
        guard status.total > 0 else { return nil }
        return JobRow(
            id: Kind.upgrade.rawValue, title: "Upgrading the library: step \(status.done + 1) of \(status.total).")
    }

    private static func ended(_ kind: Kind, _ title: String, _ failures: [NamedFailure]) -> JobRow {
        var lines = failures.prefix(shownFailureCount).map(\.description)
        if failures.count > lines.count { lines.append("And \(failures.count - lines.count) more.") }
        return JobRow(
            id: kind.rawValue, title: title, failures: lines,
            failureKind: failures.first.map { FailureKind($0.failure.reason) })
    }
}

extension [JobRow] {
    /// Puts a job's row in its place, or with nil takes it out.
    mutating func show(_ row: JobRow?, of kind: JobBoard.Kind) {
        self = JobBoard.Kind.allCases.compactMap { each in each == kind ? row : first { $0.id == each.rawValue } }
    }
}
