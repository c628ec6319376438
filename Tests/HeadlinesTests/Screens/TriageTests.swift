import Foundation
import TandemEssentials
import TandemScreens
import TandemTesting
import Testing

@testable import HeadlinesLibrary
@testable import HeadlinesScreens

@MainActor
struct TriageTests {
    let stand = Newsstand()
    let five = rss((1...5).reversed().map { .named("Day \($0)", day: $0) })

    @Test(arguments: [false, true])
    func aboveAndBelowFollowTheOrderThatIsShown(isOldestFirst: Bool) async throws {
        try await stand.subscribe(five)
        try await stand.library.preferences.updateChoices(for: "all") { $0.isOldestFirst = isOldestFirst }
        let window = AppWindow(stand, at: "/all")
        let rows = try await window.state(of: TimelineScreen.self) { $0.list.rows.count == 5 }.list.rows
        #expect(rows[0].title == (isOldestFirst ? "Day 1" : "Day 5"))
        try window.send(TimelineScreen.self, .markedRead(part: .above(id: rows[1].id)))
        try window.send(TimelineScreen.self, .markedRead(part: .below(id: rows[2].id)))
        try await window.state(of: TimelineScreen.self) {
            $0.list.rows.map(\.isUnread) == [false, true, true, false, false]
        }
        try window.send(TimelineScreen.self, try #require(try await window.message(of: TimelineScreen.self).action))
        try await window.state(of: TimelineScreen.self) {
            $0.list.rows.map(\.isUnread) == [true, true, true, false, false]
        }
    }

    @Test func quickTapsOnAStarEachCount() async throws {
        try await stand.subscribe(five)
        let window = AppWindow(stand, at: "/all")
        let rows = try await window.state(of: TimelineScreen.self) { $0.list.rows.count == 5 }.list.rows
        for index in [0, 0, 1, 1, 1, 2] { try window.send(TimelineScreen.self, .toggledStar(id: rows[index].id)) }
        try await window.state(of: TimelineScreen.self) { $0.list.rows[2].isStarred }
        #expect(try await stand.titles(ArticleQuery(isStarred: true)) == ["Day 4", "Day 3"])
    }

    @Test func aListsChoicesAreRememberedForItAlone() async throws {
        let id = try await stand.subscribe(five, folder: "Days")
        let window = AppWindow(stand, at: "/feed/\(id)")
        try await window.state(of: TimelineScreen.self) { $0.list.isLoaded }
        for intent: TimelineScreen.Intent in [.toggledUnreadOnly, .toggledOldestFirst, .toggledCompact] {
            try window.send(TimelineScreen.self, intent)
        }
        try await window.state(of: SidebarScreen.self) { $0.folders.count == 1 }
        try window.send(SidebarScreen.self, .setFolder(name: "Days", isCollapsed: true))
        try await waitUntil("all was saved") {
            try await !stand.library.summaries.outline.current.collapsedFolders.isEmpty
        }
        let later = AppWindow(stand, at: "/feed/\(id)")
        try await later.state(of: TimelineScreen.self) {
            $0.showsUnreadOnly == true && $0.isCompact && $0.list.rows.first?.title == "Day 1"
        }
        try await later.state(of: SidebarScreen.self) { $0.folders.map(\.isCollapsed) == [true] }
        try await AppWindow(stand, at: "/folder/Days").state(of: TimelineScreen.self) {
            $0.showsUnreadOnly == false && !$0.isCompact && $0.list.rows.first?.title == "Day 5"
        }
    }

    @Test func nextUnreadAfterMarkingAllMovesTheTimelineToTheNextFeed() async throws {
        let first = try await stand.subscribe(five)
        let second = try await stand.subscribe(rss([.named("Other")], title: "Other"), at: "https://b.example/feed")
        let window = AppWindow(stand, at: "/feed/\(first)")
        try window.send(TimelineScreen.self, .markedAllRead)
        try window.send(TimelineScreen.self, .tappedNextUnread)
        try await window.wait(forLink: "/feed/\(second)/article/\(stand.id(of: "Other"))")
    }

    @Test func previousGoesBackToAnArticleThatWasReadInUnread() async throws {
        try await stand.subscribe(five)
        stand.advance(hours: 1)
        let window = AppWindow(stand, at: "/unread/article/\(try await stand.id(of: "Day 5"))")
        for (intent, title): (ArticleScreen.Intent, String) in [(.tappedNext, "Day 4"), (.tappedPrevious, "Day 5")] {
            try window.send(ArticleScreen.self, intent)
            try await window.state(of: ArticleScreen.self) { $0.content?.title == title }
        }
    }

    @Test func theWindowFollowsAnArticleFarDownTheList() async throws {
        try await stand.subscribe(rss((0..<300).map { .named("Story \($0)") }))
        let id = try await stand.id(of: "Story 250")
        let window = AppWindow(stand, at: "/all/article/\(id)")
        try await window.state(of: TimelineScreen.self) { $0.list.rows.contains { $0.id == String(id) } }
    }

    @Test func todayLetsGoOfYesterdayAtMidnight() async throws {
        let now = stand.clock.date.formatted(.iso8601)
        try await stand.subscribe(rss([Item(title: "Fresh", guid: "1", date: now)]))
        let navigation = Navigation(HeadlinesEngine(stand.setup), clock: stand.clock)
        navigation.open(link: "/today")
        for entry in navigation.entries { entry.store.appear() }
        let sidebar = try #require(navigation.entries.first?.store as? Store<SidebarScreen>)
        let timeline = try #require(navigation.entries.last?.store as? Store<TimelineScreen>)
        let todaysCount = { sidebar.state.lists.first { $0.source == .today }?.count }
        try await waitUntil("Today had a row") { timeline.state.list.rows.count == 1 && todaysCount() == 1 }
        stand.advance(hours: 25)
        try await waitUntil("Today was empty") { timeline.state.list.rows.isEmpty && todaysCount() == 0 }
    }

    @Test func daysAreNamedInTheUsersZone() throws {
        let zone = Zone { _ in 5 * 3600 }
        let now = try Date("2024-03-05T20:00:00Z", strategy: .iso8601)
        let names = [0, 2, 26, 200 * 24].map { DayName.of(now - $0 * 3600, now: now, zone: zone) }
        #expect(names == ["Today", "Yesterday", "Monday 4 March", "19 August 2023"])
    }

    @Test func anUntitledPostIsNotSaidTwice() async throws {
        let text = String(repeating: "A short thought that goes on. ", count: 5)
        try await stand.subscribe(rss([Item(guid: "1", body: text)]))
        let window = AppWindow(stand, at: "/all/article/1")
        try await window.state(of: ArticleScreen.self) { $0.content?.isUntitled == true }
        try await window.state(of: TimelineScreen.self) { $0.list.rows.map(\.detail) == [[]] }
    }

    @Test func theSidebarFollowsCountsAndHidesWhatIsRead() async throws {
        try await stand.subscribe(rss([.named("One")]), folder: "Days")
        try await stand.subscribe(rss([.named("Two")], title: "Other"), at: "https://b.example/feed")
        let window = AppWindow(stand, at: "/feeds")
        try window.send(SidebarScreen.self, .toggledHidesRead)
        try await window.state(of: SidebarScreen.self) { $0.hidesReadFeeds && $0.folders.map(\.item.count) == [1] }
        try await window.engine.library.marks.mark([stand.id(of: "One")], read: true)
        let state = try await window.state(of: SidebarScreen.self) { $0.folders.map(\.item.count) == [0] }
        #expect(
            [state.folders[0].item, state.folders[0].feeds[0], state.feeds[0]].map(\.isHidden) == [true, true, false])
        #expect(state.feeds[0].tile?.letter == "O")
        #expect(state.feeds[0].tile?.picture == Picture(url: "https://b.example/favicon.ico", trustedHost: "b.example"))
    }

