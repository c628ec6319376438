import Foundation
import TandemScreens
import Testing

@testable import HeadlinesLibrary
@testable import HeadlinesScreens

@MainActor
struct KeepingTests {
    let stand = Newsstand()
    let six = rss((1...6).reversed().map { .named("Day \($0)", day: $0) })

    @Test func eachListHasItsOwnArticlesInItsOwnOrderAndNothingIsRead() async throws {
        let feed = try await stand.subscribe(six, folder: "Days & nights")
        try await stand.library.marks.mark([stand.id(of: "Day 1"), stand.id(of: "Day 2")], read: true)
        try await stand.library.marks.mark([stand.id(of: "Day 1")], starred: true)
        try await stand.library.preferences.updateChoices(for: "feed/\(feed)") { $0.isOldestFirst = true }
        let engine = HeadlinesEngine(stand.setup)
        let screens = try await engine.screensWorthKeeping()
        func titles(at link: String) -> [String]? {
            let state = screens.places.first { $0.link.description == link }?.state as? TimelineScreen.State
            return state?.list.rows.map(\.title)
        }
        #expect(titles(at: "/folder/Days%20%26%20nights") == ["Day 6", "Day 5", "Day 4", "Day 3", "Day 1"])
        #expect(titles(at: "/feed/\(feed)") == ["Day 1", "Day 3", "Day 4", "Day 5", "Day 6"])
        var opened: [String?] = []
        for detail in screens.details {
            opened.append((try await detail.state(detail.id) as? ArticleScreen.State)?.content?.title)
        }
        #expect(opened == ["Day 1", "Day 6", "Day 5", "Day 4", "Day 3"])
        #expect(try await stand.unreadTitles().count == 4)

        let navigation = Navigation(engine)
        for link in screens.places.map(\.link.description) {
            #expect(navigation.open(link: link) && navigation.link == link)
        }
    }

    @Test func manyStarsLeaveHalfTheRoomToWhatIsUnread() async throws {
        try await stand.subscribe(six)
        for day in 1...4 { try await stand.library.marks.mark([stand.id(of: "Day \(day)")], starred: true) }
        let wanted = try await stand.library.articles.wanted(limit: 4, now: stand.clock.date)
        #expect(wanted.articles.map(\.article.title) == ["Day 4", "Day 3", "Day 6", "Day 5"])
        #expect(wanted.leftOutCount == 2)
    }

    @Test(arguments: [RowMark.read, RowMark.starred])
    func theLaterChoiceStandsHoweverOftenAnEarlierOneArrives(name: String) async throws {
        try await stand.subscribe(six)
        let engine = HeadlinesEngine(stand.setup)
        let id = try await stand.id(of: "Day 1")
        let on = RowMark(name, of: String(id), isOn: true)
        let onTheTrain = stand.clock.date
        stand.advance(hours: 1)
        #expect(try await engine.apply(on, madeAt: onTheTrain) == true)
        if name == RowMark.read {
            try await stand.library.marks.mark([id], read: false)
        } else {
            try await stand.library.marks.mark([id], starred: false)
        }
        stand.advance(hours: 1)
        #expect(try await engine.apply(on, madeAt: onTheTrain) == false)
        #expect(try await engine.apply(on, madeAt: stand.clock.date) == true)
        #expect(try await engine.apply(RowMark(name, of: "999", isOn: true), madeAt: onTheTrain) == nil)
    }

    @Test func aChoiceThatAWrongClockPutInTheFutureBlocksNothing() async throws {
        try await stand.subscribe(six)
        let id = try await stand.id(of: "Day 1")
        let marks = stand.library.marks
        #expect(try await marks.set(.starred, of: id, to: true, madeAt: stand.clock.date + 86400) == true)
        #expect(try await marks.set(.starred, of: id, to: false, madeAt: stand.clock.date) == false)
    }

    @Test(arguments: [
        ("/share?url=https://example.com/a%3Fb=1&text=https://other.example", "https://example.com/a?b=1"),
        ("/share?title=Look&text=Look%20at%20HTTPS://example.com/a%20now", "HTTPS://example.com/a"),
        ("/share?text=javascript:alert(1)", nil),
    ])
    func aSharedLinkIsOnlyOffered(link: String, address: String?) async throws {
        let window = AppWindow(stand, at: link)
        #expect(try window.store(AddFeedScreen.self).state.sharedAddress == address)
        #expect(await stand.requestedAddresses.isEmpty)
    }
}
