import Foundation
import TandemHTTP
import Testing

@testable import HeadlinesLibrary

struct HabitTests {
    let stand = Newsstand()
    let three = [Item.named("C", day: 3), .named("B", day: 2), .named("A", day: 1)]
    var library: Library { stand.library }

    @Test func undoBringsBackOnlyWhatMarkAllReadChanged() async throws {
        try await stand.subscribe(rss(three))
        try await library.marks.mark([stand.id(of: "B")], read: true)
        #expect(try await library.marks.markRead(.all, of: .stored(ArticleQuery()))?.summary == "Marked 2 as read.")
        #expect(try await stand.feed().unread == 0)
        #expect(try await library.marks.markRead(.all, of: .stored(ArticleQuery())) == nil)
        #expect(try await library.history.undo() == "Marked 2 as unread again.")
        #expect(try await stand.unreadTitles() == ["C", "A"])
        #expect(try await library.history.undo() == "There is nothing to undo.")
    }

    @Test func anUnknownIDMarksNothing() async throws {
        try await stand.subscribe(rss(three))
        await #expect(throws: LibraryError.noArticle("99")) {
            try await library.marks.mark([stand.id(of: "A"), 99], read: true)
        }
        #expect(try await stand.feed().unread == 3)
    }

    @Test func nextUnreadGoesDownTheListThenRoundThenToOtherFeeds() async throws {
        let feed = ArticleQuery(.feed(try await stand.subscribe(rss(three))))
        try await stand.subscribe(rss([.named("Elsewhere", day: 9)]), at: "https://b.example/feed")
        var visited: [String] = []
        var current: Int64? = try await stand.id(of: "B")
        while let id = current {
            try await library.marks.mark([id], read: true)
            visited.append(try await library.articles.article(id: id).article.title)
            current = try await library.articles.nextUnread(after: id, in: .stored(feed))?.id
        }
        #expect(visited == ["B", "A", "C", "Elsewhere"])
    }

    @Test func todayHoldsWhatWasPublishedSinceTheDayBegan() async throws {
        let now = stand.clock.date
        try await stand.subscribe(rss([Item(title: "Fresh", guid: "1", date: (now - 60).formatted(.iso8601))] + three))
        #expect(try await stand.titles(ArticleQuery(since: now - 3600)) == ["Fresh"])
        #expect(try await library.database.read { try Counts.fetch(dayStart: now - 3600, $0) }.today == 1)
    }

    @Test(arguments: [
        (MuteRule.Kind.word, "CAFE", ["Cafeteria menu", "By Ada"]),
        (.word, "opens late", ["Cafeteria menu", "By Ada"]),
        (.author, "ada lovelace", ["Café opens late", "Cafeteria menu"]), (.source, "Example", []),
        (.source, "example.com", []),
    ])
    func muteRulesHideArrivalsUntilTheyAreRemoved(kind: MuteRule.Kind, text: String, shown: [String]) async throws {
        try await library.muting.mute(text, by: kind)
        let items = [
            Item.named("Café opens late"), .named("Cafeteria menu"),
            .named("By Ada", extra: "<author>Ada Lovelace</author>"),
        ]
        try await stand.subscribe(rss(items))
        #expect(try await stand.titles() == shown)
        #expect(try await stand.feed().unread == shown.count)
        #expect(try await stand.search("late") == shown.filter { $0.contains("late") })
        stand.advance(hours: 100 * 24)
        try await stand.refresh()
        let rule = try #require(await library.database.read(MuteRule.fetchAll).first)
        #expect(try await library.muting.unmute(ruleID: rule.id) == 3 - shown.count)
        #expect(try await stand.unreadTitles().count == 3)
    }

    @Test func retentionKeepsUnreadAndStarredAndAPrunedArticleDoesNotReturn() async throws {
        try await stand.subscribe(rss(three))
        try await library.marks.mark([stand.id(of: "A"), stand.id(of: "B")], read: true)
        try await library.marks.mark([stand.id(of: "B")], starred: true)
        stand.advance(hours: 89 * 24)
        try await stand.refresh()
        #expect(try await stand.titles() == ["C", "B", "A"])
        stand.advance(hours: 2 * 24)
        try await stand.refresh()
        for (round, extra) in ["D", "E"].enumerated() {
            stand.advance(hours: 400 * 24)
            let renamed = three.map {
                Item(title: $0.title, link: $0.link, guid: "\(round)\($0.guid ?? "")", date: $0.date)
            }
            try await stand.refresh(to: rss([.named(extra, day: 5 + round)] + renamed))
        }
        #expect(try await stand.titles() == ["E", "D", "C", "B"])
    }

    @Test func unreadArticlesGoOnlyIfTheUserSetsALimit() async throws {
        try await stand.subscribe(rss(three))
        try await library.marks.mark([stand.id(of: "A")], starred: true)
        try await library.preferences.update { $0.keepUnreadDays = 7 }
        stand.advance(hours: 8 * 24)
        try await stand.refresh()
        #expect(try await stand.titles() == ["A"])
        #expect(try await stand.feed().unread == 1)
    }

    @Test func aPreferenceOutOfRangeIsRefused() async throws {
        await #expect(throws: LibraryError.self) { try await library.preferences.update { $0.keepReadDays = -1 } }
        #expect(try await library.preferences.current().keepReadDays == 90)
    }

    @Test func searchCoversTitlesAuthorsAndBodiesNewestFirst() async throws {
        try await stand.subscribe(
            rss([
                .named("Old heron", day: 1), .named("Pond", day: 3, body: "<p>A <b>her</b>on in Łódź</p>"),
                .named("Column", day: 2, extra: "<author>Jo Heron</author>"),
                .named("Markup", body: "<p class=heron>Nothing</p>"),
            ]))
        #expect(try await stand.search("hero") == ["Pond", "Column", "Old heron"])
        #expect(try await stand.search("LODZ heron") == ["Pond"])
    }
}
