import HeadlinesFeeds
import HeadlinesMarkup
import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// Web pages that the user keeps as articles. They belong to a feed of their own, which is no subscription.
package struct SavedPages: Sendable {
    package struct Saved: Sendable {
        package let article: Article
        /// Why a picture could not be had.
        let problem: SyncFailure?

        package var summary: String {
            "Saved “\(article.title)”." + (problem.map { " A picture is missing: \($0.message)" } ?? "")
        }
    }

    let shelf: Shelf
    let indexer: SearchIndexer
    let now: @Sendable () -> Date

    /// Stores the readable part of a page, with its pictures. It is starred, which is what keeps it for good.
    ///
    /// Saving a page again brings it up to date.
    package func save(_ typed: String) async throws -> Saved {
        let address = try FeedAddress(typed)
        try shelf.network.requireSwitchedOn(to: "save a page")
        let arrival = try await arrival(from: address)
        let id = try await shelf.database.write { [now = now()] in try Self.store(arrival, now: now, in: $0) }
        try await shelf.applyDiskBudget()
        let download = try await ArticleDownload.perform(articleID: id, shelf: shelf)
        try await indexer.catchUp()
        guard let saved = try await shelf.database.read({ try FullArticle.fetch(id: id, $0) }) else {
            throw LibraryError.noArticle(String(id))
        }
        return Saved(article: saved.article, problem: download.problem?.failure)
    }

    private func arrival(from address: FeedAddress) async throws -> Arrival {
        let fetch = PageFetch(trustedHost: address.url.host(), network: shelf.network)
        let (page, url) = try await firstPage(at: address, by: fetch)
        let lines = page.text.split(separator: "\n").map(String.init)
        guard !Wall.isMade(of: lines, besides: page.title ?? "") else {
            throw LibraryError("\(url.shown) shows only a consent notice or a request to sign in, so it was not saved.")
        }
        let html = try await fetch.whole(from: page, at: url).document.html
        let item = FeedItem(
            guid: WebAddress.storyKey(WebAddress.withoutTracking(url.absoluteString)), title: page.title,
            url: url.absoluteString, contentHTML: html, imageURL: page.imageURL)
        return Arrival(item, feedURL: nil, source: url.host())
    }

    private func firstPage(at address: FeedAddress, by fetch: PageFetch) async throws -> (ReadablePage, URL) {
        do {
            return try await address.trying { try await fetch.page(at: $0) }
        } catch let error as PageError {
            throw LibraryError("\(address.url.shown) \(error).")
        } catch let error as HTTPError {
            throw SyncFailure(error)
        }
    }

    private static func store(_ arrival: Arrival, now: Date, in db: Connection) throws -> Int64 {
        let feedID = try feedID(in: db)
        // The user wants it, even if it was once pruned or a rule would hide it.
        try db.execute("DELETE FROM tombstones WHERE feedID = \(feedID)")
        var intake = try Intake(db, now: now)
        let outcome = try intake.merge([arrival], into: feedID, byLinkAlone: true)
        try db.execute("UPDATE articles SET isStarred = 1, mutedBy = NULL WHERE id IN \(set: outcome.ids)")
        try Marks.noteTime(now, of: .starred, for: "SELECT id FROM articles WHERE id IN \(set: outcome.ids)", in: db)
        try db.execute("UPDATE articles SET readAt = NULL WHERE id IN \(set: outcome.newIDs)")
        guard let id = outcome.ids.first, let article = try FullArticle.fetch(id: id, db) else {
            throw LibraryError("The page could not be stored.")
        }
        var plan = DownloadPlan(article)
        plan.needsPage = false
        try plan.save(in: db)
        return id
    }

    private static func feedID(in db: Connection) throws -> Int64 {
        if let id = try db.fetchOne(Int64.self, "SELECT id FROM feeds WHERE kind = 'saved'") { return id }
        try db.execute("INSERT INTO feeds (kind, url, isSubscribed, title) VALUES ('saved', '', 0, 'Saved pages')")
        return db.lastInsertedRowID
    }
}
