import TandemDatabase
import TandemSync

/// One download of all that is wanted. It stops short of the budget, or the least wanted would evict the most wanted.
struct DownloadPass {
    private let shelf: Shelf
    private let wanted: [Int64]
    private let starredCount: Int
    private let budget: Int
    private var startedCount = 0
    private var doneCount = 0
    private var usedBytes = 0
    private var largestArticle = 0
    /// The pages and pictures whose bytes are in `usedBytes`. Articles can share a picture.
    private var counted: Set<String> = []
    private var unsavedPlans: [DownloadPlan] = []
    private var report = DownloadReport()

    init(to shelf: Shelf, onlyFullTextFeeds: Bool) async throws {
        let (starred, unread) = try await shelf.database.read {
            try DownloadPlan.wanted(onlyFullTextFeeds: onlyFullTextFeeds, $0)
        }
        self.shelf = shelf
        wanted = starred + unread
        starredCount = starred.count
        budget = try await shelf.database.read(Preferences.fetch).diskBudgetInBytes
    }

    mutating func run(progress: ProgressHandler) async throws -> DownloadReport {
        await progress(0, wanted.count)
        try await withThrowingTaskGroup(of: ArticleDownload.self) { group in
            while true {
                while startedCount < wanted.count, hasFreeSlot, budgetAllowsAnother {
                    group.addTask { [shelf, id = wanted[startedCount]] in
                        try await ArticleDownload.perform(articleID: id, shelf: shelf)
                    }
                    startedCount += 1
                }
                guard let download = try await group.next() else { return }
                try Task.checkCancellation()
                note(download)
                if unsavedPlans.count == 500 { try await savePlans() }
                await progress(doneCount, wanted.count)
            }
        }
        try await savePlans()
        report.leftOutCount = wanted.count - startedCount
        return report
    }

    /// Four at a time is within the limit for one host. Near the end of the budget it goes one by one.
    private var hasFreeSlot: Bool {
        let isBudgetNearlyUsed = budget - usedBytes <= 16 << 20
        return startedCount - doneCount < (isBudgetNearlyUsed ? 1 : 4)
    }

    /// Starred articles are saved whatever they take.
    private var budgetAllowsAnother: Bool {
        let likelySize = min(largestArticle, budget / 4)
        return startedCount < starredCount || usedBytes + likelySize < budget * 19 / 20
    }

    private mutating func note(_ download: ArticleDownload) {
        let size = download.sizes.filter { counted.insert($0.key).inserted }.values.reduce(0, +)
        usedBytes += size
        largestArticle = max(largestArticle, size)
        doneCount += 1
        report.pictureCount += download.savedPictureCount
        if download.savedPage { report.pageCount += 1 }
        if download.wasPassedOver { report.passedOverCount += 1 }
        if let problem = download.problem { report.failures.append(problem) }
        if let plan = download.unsavedPlan { unsavedPlans.append(plan) }
    }

    private mutating func savePlans() async throws {
        guard !unsavedPlans.isEmpty else { return }
        try await shelf.database.write { [unsavedPlans] db in
            for plan in unsavedPlans where try DownloadPlan.fetch(plan.articleID, db) == nil { try plan.save(in: db) }
        }
        unsavedPlans = []
    }
}
