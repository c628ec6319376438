import HeadlinesLibrary
import TandemLists
import TandemScreens

extension BackgroundWork {
    /// NewsAPI allows few requests, so top headlines wait until they are looked at.
    nonisolated convenience init(_ library: Library, errands: Errands) {
        self.init(
            send: {
                await library.keeping.takeSnapshotIfDue()
                try await library.account.sendWaitingEdits()
            },
            refresh: { if let outage = try await library.refresher.refresh(.due).outage { throw outage } },
            download: { _ in try await library.tidier.tidyUp() },
            jobs: [
                errands, library.refresher.job, library.refresher.quickJob, library.account.job, library.tidier.job,
                library.downloads.job, library.articles.indexingJob,
            ])
    }
}

/// An errand only waits for jobs, so it is parked when they are.
extension Errands: ParkableJob {
    package func park() {}
    package func resume() {}
}
