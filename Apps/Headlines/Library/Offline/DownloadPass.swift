import TandemDatabase
import TandemEssentials
import TandemSync

/// One download of all that is wanted. It stops short of the budget, or the least wanted would evict the most wanted.
struct DownloadPass {
    private let shelf: Shelf
    private let wanted: [Int64]
    private let budget: Int
    /// The next of the wanted articles, last first, and the sizes of their stored pictures.
    private var upcoming: [DownloadQueue.Entry] = []
    private var storedSizes: [String: Int] = [:]
    private var readCount = 0
    private var runningCount = 0
    private var doneCount = 0
    private var hasOrderedPictures = false
    private var usedBytes = 0
    private var largestArticle = 0
    /// The pages and pictures whose bytes are in `usedBytes`. Articles can share a picture.
    private let counted = Locked<Set<String>>([])
    private var unsavedPlans: [DownloadPlan] = []
    private var report = DownloadReport()

    init(to shelf: Shelf, onlyFullTextFeeds: Bool) async throws {
        try await DownloadQueue.removeFinished(from: shelf.database)
        self.shelf = shelf
        wanted = try await shelf.database.read { try DownloadQueue.wanted(onlyFullTextFeeds: onlyFullTextFeeds, $0) }
        budget = try await shelf.database.read(Preferences.fetch).diskBudgetInBytes
    }

    /// Given a `meter`, it begins no further article once that holds downloads back.
    mutating func run(meter: Meter?, progress: ProgressHandler) async throws -> DownloadReport {
        var isHeldBack = false
        await progress(0, wanted.count)
        try await withThrowingTaskGroup(of: ArticleDownload.self) { group in
            while true {
                while hasFreeSlot, !isHeldBack, let entry = try await nextToFetch() {
                    isHeldBack = try await meter?.holdsBack() ?? false
                    if isHeldBack { break }
                    try await orderPictures()
                    group.addTask { [shelf, counted, room = entry.isStarred ? .max : room] in
                        let isCounted = { (address: String) in counted.withLock { $0.contains(address) } }
                        return try await ArticleDownload.perform(
                            articleID: entry.articleID, room: room, isPaidFor: isCounted, shelf: shelf)
                    }
                    runningCount += 1
                }
                guard let download = try await group.next() else { return }
                try Task.checkCancellation()
                runningCount -= 1
                note(download)
                if unsavedPlans.count == 500 { try await savePlans() }
                await progress(doneCount, wanted.count)
            }
        }
        try await savePlans()
        try await DownloadQueue.removeFinished(from: shelf.database)
        if !isHeldBack { report.leftOutCount += wanted.count - readCount + upcoming.count }
        return report
    }

    // MARK: The budget

    private var usableBytes: Int { budget * 19 / 20 }
    private var room: Int { usableBytes - usedBytes }

    /// Four at a time is within the limit for one host. Near the end of the budget it goes one by one.
    private var hasFreeSlot: Bool {
        let isBudgetNearlyUsed = budget - usedBytes <= 16 << 20
        return runningCount < (isBudgetNearlyUsed && upcoming.last?.isStarred != true ? 1 : 4)
    }

    /// Starred articles are saved whatever they take.
    private func hasRoom(for entry: DownloadQueue.Entry) -> Bool {
        let likelySize = max(entry.leastSize, min(largestArticle, budget / 4))
        return entry.isStarred || likelySize < room
    }

    private func canNeverFit(_ entry: DownloadQueue.Entry) -> Bool { !entry.isStarred && entry.leastSize > usableBytes }

    /// Before anything is fetched, sees to it that what it evicts is not wanted, or else is wanted least.
    private mutating func orderPictures() async throws {
        guard !hasOrderedPictures else { return }
        hasOrderedPictures = true
        let pictures = try await shelf.database.read { [usableBytes] in
            try DownloadQueue.pictures(fitting: usableBytes, $0)
        }
        await shelf.pictures.prefer(pictures)
    }

    // MARK: Going through the articles

    /// Counts the articles that are saved already, up to the next that is not. Nil at the end, or if there is no room.
    private mutating func nextToFetch() async throws -> DownloadQueue.Entry? {
        while let entry = try await peek() {
            if canNeverFit(entry) {
                upcoming.removeLast()
                report.leftOutCount += 1
                continue
            }
            let finished = entry.plan.flatMap { ArticleDownload.finished($0, stored: storedSizes) }
            guard let finished else { return hasRoom(for: entry) ? upcoming.removeLast() : nil }
            guard entry.isStarred || room > 0 else { return nil }
            upcoming.removeLast()
            note(finished)
        }
        return nil
    }

    private mutating func peek() async throws -> DownloadQueue.Entry? {
        while upcoming.isEmpty, readCount < wanted.count {
            let ids = Array(wanted.dropFirst(readCount).prefix(200))
            upcoming = try await shelf.database.read { try DownloadQueue.entries(for: ids, $0) }.reversed()
            storedSizes = try await shelf.pictures.sizes(of: upcoming.flatMap { $0.plan?.pictures ?? [] })
            readCount += ids.count
        }
        return upcoming.last
    }

    private mutating func note(_ download: ArticleDownload) {
        var size = 0
        for (name, byteCount) in download.sizes {
            let isNew = counted.withLock { $0.insert(name).inserted }
            if isNew { size += byteCount }
        }
        usedBytes += size
        largestArticle = max(largestArticle, size)
        doneCount += 1
        report.pictureCount += download.savedPictures.count
        if download.savedPage { report.pageCount += 1 }
        if download.wasPassedOver { report.passedOverCount += 1 }
        if download.isTooLarge { report.leftOutCount += 1 }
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
