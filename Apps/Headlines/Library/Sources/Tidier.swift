import Foundation
import TandemDatabase
import TandemSync

/// The work that follows a refresh, and that no reader should wait for.
package struct Tidier: Sendable {
    private let downloads: Downloads
    private let job: Job<Void, Void>

    init(database: Database, indexer: SearchIndexer, downloads: Downloads, now: @escaping @Sendable () -> Date) {
        self.downloads = downloads
        job = Job { _, _ in
            try await database.write { try Retention.prune(now: now(), $0) }
            if try await !database.read(Counts.areRight) { try await database.write(Counts.recount) }
            try await indexer.catchUp()
        }
    }

    /// Prunes, counts, indexes and, if the user has asked for it, downloads.
    @discardableResult
    package func tidyUp() async throws -> DownloadReport? {
        try await job.run(())
        return try await downloads.downloadAfterRefresh()
    }
}
