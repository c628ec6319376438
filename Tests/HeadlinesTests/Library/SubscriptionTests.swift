import Foundation
import HeadlinesFeeds
import TandemHTTP
import TandemSync
import Testing

@testable import HeadlinesLibrary

struct SubscriptionTests {
    let stand = Newsstand()
    var library: Library { stand.library }

    @Test func nestedFoldersImportUnderTheInnermostAndOnlyOnce() async throws {
        #expect(
            try await library.subscriptions.importFeeds(quirk("nested-folders.opml"), named: "file").addedCount == 4)
        let again = try await library.subscriptions.importFeeds(quirk("nested-folders.opml"), named: "file")
        #expect((again.addedCount, again.knownCount) == (0, 4))
        let feeds = try await library.subscriptions.all().map { "\($0.folder ?? "-")/\($0.title)" }
        #expect(feeds == ["Science/Lab Notes", "Science/Rock Pools", "Space/Comet Watch", "-/Front Page"])
        #expect(await stand.transport.requests.isEmpty)
    }

    @Test func anExportImportsAsTheSameSubscriptions() async throws {
        let id = try await stand.subscribe(rss([]), at: "https://example.com/feed?a=1&b=2", folder: "R&D <\"é\">")
        try await library.subscriptions.rename(feedID: id, to: "Tom's <b>&</b> 日本")
        let exported = try await library.database.read(OPML.export)
        let other = Newsstand()
        _ = try await other.library.subscriptions.importFeeds(Data(exported.utf8), named: "file")
        #expect(try await other.library.database.read(OPML.export) == exported)
        #expect(try await other.feed().title == "Tom's <b>&</b> 日本")
    }

    @Test func anImportCanMarkTheBacklogAsReadButNotWhatComesLater() async throws {
        let opml = OPML(subscriptions: [.init(url: Newsstand.address), .init(url: "javascript:alert(1)")]).xml
        let report = try await library.subscriptions.importFeeds(Data(opml.utf8), named: "file", marksBacklogRead: true)
        #expect((report.addedCount, report.problems.count) == (1, 1))
        try await stand.refresh(to: HTTPResponse(status: 500))
        try await stand.refresh(to: rss([.named("Old")]))
        try await stand.refresh(to: rss([.named("New", day: 6), .named("Old")]))
        var openList = ArticleQuery(isUnread: true)
        openList.keepsReadSince = .distantPast
        #expect(try await stand.titles(openList) == ["New"])
    }

    @Test func aSitesAddressLeadsToItsFeed() async throws {
        await stand.serve(
            .text("<!doctype html><html><link rel=alternate type=application/rss+xml href=/feed>"),
            at: "https://example.com")
        await stand.serve(rss([.named("One")]))
        #expect(try await library.subscriptions.add(" Example.com ").subscription.url == Newsstand.address)
        #expect(await stand.requestedAddresses == ["https://example.com", Newsstand.address])
        #expect(try await library.subscriptions.named("example.com").url == Newsstand.address)
    }

    @Test func addingAFailingFeedByAnAddressThatWorksMendsIt() async throws {
        try await stand.subscribe(rss([]), at: "http://example.com/feed/")
        await stand.serve(HTTPResponse(status: 404), at: "http://example.com/feed/")
        try await stand.refresh()
        try await stand.subscribe(rss([]))
        #expect(try await library.subscriptions.all().map(\.url) == [Newsstand.address])
        #expect(try await stand.refresh().failures.isEmpty)
    }

    @Test func aFailedAddStoresNothing() async throws {
        await stand.serve(HTTPResponse(status: 404))
        await #expect(
            throws: SyncFailure(.server, message: "example.com/feed answered 404. Check the address, or remove it.")
        ) {
            try await library.subscriptions.add(Newsstand.address)
        }
        #expect(try await library.subscriptions.all().isEmpty)
    }

    @Test func aPasswordGoesOnlyToItsFeedAndNeverIntoTheDatabase() async throws {
        await stand.serve(rss([.named("One")]))
        _ = try await library.subscriptions.add("https://ada:hunter2@example.com/feed")
        await stand.serve(rss([]), at: "https://other.example/feed")
        try await stand.refresh(to: HTTPResponse(status: 301, headers: ["Location": "https://other.example/feed"]))
        try await stand.refresh()
        for request in await stand.transport.requests {
            #expect(
                request.headers["Authorization"]
                    == (request.url.host() == "example.com" ? "Basic YWRhOmh1bnRlcjI=" : nil))
        }
        await library.database.close()
        #expect(
            try Data(contentsOf: stand.folder.appending(path: "library.sqlite")).range(of: Data("hunter2".utf8)) == nil)
        let id = try await stand.feed().id
        try await library.subscriptions.remove(feedIDs: [id])
        #expect(await stand.secrets.secret(named: "feed-\(id)") == nil)
    }

    @Test func removingAFeedKeepsItsStarredArticlesAndAddingItAgainRepeatsNone() async throws {
        let id = try await stand.subscribe(rss([.named("Kept", day: 6), .named("Gone")]))
        try await library.marks.mark([stand.id(of: "Kept")], starred: true)
        #expect(try await library.subscriptions.remove(feedIDs: [id]).summary.hasSuffix("Kept 1 starred article."))
        #expect(try await stand.titles() == ["Kept"])
        #expect(try await stand.search("gone").isEmpty)
        #expect(try await library.subscriptions.add(Newsstand.address).isNew)
        #expect(try await stand.articles().map(\.isStarred) == [true, false])
    }

    @Test func aFolderHasATimelineAndACountInAnyLetterCase() async throws {
        try await stand.subscribe(rss([.named("A", day: 3), .named("C", day: 1)]), folder: "Tech")
        try await stand.subscribe(rss([.named("B", day: 2)]), at: "https://b.example/feed", folder: "tech")
        let loose = try await stand.subscribe(rss([.named("D", day: 4)]), at: "https://d.example/feed")
        let folder = ArticleQuery(.folder("Tech"))
        #expect(try await stand.titles(folder) == ["A", "B", "C"])
        try await library.subscriptions.move(feedID: loose, to: "TECH")
        #expect(try await library.subscriptions.all().map(\.folder) == ["Tech", "Tech", "Tech"])
        #expect(try await library.database.read(folder.unreadCount) == 4)
    }

    @Test func theUnreadTotalFollowsReadingAndRemoving() async throws {
        func total() async throws -> Int {
            try await library.database.read { try Counts.fetch(dayStart: .now, $0) }.unread
        }
        let first = try await stand.subscribe(rss([.named("A"), .named("B"), .named("C")]))
        let second = try await stand.subscribe(rss([.named("D"), .named("E")]), at: "https://b.example/feed")
        try await library.marks.mark([stand.id(of: "A")], read: true)
        #expect(try await total() == 4)
        try await library.subscriptions.remove(feedIDs: [first])
        #expect(try await total() == 2)
        // Signing out deletes feeds with their articles still in them.
        try await library.database.write { try $0.execute("DELETE FROM feeds WHERE id = \(second)") }
        #expect(try await total() == 0)
    }
}
