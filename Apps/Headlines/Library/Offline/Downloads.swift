import TandemDatabase
import TandemEssentials
import TandemSync

/// How a download went.
package struct DownloadReport: Sendable {
    package var pageCount = 0
    package var pictureCount = 0
    /// What went wrong, for each article that is not whole.
    package var failures: [NamedFailure] = []
    /// How many articles were left out because the disk budget was used up.
    package var leftOutCount = 0
    /// How many articles are not whole and were not tried again, having failed too often.
    package var passedOverCount = 0

    /// Whether nothing was saved for want of a connection.
    package var isOffline: Bool {
        pageCount + pictureCount == 0 && !failures.isEmpty && failures.allSatisfy { $0.failure.reason == .offline }
    }

    package var summary: String {
        let failed = failures.isEmpty ? "" : " \(failures.count.counting("article")) could not be saved whole."
        let passed = passedOverCount == 0 ? "" : " Passed over \(passedOverCount) that failed three times."
        let full =
            leftOutCount == 0 ? "" : " The disk budget has no room for \(leftOutCount) more; raise it in the settings."
        return "Saved \(pageCount.counting("page")) and \(pictureCount.counting("picture")).\(failed)\(passed)\(full)"
    }
}

/// Why a download is made.
package enum DownloadRequest: Sendable {
    case askedFor
    case afterRefresh
    /// After a refresh, of only the feeds that always fetch their full text.
    case fullTextFeeds

    /// Whether this run can stand in for a new one. One that follows a refresh must see what that brought.
    fileprivate func serves(hasBegun: Bool, _ new: DownloadRequest) -> Bool {
        (self != .fullTextFeeds || new == .fullTextFeeds) && (new == .askedFor || !hasBegun)
    }
}

/// Saving pages and pictures for reading offline.
package struct Downloads: Sendable {
    package let job: Job<DownloadRequest, DownloadReport>

    let shelf: Shelf
    private let indexer: SearchIndexer
    private let meter: Meter

    init(folder: URL, database: Database, network: Network, indexer: SearchIndexer, now: @escaping @Sendable () -> Date)
    {
        let shelf = Shelf(folder: folder, database: database, network: network)
        let meter = Meter(database: database)
        self.shelf = shelf
        self.meter = meter
        self.indexer = indexer
        job = Job(sharing: { $0.serves(hasBegun: $1, $2) }) { request, progress in
            defer { meter.setWaived(false) }
            try await shelf.pictures.expectDiskBudget(shelf.roomForPictures())
            var pass = try await DownloadPass(to: shelf, onlyFullTextFeeds: request == .fullTextFeeds)
            let report = try await pass.run(meter: request == .askedFor ? nil : meter, progress: progress)
            if request == .askedFor, !report.isOffline { try await shelf.saveIcons(now: now()) }
            try await shelf.applyDiskBudget()
            try await indexer.catchUp()
            return report
        }
    }

    /// Saves the full text and the pictures of starred and unread articles, the most wanted first, within the budget.
    package func download() async throws -> DownloadReport {
        try shelf.network.requireSwitchedOn(to: "download")
        meter.setWaived(true)
        return try await job.run(.askedFor)
    }

    /// Says whether the user pays for the network. A download that was held back for that goes on once they do not.
    package func setMetered(_ isMetered: Bool) async throws {
        guard meter.setMetered(isMetered), let request = try await requestAfterRefresh() else { return }
        await job.start(request)
    }

    /// Downloads what the user wants after each refresh, if anything.
    func downloadAfterRefresh() async throws -> DownloadReport? {
        guard let request = try await requestAfterRefresh() else { return nil }
        return try await job.run(request)
    }

    private func requestAfterRefresh() async throws -> DownloadRequest? {
        guard !shelf.network.isSwitchedOff else { return nil }
        return try await shelf.database.read { db in
            if try Preferences.fetch(db).downloadsAfterRefresh { return .afterRefresh }
            let hasWantingFeed = try db.fetchOne(Int.self, "SELECT 1 FROM feeds WHERE fetchesFullText AND isSubscribed")
            return hasWantingFeed == nil ? nil : .fullTextFeeds
        }
    }

    /// Saves one article's page afresh, however long its feed's text, and returns whether the page had more to read.
    package func download(articleID: Int64) async throws -> Bool {
        guard try await shelf.database.read({ try FullArticle.fetch(id: articleID, $0) }) != nil else {
            throw LibraryError.noArticle(String(articleID))
        }
        try shelf.network.requireSwitchedOn(to: "download")
        try await shelf.applyDiskBudget()
        let download = try await ArticleDownload.perform(articleID: articleID, isAskedFor: true, shelf: shelf)
        try await indexer.catchUp()
        if let problem = download.problem, !download.savedPage { throw problem.failure }
        return download.savedPage
    }

    /// The bytes that saved pages and pictures take.
    package func diskUse() async throws -> Int {
        try await shelf.pictures.diskUse + shelf.database.read(DownloadPlan.totalPageSize)
    }

    /// The file that holds a picture, downloaded if need be.
    package func picture(at address: String, trustedHost: String?, referrer: String? = nil) async throws -> URL {
        if let file = try await shelf.pictures.storedFile(for: address) { return file }
        try await shelf.pictures.expectDiskBudget(shelf.roomForPictures())
        return try await shelf.pictures.file(for: address, trustedHost: trustedHost, referrer: referrer)
    }

    @Sendable func applyDiskBudget() async throws { try await shelf.applyDiskBudget() }
}
