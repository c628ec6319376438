import Foundation
import TandemDatabase

/// How a download went.
package struct DownloadReport: Sendable {
    package var pageCount = 0
    package var pictureCount = 0
    /// What went wrong, for each article that is not whole.
    package var problems: [String] = []
    /// How many articles were left out because the disk budget was used up.
    package var leftOutCount = 0
    /// How many articles are not whole and were not tried again, having failed too often.
    package var passedOverCount = 0
    var offlineCount = 0

    /// Whether nothing was saved for want of a connection.
    package var isOffline: Bool { pageCount + pictureCount == 0 && offlineCount > 0 && offlineCount == problems.count }

    package var summary: String {
        let failed = problems.isEmpty ? "" : " \(problems.count.counting("article")) could not be saved whole."
        let passed = passedOverCount == 0 ? "" : " Passed over \(passedOverCount) that failed three times."
        let full =
            leftOutCount == 0 ? "" : " The disk budget has no room for \(leftOutCount) more; raise it in the settings."
        return "Saved \(pageCount.counting("page")) and \(pictureCount.counting("picture")).\(failed)\(passed)\(full)"
    }
}

extension Library {
    /// Saves the full text and the pictures of starred and unread articles, the most wanted first, within the budget.
    package func download(progress: @escaping ProgressHandler = { _, _ in }) async throws -> DownloadReport {
        try requireConnection(to: "download")
        return try await downloads.run { [self] in
            try await applyDiskBudget()
            let report = try await downloadWanted(progress: progress)
            try await applyDiskBudget()
            try await indexer.catchUp()
            return report
        }
    }

    /// Saves one article's page afresh, however long its feed's text, and returns whether the page had more to read.
    package func download(articleID: Int64) async throws -> Bool {
        _ = try await article(id: articleID)
        try requireConnection(to: "download")
        try await applyDiskBudget()
        let download = try await ArticleDownload.perform(articleID: articleID, isAskedFor: true, library: self)
        try await indexer.catchUp()
        if let problem = download.problem, !download.savedPage { throw LibraryError(problem) }
        return download.savedPage
    }

    /// The bytes that saved pages and pictures take.
    package func diskUse() async throws -> Int {
        try await pictures.diskUse + database.read(DownloadPlan.totalPageSize)
    }

    /// The file that holds a picture, downloaded if need be.
    package func picture(at address: String, trustedHost: String?) async throws -> URL {
        if let file = try await pictures.storedFile(for: address) { return file }
        try await applyDiskBudget()
        return try await pictures.file(for: address, trustedHost: trustedHost)
    }

    /// Pages and pictures share the budget. Pages of read articles give way once pages take a quarter of it.
    func applyDiskBudget() async throws {
        let (budget, pages) = try await database.read {
            (try Preferences.fetch($0).diskBudgetInBytes, try DownloadPlan.totalPageSize($0))
        }
        guard pages > budget / 4 else { return try await pictures.setDiskBudget(budget - pages) }
        let remaining = try await database.write { db in
            try DownloadPlan.evictPages(freeing: pages - budget / 4, in: db)
            return try DownloadPlan.totalPageSize(db)
        }
        try await pictures.setDiskBudget(budget - remaining)
    }

    /// It stops short of the budget, or the least wanted articles would evict the most wanted.
    private func downloadWanted(progress: ProgressHandler) async throws -> DownloadReport {
        let (starred, unread) = try await database.read(DownloadPlan.wanted)
        let budget = try await preferences().diskBudgetInBytes
        let wanted = starred + unread
        var report = DownloadReport()
        var counted: Set<String> = []
        var unsavedPlans: [DownloadPlan] = []
        var (used, largest, started, done) = (0, 0, 0, 0)
        progress(0, wanted.count)
        try await withThrowingTaskGroup(of: ArticleDownload.self) { group in
            while true {
                // Four at a time is within the limit for one host. Near the end of the budget it goes one by one.
                while started < wanted.count, started - done < (budget - used > 16 << 20 ? 4 : 1),
                    started < starred.count || used + min(largest, budget / 4) < budget * 19 / 20
                {
                    group.addTask { [id = wanted[started]] in
                        try await ArticleDownload.perform(articleID: id, library: self)
                    }
                    started += 1
                }
                guard let download = try await group.next() else { return }
                try Task.checkCancellation()
                let size = download.sizes.filter { counted.insert($0.key).inserted }.values.reduce(0, +)
                (used, largest, done) = (used + size, max(largest, size), done + 1)
                report.pageCount += download.savedPage ? 1 : 0
                report.pictureCount += download.savedPictureCount
                report.passedOverCount += download.wasPassedOver ? 1 : 0
                report.offlineCount += download.isOffline ? 1 : 0
                if let problem = download.problem { report.problems.append(problem) }
                if let plan = download.unsavedPlan { unsavedPlans.append(plan) }
                if unsavedPlans.count == 500 { try await save(&unsavedPlans) }
                progress(done, wanted.count)
            }
        }
        try await save(&unsavedPlans)
        report.leftOutCount = wanted.count - started
        return report
    }

    private func save(_ plans: inout [DownloadPlan]) async throws {
        guard !plans.isEmpty else { return }
        try await database.write { [plans] db in
            for plan in plans where try DownloadPlan.fetch(plan.articleID, db) == nil { try plan.save(in: db) }
        }
        plans = []
    }
}
