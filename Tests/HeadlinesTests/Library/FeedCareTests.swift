import Foundation
import TandemHTTP
import Testing

@testable import HeadlinesLibrary

struct FeedCareTests {
    let stand = Newsstand()
    let three = [Item.named("C", day: 3, body: "A heron"), .named("B", day: 2), .named("A", day: 1)]
    var subscriptions: Subscriptions { stand.library.subscriptions }

    func fresh(_ name: String) -> Item {
        Item(title: name, link: "https://example.com/\(name)", date: stand.clock.date.formatted(.iso8601))
    }

    @Test(arguments: [false, true])
    func undoBringsARemovedFeedBackWhole(hasStar: Bool) async throws {
        let id = try await stand.subscribe(rss(three), folder: "Birds")
        try await stand.library.marks.mark([stand.id(of: "B")], read: true)
        try await stand.library.marks.mark([stand.id(of: "A")], starred: hasStar)
        try await subscriptions.updateOptions(feedID: id) { $0.fetchesFullText = true }
        let articles = try await stand.articles()
        let feed = try await stand.feed()
        try await subscriptions.remove(feedIDs: [id])
        #expect(try await stand.search("heron").isEmpty)
        #expect(try await stand.library.history.undo() == "Brought back Example.")
        #expect(try await stand.articles() == articles)
        #expect(try await stand.feed() == feed)
        #expect(try await stand.search("heron") == ["C"])
        #expect(try await stand.library.summaries.counts.current.unread == 2)
        #expect(try await stand.refresh(to: rss([.named("D", day: 4)] + three)).newCount == 1)
    }

    @Test func articlesWhoseRanksWereTakenComeBackToo() async throws {
        let id = try await stand.subscribe(rss(three))
        let removal = try await subscriptions.remove(feedIDs: [id])
        try await stand.subscribe(rss([.named("Other", day: 3)]), at: "https://b.example/feed")
        _ = try await stand.library.history.undo(removal.step)
        #expect(try await stand.titles() == ["C", "Other", "B", "A"])
        #expect(try await stand.search("heron") == ["C"])
    }

    @Test(arguments: [false, true])
    func aFeedThatWasAddedAgainGetsTheArticlesThatItLacks(hasStar: Bool) async throws {
        let id = try await stand.subscribe(rss(three))
        try await stand.library.marks.mark([stand.id(of: "A")], starred: hasStar)
        try await subscriptions.remove(feedIDs: [id])
        try await stand.subscribe(rss([three[1]]))
        #expect(try await stand.library.history.undo() == "You follow that again already. Its older articles are back.")
        #expect(try await stand.titles(ArticleQuery(.feed(stand.feed().id))) == ["C", "B", "A"])
        #expect(try await stand.search("heron") == ["C"])
    }

    @Test func aRemovalOutlastsManyStepsAndFollowsItsFoldersSpelling() async throws {
        let id = try await stand.subscribe(rss(three), folder: "birds")
        try await stand.subscribe(rss([.named("Other")]), at: "https://b.example/feed", folder: "birds")
        let removal = try await subscriptions.remove(feedIDs: [id])
        for _ in 1...60 { try await stand.library.marks.toggleStar(of: stand.id(of: "Other")) }
        try await subscriptions.rename(folder: "birds", to: "Birds")
        #expect(try await stand.library.history.undo(removal.step) == "Brought back Example.")
        #expect(try await subscriptions.all().map(\.folder) == ["Birds", "Birds"])
    }