    @Test func goToPrefersTheStartOfANameToItsMiddle() async throws {
        for (index, title) in ["Biotech", "The Tech Desk", "Técnica", "Tech"].enumerated() {
            try await stand.subscribe(rss([], title: title), at: "https://\(index).example/feed")
        }
        let window = AppWindow(stand, at: "/unread/go")
        try window.send(GoToScreen.self, .typed(text: "TEC"))
        let state = try await window.state(of: GoToScreen.self) { $0.isLoaded }
        #expect(state.matches.map(\.title) == ["Tech", "Técnica", "The Tech Desk", "Biotech"])
        try window.send(GoToScreen.self, .submitted)
        try await window.wait(forLink: "/feed/5")
    }

    @Test func searchWithinUnreadKeepsWhatWasJustReadThereAndNothingElse() async throws {
        try await stand.subscribe(rss([.named("Red fox"), .named("Red kite"), .named("Owl")]))
        try await stand.library.marks.mark([stand.id(of: "Red kite")], read: true)
        stand.advance(hours: 1)
        let window = AppWindow(stand, at: "/search-in/unread?q=red")
        try await window.state(of: SearchScreen.self) { $0.list.rows.map(\.title) == ["Red fox"] }
        try await window.engine.library.marks.mark([stand.id(of: "Red fox"), stand.id(of: "Owl")], read: true)
        try await window.state(of: SearchScreen.self) { $0.list.rows.map(\.isUnread) == [false] }
        try window.send(SearchScreen.self, .toggledWithinList)
        try await window.state(of: SearchScreen.self) { $0.list.rows.count == 2 }
    }
}
