import HeadlinesMarkup
import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// Saves one article's page and pictures. Each step is recorded as it ends, so an interrupted download resumes.
struct ArticleDownload: Sendable {
    private(set) var savedPage = false
    /// The addresses of the pictures that were fetched.
    private(set) var savedPictures: [String] = []
    /// The bytes that the article takes on disk, by picture address; its page counts under its own ID.
    private(set) var sizes: [String: Int] = [:]
    /// The first thing that went wrong.
    private(set) var problem: NamedFailure?
    /// Whether something is missing that was not tried again, having failed too often.
    private(set) var wasPassedOver = false
    /// The plan of an article that needed nothing. The caller stores it, since one write can serve for many.
    private(set) var unsavedPlan: DownloadPlan?
    /// Whether it was given up, having come to more than there is room for.
    private(set) var isTooLarge = false
    private var isAtFault = false

    /// What came of an article that has nothing left to fetch, or nil if it has. `stored` has its pictures' sizes.
    static func finished(_ plan: DownloadPlan, stored: [String: Int]) -> ArticleDownload? {
        let isWhole = !plan.needsPage && plan.pictures.allSatisfy { stored[$0] != nil }
        guard isWhole || plan.failures >= DownloadPlan.failureLimit else { return nil }
        var download = ArticleDownload()
        download.wasPassedOver = !isWhole
        download.sizes[String(plan.articleID)] = plan.pageSize
        for address in plan.pictures { download.sizes[address] = stored[address] }
        return download
    }

    /// It gives up once it has taken more than `room` bytes. A picture that `isPaidFor` by another article takes none.
    static func perform(
        articleID: Int64, isAskedFor: Bool = false, room: Int = .max, isPaidFor: (String) -> Bool = { _ in false },
        shelf: Shelf
    ) async throws -> ArticleDownload {
        var download = ArticleDownload()
        let (article, stored) = try await shelf.database.read {
            (try FullArticle.fetch(id: articleID, $0), try DownloadPlan.fetch(articleID, $0))
        }
        guard let article else { return download }
        var plan = stored ?? DownloadPlan(article)
        if isAskedFor {
            plan.needsPage = true
            plan.failures = 0
        }
        let mayFetch = plan.failures < DownloadPlan.failureLimit
        let hasTriedPage = plan.needsPage && mayFetch
        if hasTriedPage { try await download.savePage(of: article, plan: &plan, shelf: shelf) }
        download.wasPassedOver = plan.needsPage && !mayFetch
        download.sizes[String(articleID)] = plan.pageSize
        var size = plan.pageSize
        for address in plan.pictures where size <= room {
            try await download.savePicture(address, of: article.article, mayFetch: mayFetch, shelf: shelf)
            if !isPaidFor(address) { size += download.sizes[address] ?? 0 }
        }
        if size > room {
            try await download.giveUp(shelf: shelf)
            try await shelf.database.write { [size] in try DownloadQueue.noteTooLarge(articleID, size: size, in: $0) }
        }
        if download.isAtFault { plan.failures += 1 }
        let hasNewFailure = plan.failures != stored?.failures ?? 0
        let isWorthAWrite = stored == nil && (isAskedFor || !plan.pictures.isEmpty)
        if hasNewFailure || isWorthAWrite {
            try await shelf.database.write { [plan] in try plan.save(in: $0) }
        } else if stored == nil, !hasTriedPage {
            download.unsavedPlan = plan
        }
        return download
    }

    /// What it has fetched would take the room of articles that do fit.
    private mutating func giveUp(shelf: Shelf) async throws {
        isTooLarge = true
        try await shelf.pictures.remove(savedPictures)
        for address in savedPictures { sizes[address] = nil }
        savedPictures = []
    }

    private mutating func savePage(of article: FullArticle, plan: inout DownloadPlan, shelf: Shelf) async throws {
        guard let url = article.article.url.flatMap(URL.init(address:)) else { return }
        let check = PageCheck(title: article.article.title, feed: article.feedDocument)
        let fetched: (document: Document, failure: HTTPError?)?
        do {
            let fetch = PageFetch(trustedHost: article.article.feedHost, network: shelf.network)
            fetched = try await fetch.article(at: url, check: check)
        } catch let error as HTTPError {
            note(SyncFailure(error), of: article.article)
            return
        }
        if let error = fetched?.failure { note(SyncFailure(error), of: article.article) }
        let html = fetched.flatMap { article.page(revisedBy: $0.document.html) }
        savedPage = html != nil
        plan.needsPage = fetched?.failure != nil
        plan.pageSize = html?.utf8.count ?? plan.pageSize
        plan.pictures = html.map { article.with(page: $0).pictures } ?? plan.pictures
        try await shelf.database.write { [plan] in try plan.save(page: html, in: $0) }
    }

    private mutating func savePicture(_ address: String, of article: Article, mayFetch: Bool, shelf: Shelf)
        async throws
    {
        var file = try await shelf.pictures.storedFile(for: address)
        if file == nil, mayFetch {
            do {
                file = try await shelf.pictures.file(
                    for: address, trustedHost: article.trustedHost(forPictures: [address]), referrer: article.url)
                savedPictures.append(address)
            } catch let failure as SyncFailure where failure.reason != .storage {
                note(failure, of: article)
            }
        }
        wasPassedOver = wasPassedOver || (file == nil && !mayFetch)
        // A file that has been evicted since takes no room.
        sizes[address] = file?.byteCount
    }

    private mutating func note(_ failure: SyncFailure, of article: Article) {
        problem = problem ?? NamedFailure(name: article.title, failure: failure)
        switch failure.reason {
        case .offline, .rateLimited: break
        default: isAtFault = true
        }
    }
}
