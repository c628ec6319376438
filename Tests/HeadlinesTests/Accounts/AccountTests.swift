import Foundation
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

@testable import HeadlinesLibrary

/// One kind of server, over one API.
struct Pairing: CustomTestStringConvertible {
    static let all = FakeServer.Kind.allCases.flatMap { kind in
        ["fever", "reader"].map { Pairing(kind: kind, api: $0) }
    }
    static let overReader = all.filter { $0.api == "reader" }

    let kind: FakeServer.Kind
    let api: String

    var testDescription: String { "\(kind) over \(api)" }

    /// A device that has synced with a server whose feed 1 has the items "Read", "Starred" and "Unread".
    func start(_ prepare: (inout FakeServer) -> Void = { _ in }) async throws -> (Shared<FakeServer>, Device) {
        var server = FakeServer(kind)
        let feed = server.addFeed("Harbour")
        server.addItem("Read", to: feed, isRead: true)
        let starred = server.addItem("Starred", to: feed, isRead: true)
        server.items[starred]?.isStarred = true
        server.addItem("Unread", to: feed)
        prepare(&server)
        let shared = Shared(server)
        let device = Device(of: shared)
        try await device.signIn(over: api)
        try await device.sync()
        return (shared, device)
    }
}

struct AccountTests {
    let everything = ["Read", "Starred", "Unread"]

    // MARK: Absence

    @Test(arguments: Pairing.all) func aFeedLeftOutOfOneReplyLosesNothing(_ pairing: Pairing) async throws {
        let (server, device) = try await pairing.start()
        let before = try await device.articles()
        server.update { $0.omittedFeeds = [1] }
        for _ in 0..<2 {
            try await device.sync()
            #expect(try await device.articles() == before)
            #expect(try await device.library.subscriptions.all().map(\.title) == ["Harbour"])
        }
    }

    @Test(arguments: Pairing.all) func aFeedThatHasGoneLeavesItsStarsEvenAfterSigningOut(_ pairing: Pairing)
        async throws
    {
        let (server, device) = try await pairing.start()
        server.update { $0.removeFeed(1) }
        try await device.sync()
        #expect(try await device.library.subscriptions.all().isEmpty)
        #expect(try await device.titles() == everything)
        device.clock.advance(by: .seconds(4 * 86400))
        try await device.sync()
        #expect(try await device.library.account.signOut(discardingEdits: false) == 1)
        #expect(try await device.titles(where: \.isStarred) == ["Starred"])
        #expect(try await device.titles() == ["Starred"])
    }

