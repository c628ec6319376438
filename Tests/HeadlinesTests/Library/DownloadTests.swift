import Foundation
import TandemHTTP
import Testing

@testable import HeadlinesLibrary

func jpeg(kilobytes: Int = 1) -> HTTPResponse {
    HTTPResponse(body: Data([0xFF, 0xD8, 0xFF, 0xE0]) + Data(count: kilobytes << 10))
}

struct DownloadTests {
    static let teaser = "The lighthouse keeper retires after forty winters."
    let stand = Newsstand(hosts: ["intranet.example": ["127.0.0.2"]])
    var library: Library { stand.library }

    func page(_ pictures: String = "") -> HTTPResponse {
        let more = String(
            repeating: "<p>She climbed the stairs each dusk, trimmed the lamp, and logged every passing trawler.</p>",
            count: 12)
        return .text(
            "<!doctype html><title>Keeper</title><nav>Home</nav><article><p>\(Self.teaser)</p>\(pictures)\(more)</article>"
        )
    }

    /// Articles with whole texts and a picture of 300 KB each, the newest first.
    func subscribeToGallery(count: Int) async throws {
        let text = String(repeating: "word ", count: 400)
        try await stand.subscribe(
            rss((0..<count).map { .named("P\($0)", day: 20 - $0, body: "<img src='/\($0).jpg'><p>\(text)</p>") }))
        for number in 0..<count { await stand.serve(jpeg(kilobytes: 300), at: "https://example.com/\(number).jpg") }
    }

    func savedPictures(of count: Int) async throws -> [Int] {
        var saved: [Int] = []
        for number in 0..<count
        where try await library.downloads.shelf.pictures.storedFile(for: "https://example.com/\(number).jpg") != nil {
            saved.append(number)
        }
        return saved
    }

    @Test func aSummaryGetsItsPageAndPicturesOnceAndBecomesSearchable() async throws {
        try await stand.subscribe(rss([.named("Keeper", body: Self.teaser), .named("Seen", body: "Read already.")]))
        try await library.marks.mark([stand.id(of: "Seen")], read: true)
        let pictures =
            "<img src='/blank.gif' data-src='/lamp.jpg'><img srcset='/tower.jpg 800w'><img src='/t.gif' width=1 height=1>"
        await stand.serve(page(pictures), at: "https://example.com/keeper")
        for name in ["lamp", "tower"] { await stand.serve(jpeg(), at: "https://example.com/\(name).jpg") }
        let report = try await library.downloads.download()
        #expect((report.pageCount, report.pictureCount, report.failures) == (1, 2, []))
        #expect(try await stand.search("trawler") == ["Keeper"])
        #expect(try await !library.articles.article(id: stand.id(of: "Keeper")).hasOnlySummary)
        _ = try await library.downloads.download()
        let paths = await stand.requestedAddresses.map { $0.dropFirst(19) }
        #expect(paths.filter { $0 != "/favicon.ico" } == ["/feed", "/keeper", "/lamp.jpg", "/tower.jpg"])
    }

