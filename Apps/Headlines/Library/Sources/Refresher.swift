import TandemSync

/// Refreshes the sources, one refresh at a time, which keeps to the limit per host however many screens ask.
package struct Refresher: Sendable {
    package let job: Job<RefreshRequest, RefreshReport>
    /// For one feed or list that the user asks for, which should wait for no slow one elsewhere.
    package let quickJob: Job<RefreshRequest, RefreshReport>

    private let sources: [any ArticleSource]
    private let network: Network

    init(sources: [any ArticleSource], network: Network) {
        self.sources = sources
        self.network = network
        job = Job(sharing: Self.serves) { try await Self.refresh(sources, $0, progress: $1) }
        quickJob = Job(sharing: Self.serves) { try await Self.refresh(sources, $0, progress: $1) }
    }

    /// Fetches feeds, and syncs the account if there is one. Follow it with ``Tidier/tidyUp()``.
    ///
    /// It joins a refresh under way that covers the same, and goes on even if its caller is cancelled.
    package func refresh(_ mode: RefreshMode, scope: ArticleQuery.Scope = .everything) async throws -> RefreshReport {
        let isQuick = if case .feed = scope { mode == .forced } else { false }
        return try await run(RefreshRequest(mode: mode, target: .feeds(scope)), as: isQuick ? quickJob : job)
    }

    /// Fetches the first page of one of NewsAPI's lists.
    package func refresh(_ mode: RefreshMode, list: News.List) async throws -> RefreshReport {
        try await run(RefreshRequest(mode: mode, target: .news(list)), as: quickJob)
    }

    private func run(_ request: RefreshRequest, as job: Job<RefreshRequest, RefreshReport>) async throws
        -> RefreshReport
    {
        try network.requireSwitchedOn(to: "refresh")
        for source in sources where try await source.isDue(for: request) { return try await job.run(request) }
        return RefreshReport()
    }

    /// A feed added since a run began is not in it, so only a run that is still waiting can stand in for a due one.
    @Sendable private static func serves(_ earlier: RefreshRequest, hasBegun: Bool, _ new: RefreshRequest) -> Bool {
        let isCovered = earlier.target == new.target || (earlier.scope == .everything && new.scope != nil)
        return isCovered && earlier.mode >= new.mode && (!hasBegun || new.mode == .forced)
    }

    private static func refresh(
        _ sources: [any ArticleSource], _ request: RefreshRequest, progress: @escaping ProgressHandler
    ) async throws -> RefreshReport {
        try await withThrowingTaskGroup(of: RefreshReport.self) { group in
            for source in sources {
                group.addTask {
                    guard try await source.isDue(for: request) else { return RefreshReport() }
                    return try await source.refresh(request, progress: progress)
                }
            }
            return try await group.reduce(into: RefreshReport()) { $0.add($1) }
        }
    }
}
