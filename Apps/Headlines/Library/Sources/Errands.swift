import TandemEssentials

/// Fetching followed by tidying up, which goes on whether or not anyone waits for it.
package struct Errands: Sendable {
    private let tidier: Tidier
    private let runningCount = Locked(0)

    init(tidier: Tidier) { self.tidier = tidier }

    /// The task ends with `fetch`, and the tidying follows if `needsTidying` says so.
    func run<Report: Sendable>(
        _ fetch: @escaping @Sendable () async throws -> Report,
        needsTidying: @escaping @Sendable (Result<Report, any Error>) -> Bool
    ) -> Task<Report, any Error> {
        runningCount.withLock { $0 += 1 }
        let fetching = Task(operation: fetch)
        Task(priority: .utility) {
            if needsTidying(await fetching.result) { _ = try? await tidier.tidyUp() }
            runningCount.withLock { $0 -= 1 }
        }
        return fetching
    }

    @discardableResult
    func refresh(_ fetch: @escaping @Sendable () async throws -> RefreshReport) -> Task<RefreshReport, any Error> {
        run(fetch) { (try? $0.get())?.didUpdate == true }
    }

    /// Between two of an errand's jobs there is a moment when none is running, which only this knows is not the end.
    package func waitUntilIdle() async {
        while runningCount.withLock({ $0 > 0 }), !Task.isCancelled { try? await Task.sleep(for: .milliseconds(50)) }
    }
}
