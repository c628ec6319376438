import Foundation
import HeadlinesMarkup
import TandemDatabase
import TandemHTTP
import TandemSync

/// Saves one article's page and pictures. Each step is recorded as it ends, so an interrupted download resumes.
struct ArticleDownload: Sendable {
    private(set) var savedPage = false
    private(set) var savedPictureCount = 0
    /// The bytes that the article takes on disk, by picture address; its page counts under its own ID.
    private(set) var sizes: [String: Int] = [:]
    /// The first thing that went wrong.
    private(set) var problem: NamedFailure?
    /// Whether something is missing that was not tried again, having failed too often.
    private(set) var wasPassedOver = false
    /// The plan of an article that needed nothing. The caller stores it, since one write can serve for many.
    private(set) var unsavedPlan: DownloadPlan?
    private var isAtFault = false

    static func perform(articleID: Int64, isAskedFor: Bool = false, shelf: Shelf) async throws -> ArticleDownload {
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
        for address in plan.pictures {
            try await download.savePicture(address, of: article.article, mayFetch: mayFetch, shelf: shelf)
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

    private mutating func savePage(of article: FullArticle, plan: inout DownloadPlan, shelf: Shelf) async throws {
        guard let url = article.article.url.flatMap(URL.init) else { return }
        var client = shelf.network.politeHTTP
        client.addressPolicy = .publicOnly(exceptHost: article.article.feedHost)
        client.headers["Accept"] = "text/html, application/xhtml+xml"
        client.maximumBodySize = 12 << 20
        var page: ReadablePage?
        do {
            let response = try await client.send(HTTPRequest(url: url))
            page = try ReadablePage(data: response.body, url: response.url, charset: response.charset)
        } catch let error as HTTPError {
            note(SyncFailure(error), of: article.article)
            return
        } catch is PageError {
            // A video, a PDF or a page with no text: what the feed gave is all there is to read.
        }
        let feedText = try await shelf.database.read { try FullArticle.feedText(id: article.article.id, $0) }
        let fetched = page.flatMap { $0.improves(on: feedText, titled: article.article.title) ? $0.html : nil }
        let html = fetched.flatMap(article.page(revisedBy:))
        savedPage = html != nil
        plan.needsPage = false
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
                    for: address, trustedHost: article.trustedHost(forPictures: [address]))
                savedPictureCount += 1
            } catch let failure as SyncFailure where failure.reason != .storage {
                note(failure, of: article)
            }
        }
        wasPassedOver = wasPassedOver || (file == nil && !mayFetch)
        // A file that has been evicted since takes no room.
        sizes[address] = try? file?.resourceValues(forKeys: [.fileSizeKey]).fileSize
    }

    private mutating func note(_ failure: SyncFailure, of article: Article) {
        problem = problem ?? NamedFailure(name: article.title, failure: failure)
        switch failure.reason {
        case .offline, .rateLimited: break
        default: isAtFault = true
        }
    }
}

extension ReadablePage {
    /// Whether this is the article at greater length, and not a sign-in form, a consent notice or a scrap.
    fileprivate func improves(on stored: String, titled heading: String) -> Bool {
        guard text.utf8.count > stored.utf8.count + stored.utf8.count / 10 + 40 else { return false }
        let onPage = Self.words(in: text)
        func isOnPage(_ known: String) -> Bool {
            let words = Self.words(in: known)
            return !words.isEmpty && words.intersection(onPage).count * 2 >= words.count
        }
        // A paywall has the article's title too, so words other than the feed's count only at an article's length.
        let isLong = text.utf8.count > max(600, 2 * stored.utf8.count)
        let hasTitle = isOnPage(heading) || title?.contains(heading) == true
        return isOnPage(stored) || (isLong && (hasTitle || stored.utf8.count < 100))
    }

    /// Long words, and in scripts without spaces single characters.
    private static func words(in text: String) -> Set<Substring> {
        Set(
            Wording(text).words.filter { $0.count > 3 || $0.unicodeScalars.contains(where: \.properties.isIdeographic) }
        )
    }
}