    @Test func anInterruptedDownloadResumesWhereItStopped() async throws {
        try await stand.subscribe(rss([.named("Keeper", body: Self.teaser)]))
        await stand.serve(page("<img src='/lamp.jpg'>"), at: "https://example.com/keeper")
        for _ in 0..<5 { #expect(try await library.downloads.download().failures.count == 1) }
        await stand.serve(jpeg(), at: "https://example.com/lamp.jpg")
        #expect(try await Library(stand.setup).downloads.download().pictureCount == 1)
        #expect(await stand.requestedAddresses.count { $0.hasSuffix("/keeper") } == 1)
    }

    @Test func retryAfterPausesADownloadAndCountsAgainstNoArticle() async throws {
        try await stand.subscribe(rss([.named("Keeper", body: Self.teaser)]))
        await stand.serve(HTTPResponse(status: 429, headers: ["Retry-After": "3600"]), at: "https://example.com/keeper")
        for _ in 0..<5 { _ = try await library.downloads.download() }
        #expect(await stand.transport.requests.count == 2)
        await stand.serve(page(), at: "https://example.com/keeper")
        stand.advance(hours: 2)
        #expect(try await library.downloads.download().pageCount == 1)
    }

    @Test func aSavedPageHidesNoCorrection() async throws {
        try await stand.subscribe(rss([.named("Keeper", body: Self.teaser)]))
        let id = try await stand.id(of: "Keeper")
        await stand.serve(page(), at: "https://example.com/keeper")
        _ = try await library.downloads.download()
        await stand.serve(
            page("<p>Corrected: it was fifty winters, and not forty.</p>"), at: "https://example.com/keeper")
        try await stand.refresh(to: rss([.named("Keeper", body: Self.teaser + " Updated.")]))
        _ = try await library.downloads.download()
        #expect(try await library.articles.article(id: id).text.contains("fifty"))
        let whole = try await library.articles.article(id: id).text + " The whole text, from the feed itself."
        try await stand.refresh(to: rss([.named("Keeper", body: whole)]))
        #expect(try await library.articles.article(id: id).text == whole)
        #expect(try await !library.articles.article(id: id).isSaved)
    }

    @Test(arguments: [
        (String(repeating: "word ", count: 260), true), (String(repeating: "word ", count: 400), false),
        (
            String(repeating: "word ", count: 400)
                + "[…] The post \(String(repeating: "Long ", count: 30))appeared first on Y.", true
        ),
    ])
    func aSummaryIsShortOrBreaksOff(text: String, isSummary: Bool) async throws {
        try await stand.subscribe(rss([.named("Keeper", body: text)]))
        #expect(try await library.articles.article(id: stand.id(of: "Keeper")).hasOnlySummary == isSummary)
    }

    @Test(arguments: [
        "<img src='/strip.png'>", "<ul><li>Fixed a crash.</li></ul>", "Notes.<audio src='/7.mp3'></audio>",
    ])
    func aComicAListOfChangesAndAnEpisodeAreWhole(body: String) async throws {
        try await stand.subscribe(rss([.named("Keeper", body: body)]))
        #expect(try await !library.articles.article(id: stand.id(of: "Keeper")).hasOnlySummary)
    }

    @Test func aShortPostIsWholeOnceItsPageHasNoMore() async throws {
        try await stand.subscribe(rss([.named("Keeper", body: "A short post.")]))
        let id = try await stand.id(of: "Keeper")
        #expect(try await library.articles.article(id: id).hasOnlySummary)
        await stand.serve(.text("<p>A short post.</p>"), at: "https://example.com/keeper")
        _ = try await library.downloads.download()
        #expect(try await !library.articles.article(id: id).hasOnlySummary)
    }

    @Test func aPageThatKeepsFailingIsLeftAlone() async throws {
        try await stand.subscribe(rss([.named("Keeper", body: Self.teaser)]))
        await stand.serve(HTTPResponse(status: 404), at: "https://example.com/keeper")
        for _ in 0..<5 { _ = try await library.downloads.download() }
        #expect(await stand.requestedAddresses.count { $0.hasSuffix("/keeper") } == 3)
        #expect(try await library.downloads.download().passedOverCount == 1)
    }

    @Test(arguments: [
        "<title>Keeper</title><article><p>Subscribe to go on. Members get every story, our newsletter, and a canvas bag. Cancel at any time you like.</p></article>",
        "<title>Keeper</title><article><p>The keeper.</p></article>", "%PDF-1.4",
    ])
    func aPoorExtractionNeverReplacesTheFeedsText(html: String) async throws {
        try await stand.subscribe(rss([.named("Keeper", body: Self.teaser)]))
        await stand.serve(.text(html), at: "https://example.com/keeper")
        #expect(try await library.downloads.download().pageCount == 0)
        #expect(try await library.articles.article(id: stand.id(of: "Keeper")).text == Self.teaser)
    }

    @Test func pagesAndPicturesAreNotFetchedFromPrivateHosts() async throws {
        let item = Item(
            title: "Sly", link: "https://intranet.example/admin", guid: "1", body: "<img src='http://localhost/a.jpg'>")
        try await stand.subscribe(rss([item]))
        #expect(try await library.downloads.download().failures.count == 1)
        #expect(await stand.requestedAddresses == [Newsstand.address, "https://example.com/favicon.ico"])
    }

    @Test func theBudgetGoesToStarredAndThenToTheNewest() async throws {
        try await subscribeToGallery(count: 8)
        try await library.preferences.update { $0.diskBudget = 1 }
        try await library.marks.mark([stand.id(of: "P7")], starred: true)
        #expect(try await library.downloads.download().leftOutCount == 5)
        #expect(try await savedPictures(of: 8) == [0, 1, 7])
        #expect(try await library.downloads.diskUse() <= 1 << 20)
    }

    @Test func aFullBudgetEvictsTheLeastWantedAndFetchesNothingTwice() async throws {
        try await subscribeToGallery(count: 8)
        try await library.preferences.update { $0.diskBudget = 1 }
        let newest = try await [stand.id(of: "P0"), stand.id(of: "P1")]
        try await library.marks.mark(newest, read: true)
        _ = try await library.downloads.download()
        try await library.marks.mark(newest, read: false)
        for _ in 0..<3 { _ = try await library.downloads.download() }
        #expect(try await savedPictures(of: 8) == [0, 1, 2])
        #expect(await stand.requestedAddresses.count { $0.hasSuffix(".jpg") } == 5)
    }

    @Test func anArticleThatIsLargerThanTheBudgetIsGivenUpOnce() async throws {
        let text = String(repeating: "word ", count: 400)
        let pictures = (1..<20).map { "<img src='/\($0).jpg'>" }.joined()
        try await stand.subscribe(
            rss([
                .named("Large", day: 2, body: pictures + text),
                .named("Small", day: 1, body: "<img src='/0.jpg'>" + text),
            ]))
        for number in 0..<20 { await stand.serve(jpeg(kilobytes: 300), at: "https://example.com/\(number).jpg") }
        try await library.preferences.update { $0.diskBudget = 1 }
        for _ in 0..<3 { _ = try await library.downloads.download() }
        #expect(try await library.downloads.download().leftOutCount == 1)
        #expect(try await savedPictures(of: 1) == [0])
        #expect(await stand.requestedAddresses.count { $0.hasSuffix(".jpg") } == 5)
    }

    @Test func anArticleThatNeedsNothingIsNotLookedAtAgainUntilItChanges() async throws {
        let text = String(repeating: "Some words. ", count: 200)
        try await stand.subscribe(rss([.named("Plain", body: text)]))
        _ = try await library.downloads.download()
        #expect(try await library.database.read { try DownloadQueue.wanted(onlyFullTextFeeds: false, $0) } == [])
        await stand.serve(jpeg(), at: "https://example.com/0.jpg")
        try await stand.refresh(to: rss([.named("Plain", body: text + "<img src='/0.jpg'>")]))
        #expect(try await library.downloads.download().pictureCount == 1)
    }

    /// Subscribes to articles that have these pictures, the newest first, on a budget of 5 MB.
    func subscribe(toPictures articles: [[(name: String, kilobytes: Int)]]) async throws {
        let text = String(repeating: "word ", count: 400)
        var items: [Item] = []
        for (index, pictures) in articles.enumerated() {
            let tags = pictures.map { "<img src='/\($0.name).jpg'>" }.joined()
            items.append(.named("P\(index)", day: 20 - index, body: "\(tags)<p>\(text)</p>"))
            for (name, kilobytes) in pictures {
                await stand.serve(jpeg(kilobytes: kilobytes), at: "https://example.com/\(name).jpg")
            }
        }
        try await stand.subscribe(rss(items))
        try await library.preferences.update { $0.diskBudget = 5 }
    }

    @Test func aPictureThatArticlesShareTakesItsRoomOnce() async throws {
        try await subscribe(toPictures: (0..<6).map { [("banner", 3000), ("\($0)", 20)] })
        #expect(try await library.downloads.download().leftOutCount == 0)
        #expect(try await savedPictures(of: 6) == Array(0..<6))
    }

    @Test func anArticleThatTurnsOutTooLargeLeavesItsRoomToTheOthers() async throws {
        try await subscribe(toPictures: [(0..<8).map { ("large\($0)", 900) }] + (0..<5).map { [("\($0)", 100)] })
        #expect(try await library.downloads.download().leftOutCount == 1)
        #expect(try await savedPictures(of: 5) == Array(0..<5))
        #expect(try await library.downloads.diskUse() < 600 << 10)
    }

    @Test func evictionSparesStarredArticles() async throws {
        try await subscribeToGallery(count: 8)
        _ = try await library.downloads.download()
        try await library.marks.mark(
            [stand.id(of: "P0"), stand.id(of: "P1"), stand.id(of: "P2"), stand.id(of: "P3")], starred: true)
        try await library.preferences.update { $0.diskBudget = 1 }
        #expect(try await savedPictures(of: 8) == [0, 1, 2, 3])
    }

    @Test func pagesOfReadArticlesGiveWayAndStarredOnesStay() async throws {
        try await stand.subscribe(rss([.named("Kept", body: Self.teaser), .named("Done", body: Self.teaser)]))
        let long = page(
            String(repeating: "<p>\(String(repeating: "Waves broke on the rocks, again. ", count: 100))</p>", count: 60)
        )
        for name in ["kept", "done"] { await stand.serve(long, at: "https://example.com/\(name)") }
        _ = try await library.downloads.download()
        try await library.marks.mark([stand.id(of: "Kept")], starred: true)
        _ = try await library.marks.markRead(.all, of: .stored(ArticleQuery()))
        try await library.preferences.update { $0.diskBudget = 1 }
        #expect(try await stand.search("trawler") == ["Kept"])
        #expect(try await library.articles.article(id: stand.id(of: "Done")).text == Self.teaser)
    }

    @Test func theSettingDownloadsAfterEachRefresh() async throws {
        try await subscribeToGallery(count: 1)
        try await stand.refresh()
        #expect(try await savedPictures(of: 1).isEmpty)
        try await library.preferences.update { $0.downloadsAfterRefresh = true }
        try await stand.refresh()
        #expect(try await savedPictures(of: 1) == [0])
    }
}
