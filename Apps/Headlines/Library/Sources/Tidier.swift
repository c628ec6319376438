import TandemDatabase
import TandemEssentials
import TandemSync

/// The work that follows a refresh, and that no reader should wait for.
package struct Tidier: Sendable {
    private let downloads: Downloads
    package let job: Job<Void, Void>

    init(database: Database, indexer: SearchIndexer, downloads: Downloads, now: @escaping @Sendable () -> Date) {
        self.downloads = downloads
        job = Job { _, _ in
            try await Retention.prune(database, now: now())
            if try await !database.read(Counts.areRight) { try await database.write(Counts.recount) }
            try await indexer.catchUp()
            try await database.giveSpaceBack()
        }
    }

    /// Prunes, counts, indexes, shrinks the file and, if the user has asked for it, downloads.
    @discardableResult
    package func tidyUp() async throws -> DownloadReport? {
        try await job.run(())
        return try await downloads.downloadAfterRefresh()
    }
}