    @Test func stepsAndARemovedFeedsArticlesAreForgottenAfterAWeek() async throws {
        try await stand.library.muting.mute("advert", by: .word)
        try await subscriptions.remove(feedIDs: [stand.subscribe(rss(three))])
        try await stand.library.tidier.tidyUp()
        stand.advance(hours: 8 * 24)
        try await stand.library.tidier.tidyUp()
        #expect(
            try await stand.library.database.read { try $0.fetchOne(Int.self, "SELECT count(*) FROM removedRows") } == 0
        )
        #expect(try await stand.library.history.undo() == "There is nothing to undo.")
    }

    @Test func aNewAddressKeepsTheArticlesAndNeverGetsTheOldPassword() async throws {
        await stand.serve(rss(three))
        let login = FeedLogin(user: "ada", password: Secret("hunter2"))
        let id = try await subscriptions.add(Newsstand.address, login: login).subscription.id
        try await stand.library.marks.mark([stand.id(of: "B")], read: true)
        await #expect(throws: (any Error).self) {
            try await subscriptions.changeAddress(feedID: id, to: "https://b.example/new")
        }
        #expect(try await stand.feed().url == Newsstand.address)
        await stand.serve(rss([.named("D", day: 4)] + three), at: "https://b.example/new")
        let feed = try await subscriptions.changeAddress(feedID: id, to: "https://b.example/new")
        #expect(feed.url == "https://b.example/new" && feed.id == id)
        #expect(try await stand.unreadTitles() == ["D", "C", "A"])
        let toNewHost = await stand.transport.requests.filter { $0.url.host() == "b.example" }
        #expect(toNewHost.allSatisfy { $0.headers["Authorization"] == nil })
    }

    @Test func anAddressThatAnotherFeedHasIsRefused() async throws {
        let id = try await stand.subscribe(rss(three))
        try await stand.subscribe(rss([], title: "Other"), at: "https://b.example/feed")
        await #expect(throws: LibraryError("You follow that address already, as Other.")) {
            try await subscriptions.changeAddress(feedID: id, to: "https://b.example/feed")
        }
    }

    @Test func failingSilentAndDuplicateFeedsAreFound() async throws {
        stand.advance(
            hours: max(0, Date(timeIntervalSince1970: 1_730_000_000).timeIntervalSince(stand.clock.date) / 3600))
        let feeds = [
            "well": [fresh("1"), fresh("2")], "copy": [fresh("1"), fresh("2")], "overlaps": [fresh("1"), fresh("3")],
            "old": three, "broken": [fresh("4")],
        ]
        for name in ["well", "copy", "overlaps", "old", "broken"] {
            try await stand.subscribe(rss(feeds[name] ?? [], title: name), at: "https://\(name).example/feed")
        }
        await stand.serve(HTTPResponse(status: 410), at: "https://broken.example/feed")
        try await stand.refresh()
        let care = try await subscriptions.care.current
        #expect(
            [care.failing, care.silent, care.duplicates].map { $0.map(\.feed.title) } == [
                ["broken"], ["old"], ["copy"],
            ])
        await stand.serve(rss([fresh("4")]), at: "https://broken.example/feed")
        try await subscriptions.retry(feedIDs: care.failing.map(\.feed.id))
        try await stand.refresh(.due)
        #expect(try await subscriptions.care.current.failing.isEmpty)
    }

    @Test func aFolderIsRenamedWithItsChoicesMergedAndRemoved() async throws {
        try await stand.subscribe(rss(three), folder: "birds")
        try await stand.subscribe(rss([]), at: "https://b.example/feed", folder: "Nature")
        try await stand.library.preferences.updateChoices(for: ListChoices.name(ofFolder: "birds")) {
            $0.isCollapsed = true
        }
        #expect(try await subscriptions.rename(folder: "birds", to: "Birds") == "Birds")
        #expect(try await stand.library.summaries.outline.current.collapsedFolders == ["Birds"])
        #expect(try await subscriptions.rename(folder: "Birds", to: "NATURE") == "Nature")
        try await subscriptions.rename(folder: "Nature", to: "")
        #expect(try await subscriptions.all().map(\.folder) == [nil, nil])
    }

    @Test func aQuietFeedIsOutOfUnreadAndOfTheWayOnward() async throws {
        let quiet = try await stand.subscribe(rss(three))
        try await stand.subscribe(rss([.named("Loud")]), at: "https://b.example/feed")
        try await subscriptions.updateOptions(feedID: quiet) { $0.isQuiet = true }
        #expect(try await stand.titles(.unread) == ["Loud"])
        #expect(try await stand.library.summaries.counts.current.unread == 1)
        #expect(try await stand.library.summaries.unreadCount(in: .stored(.unread)).current == 1)
        #expect(try await stand.titles(ArticleQuery(.feed(quiet), isUnread: true)).count == 3)
        #expect(try await stand.library.articles.nextUnread(after: stand.id(of: "Loud"), in: .stored(.unread)) == nil)
    }

    @Test func aFeedIsRefreshedAsOftenAsTheUserSays() async throws {
        let id = try await stand.subscribe(rss(three))
        try await subscriptions.updateOptions(feedID: id) { $0.refreshMinutes = 30 }
        var updates: [Int] = []
        for _ in 1...4 {
            stand.advance(hours: 0.3)
            updates.append(try await stand.refresh(.scheduled).updatedCount)
        }
        #expect(updates == [0, 1, 0, 1])
        await #expect(throws: LibraryError.self) {
            try await subscriptions.updateOptions(feedID: id) { $0.refreshMinutes = 1 }
        }
    }

    @Test func feedsOfOneNameAreToldApartByTheirAddresses() async throws {
        for host in ["a", "b"] { try await stand.subscribe(rss([], title: "News"), at: "https://\(host).example/feed") }
        await #expect(
            throws: LibraryError("2 feeds have that name: a.example/feed, b.example/feed. Give the address of one.")
        ) {
            try await subscriptions.named("news")
        }
    }
}