    @Test(arguments: Pairing.all) func aFeedThatIsAddedAgainDoublesNothingAndGetsItsStarsBack(_ pairing: Pairing)
        async throws
    {
        let (server, device) = try await pairing.start()
        server.update { server in
            let old = server.sortedItems
            server.removeFeed(1)
            let feed = server.addFeed("Harbour", url: "https://news.example/feed1")
            for item in old { server.addItem(item.title, to: feed, published: item.published) }
        }
        try await device.sync()
        #expect(try await device.titles() == everything)
        #expect(
            server.value.sortedItems.map { [$0.isRead, $0.isStarred] } == [
                [true, false], [true, true], [false, false],
            ])
    }

    @Test(arguments: Pairing.all, [FakeServer.Feed.Visibility.categoryOnly, .archived])
    func aFeedOutsideTheMainStreamKeepsItsMarks(_ pairing: Pairing, visibility: FakeServer.Feed.Visibility) async throws
    {
        let (server, device) = try await pairing.start()
        let before = try await device.articles()
        server.update { $0.feeds[1]?.visibility = visibility }
        try await device.sync()
        #expect(try await device.articles() == before)
        #expect(try await device.library.subscriptions.all().count == 1)
    }

    @Test(arguments: Pairing.all) func purgedArticlesKeepTheirMarksAndCanBeStarred(_ pairing: Pairing) async throws {
        let (server, device) = try await pairing.start()
        server.update { $0.items = [:] }
        try await device.sync()
        try await device.library.marks.mark(device.ids(of: "Read"), starred: true)
        for _ in 0..<2 { try await device.sync() }
        #expect(try await device.titles(where: \.isStarred) == ["Read", "Starred"])
        #expect(try await device.titles { !$0.isRead } == ["Unread"])
        #expect(try await device.library.account.current()?.notice == nil)
    }

    @Test(arguments: Pairing.all) func signingOutKeepsAStarThatWasPurgedSinceTheLastSync(_ pairing: Pairing)
        async throws
    {
        let (server, device) = try await pairing.start { $0.items[$0.sortedItems[0].id]?.isStarred = true }
        server.update { $0.items[$0.sortedItems[0].id] = nil }
        try await device.library.account.signOut(discardingEdits: false)
        #expect(try await device.titles() == ["Read"])
    }

    @Test(arguments: Pairing.all) func anOldArticleThatIsPurgedAndFetchedAgainIsNotDoubled(_ pairing: Pairing)
        async throws
    {
        let (server, device) = try await pairing.start { server in
            for number in 0..<150 { server.addItem("Later \(number)", to: 1, isRead: true) }
        }
        server.update { server in
            let old = server.sortedItems[0]
            server.items[old.id] = nil
            server.addItem(old.title, to: 1, published: old.published)
        }
        #expect(try await device.sync().newCount == 0)
        #expect(try await device.titles { !$0.isRead } == ["Unread"])
        #expect(server.value.sortedItems.last?.isRead == true)
    }

    @Test(arguments: Pairing.all, [true, false])
    func anIDThatGoesToAnotherItemTakesNoArticleOrMarkWithIt(_ pairing: Pairing, syncsBetween: Bool) async throws {
        let (server, device) = try await pairing.start()
        let old = server.value.sortedItems
        server.update { $0.items = [:] }
        if syncsBetween { try await device.sync() }
        try await device.library.marks.mark(device.ids(of: "Unread"), starred: true)
        server.update { server in
            for (number, item) in old.enumerated() {
                server.items[item.id] = FakeServer.Item(
                    id: item.id, feedID: 1, title: "Fresh \(number)", html: "", published: 9)
            }
        }
        #expect(try await device.sync().newCount == 3)
        #expect(try await device.titles() == ["Fresh 0", "Fresh 1", "Fresh 2"] + everything)
        #expect(try await device.titles(where: \.isStarred) == ["Starred", "Unread"])
        #expect(try await device.titles(where: \.isRead) == ["Read", "Starred"])
        #expect(server.value.sortedItems.allSatisfy { !$0.isRead && !$0.isStarred })
    }

    // MARK: Arriving

    @Test(arguments: Pairing.all) func aFirstSyncGetsEverythingAndWhatIsUnreadOrStarredFirst(_ pairing: Pairing)
        async throws
    {
        let (server, whole) = try await pairing.start { server in
            for number in 0..<600 { server.addItem("Old \(number)", to: 1, isRead: true) }
        }
        #expect(try await whole.articles().count == 603)
        let cut = Device(of: server)
        try await cut.signIn(over: pairing.api)
        cut.faults.update { $0 = Array(repeating: nil, count: 6) + [.killed] }
        await #expect(throws: CancellationError.self) { try await cut.sync() }
        let titles = try await cut.titles()
        #expect(titles.count < 300 && Set(titles).isSuperset(of: ["Starred", "Unread"]))
    }

    @Test(arguments: Pairing.all) func textsDatesAndFoldersArriveAsTheyWereMeant(_ pairing: Pairing) async throws {
        let (_, device) = try await pairing.start { server in
            let feed = server.addFeed("AT&T", folder: "NEWS")
            server.addItem("AT&T: 1 < 2", to: feed, published: .max)
            server.addFeed("Labs", folder: "R/D")
        }
        let feeds = try await device.library.subscriptions.all()
        #expect(feeds.map { "\($0.folder ?? ""): \($0.title)" } == ["News: AT&T", "News: Harbour", "R/D: Labs"])
        let article = try #require(try await device.articles().first { $0.title == "AT&T: 1 < 2" })
        #expect(article.published == nil)
    }

    @Test(arguments: Pairing.all) func anEditOnTheServerArrives(_ pairing: Pairing) async throws {
        let (server, device) = try await pairing.start { server in
            for number in 0..<120 { server.addItem("Later \(number)", to: 1, isRead: true) }
        }
        server.update { $0.items[$0.sortedItems[0].id]?.html = "<p>A correction.</p>" }
        for _ in 0..<2 { try await device.sync() }
        #expect(try await device.library.articles.article(id: device.ids(of: "Read")[0]).text == "A correction.")
    }

    @Test(arguments: Pairing.overReader) func anEnclosureShowsOnce(_ pairing: Pairing) async throws {
        let (_, device) = try await pairing.start {
            $0.items[$0.sortedItems[0].id]?.enclosure = "https://x.example/1.mp3"
        }
        let html = try await device.library.articles.article(id: device.ids(of: "Read")[0]).feedDocument.html
        #expect(html.ranges(of: "1.mp3").count == 1)
    }

    @Test func picturesMayComeFromTheAccountsServerAndNoOtherPrivateHost() async throws {
        let (_, device) = try await Pairing.all[0].start()
        let article = try #require(try await device.articles().first)
        #expect(article.trustedHost(forPictures: ["https://\(FakeServer.host)/proxy/a/b"]) == FakeServer.host)
        #expect(article.trustedHost(forPictures: ["https://router.home/a.png"]) == "news.example")
    }

    // MARK: Sending

    @Test(arguments: Pairing.all.filter { $0.api == "reader" || $0.kind == .freshRSS })
    func readingTwoThousandArticlesTakesFewRequestsAndSparesTheNextOne(_ pairing: Pairing) async throws {
        let (server, device) = try await pairing.start { server in
            for number in 0..<1999 { server.addItem("Story \(number)", to: 1) }
        }
        #expect(
            try await device.library.marks.markRead(.all, of: .stored(ArticleQuery()))?.summary
                == "Marked 2000 as read.")
        server.update { _ = $0.addItem("Backdated", to: 1, published: 1_000_000_000) }
        device.requestCount.update { $0 = 0 }
        #expect(try await device.sync().sentCount == 2000)
        #expect(device.requestCount.value <= 15)
        #expect(server.value.sortedItems.filter { !$0.isRead }.map(\.title) == ["Backdated"])
    }

    @Test(arguments: Pairing.all) func editsThatWillNotGoThroughHoldUpNoNews(_ pairing: Pairing) async throws {
        let (server, device) = try await pairing.start()
        try await device.library.marks.mark(device.ids(of: "Read"), starred: true)
        server.update { _ = $0.addItem("News", to: 1) }
        device.requestCount.update { $0 = 0 }
        device.faults.update { $0 = Array(repeating: nil, count: 7) + Array(repeating: .badGateway, count: 9) }
        await #expect(throws: SyncFailure.self) { try await device.sync() }
        #expect(try await device.titles().contains("News"))
        #expect(try await device.library.account.current()?.waitingCount == 1)
    }

    @Test(arguments: Pairing.overReader) func feedsAreAddedRenamedMovedAndRemovedOffline(_ pairing: Pairing)
        async throws
    {
        let (server, device) = try await pairing.start()
        let feeds = device.library.subscriptions
        let added = try await feeds.addToAccount("new.example/feed", folder: "A/B").subscription
        try await feeds.rename(feedID: added.id, to: "Mine & yours")
        try await feeds.remove(feedIDs: [feeds.named("https://news.example/feed1").id])
        _ = try await feeds.addToAccount("broken.example/feed?token=secret")
        try await device.sync()
        #expect(server.value.feeds.values.map { [$0.title, $0.folder] } == [["Mine & yours", "A/B"]])
        #expect(try await feeds.all().map { [$0.title, $0.folder] } == [["Mine & yours", "A/B"]])
        #expect(try await device.titles() == ["First of e/feed", "Starred"])
        let refusals = try #require(try await device.library.account.current()?.refusals)
        #expect(refusals.count == 1 && refusals[0].hasPrefix("https://broken.example/feed could not be added"))
    }

    @Test(arguments: Pairing.overReader) func aFeedThatTheServerRefusesAtOnceLeavesNoTrace(_ pairing: Pairing)
        async throws
    {
        let (_, device) = try await pairing.start()
        let id = try await device.library.subscriptions.addToAccount("broken.example/feed").subscription.id
        await #expect(throws: SyncFailure.self) { try await device.library.account.confirmSubscription(of: id) }
        #expect(try await device.library.subscriptions.all().map(\.title) == ["Harbour"])
        #expect(try await device.library.account.current()?.notice == nil)
    }

    @Test func feverCannotChangeFeedsAndSaysSo() async throws {
        let (_, device) = try await Pairing.all[0].start()
        let feeds = device.library.subscriptions
        await #expect(throws: LibraryError.self) { try await feeds.addToAccount("new.example/feed") }
        await #expect(throws: LibraryError.self) { try await feeds.remove(feedIDs: [feeds.named("Harbour").id]) }
    }

    // MARK: Health

    /// Whether a timed refresh, so many minutes on, asks the server.
    private func asks(_ device: Device, afterMinutes minutes: Int) async throws -> Bool {
        device.clock.advance(by: .seconds(60 * minutes))
        let before = device.requestCount.value
        _ = try await device.library.refresher.refresh(.scheduled)
        return device.requestCount.value > before
    }

    @Test(arguments: Pairing.all) func aRefusedKeyIsTriedAgainMoreAndMoreSlowly(_ pairing: Pairing) async throws {
        let (server, device) = try await pairing.start()
        server.update { $0.isDatabaseDown = true }
        #expect(try await asks(device, afterMinutes: 16))
        #expect(try await device.library.account.current()?.needsSignIn == (pairing.kind == .miniflux))
        for minutes in [5, 10, 20] {
            #expect(try await !asks(device, afterMinutes: minutes - 1))
            #expect(try await asks(device, afterMinutes: 2))
        }
        server.update { $0.isDatabaseDown = false }
        #expect(try await asks(device, afterMinutes: 41))
        #expect(try await device.library.account.current()?.notice == nil)
    }

    @Test func retryAfterHoldsBackEvenASyncThatIsAskedFor() async throws {
        let (_, device) = try await Pairing.all[0].start()
        device.faults.update { $0 = [.rateLimited] }
        device.requestCount.update { $0 = 0 }
        for _ in 0..<2 { await #expect(throws: SyncFailure.self) { try await device.sync() } }
        #expect(try await !asks(device, afterMinutes: 29) && device.requestCount.value == 1)
        #expect(try await asks(device, afterMinutes: 2))
    }

    @Test func aGoodSendEndsBeingOffline() async throws {
        let (_, device) = try await Pairing.all[0].start()
        let timeline = device.library.summaries.timeline(of: .everything)
        device.faults.update { $0 = [.requestLost] }
        #expect(try await device.library.refresher.refresh(.forced).outage?.reason == .offline)
        #expect(try await timeline.current?.connectivity == .lost)
        let upkeep = Upkeep(device.library, refreshingEvery: nil)
        try await device.library.marks.mark(device.ids(of: "Unread"), read: true)
        try await waitUntil("it was online") { try await timeline.current?.connectivity == .online }
        withExtendedLifetime(upkeep) {}
    }

    @Test func aRefreshReportsWhatTheAccountBroughtAndItIsThenIndexed() async throws {
        let (server, device) = try await Pairing.all[0].start()
        server.update { _ = $0.addItem("Herons", to: 1) }
        device.clock.advance(by: .seconds(16 * 60))
        let upkeep = Upkeep(device.library, refreshingEvery: nil)
        #expect(try await upkeep.refresh(.scheduled).value.summary == "Refreshed your account: 1 new article.")
        try await waitUntil("nothing waited to be indexed") {
            try await device.library.database.read { try $0.fetchOne(Int.self, "SELECT count(*) FROM searchQueue") }
                == 0
        }
    }

    @Test(arguments: ["fever", "reader"]) func freshRSSWithItsAPIOffSaysHowToTurnItOn(api: String) async throws {
        let (server, device) = try await Pairing(kind: .freshRSS, api: api).start()
        server.update { $0.isAPIOff = true }
        let failures = [
            await failure(SyncFailure.self) { try await device.sync() },
            await failure(SyncFailure.self) { try await Device(of: server).signIn(over: api) },
        ]
        #expect(failures.allSatisfy { $0?.message.contains("Allow API access") == true })
    }
}
