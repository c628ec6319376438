import Foundation
import TandemHTTP
import Testing

@testable import HeadlinesLibrary

struct IdentityTests {
    let stand = Newsstand()
    var library: Library { stand.library }

    @Test func changingGUIDsKeepTheArticlesAndTheirState() async throws {
        try await stand.subscribe(HTTPResponse(body: quirk("changing-guid-1.xml")))
        try await library.marks.mark([stand.id(of: "Sauna repaired")], read: true)
        try await library.marks.mark([stand.id(of: "Lane hours change")], starred: true)
        try await stand.refresh(to: HTTPResponse(body: quirk("changing-guid-2.xml")))
        let articles = try await stand.articles()
        #expect(articles.map(\.title) == ["Diving class added", "Sauna repaired", "Lane hours change"])
        #expect(articles.map(\.isRead) == [false, true, false])
        #expect(articles.map(\.isStarred) == [false, false, true])
    }

    @Test(arguments: ["duplicate-guid.xml", "no-guid-same-link-and-date.xml"])
    func repeatedAndMissingGUIDsNeitherMergeNorDuplicate(file: String) async throws {
        try await stand.subscribe(HTTPResponse(body: quirk(file)))
        let first = try await stand.articles()
        #expect(first.count == 3)
        // The extra line keeps the fetch from being skipped as unchanged.
        try await stand.refresh(to: HTTPResponse(body: quirk(file) + Data("\n".utf8)))
        #expect(try await stand.articles() == first)
        try await library.marks.mark([first[0].id], read: true)
        #expect(try await stand.unreadTitles().count == 2)
    }

    @Test func aFutureDateDoesNotStayAboveLaterArrivals() async throws {
        let text = String(decoding: try quirk("future-date.xml"), as: UTF8.self)
        try await stand.subscribe(.text(text))
        try await stand.refresh(
            to: .text(text.replacingOccurrences(of: "</channel>", with: Item.named("Later", day: 7).xml + "</channel>"))
        )
        #expect(try await stand.titles() == ["Later", "Reading room repainted", "Atlas returned"])
    }

    @Test func aDateAFewHoursAheadCountsAsNow() async throws {
        let soon = Item(title: "Soon", guid: "1", date: (stand.clock.date + 7200).formatted(.iso8601))
        try await stand.subscribe(rss([soon]))
        stand.advance(hours: 1)
        try await stand.refresh(
            to: rss([soon, Item(title: "Next", guid: "2", date: stand.clock.date.formatted(.iso8601))]))
        #expect(try await stand.titles() == ["Next", "Soon"])
    }

    @Test func anArticleWithNoTitleIsListedByItsText() async throws {
        try await stand.subscribe(HTTPResponse(body: quirk("missing-title.xml")))
        #expect(try await stand.titles() == ["Saw a heron by the weir.", "The bread rose at last."])
    }

    @Test func aLazyLoadedPictureIsTheOneShownAndSaved() async throws {
        let picture = "https://example.com/img/kingfisher.jpg"
        try await stand.subscribe(HTTPResponse(body: quirk("lazy-loaded-image.xml")))
        await stand.serve(jpeg(), at: picture)
        let full = try await library.articles.article(id: stand.id(of: "Kingfisher at dawn"))
        #expect(full.article.image == picture)
        #expect(full.document.images == [picture])
        #expect(try await library.downloads.download().pictureCount == 1)
        #expect(try await library.downloads.shelf.pictures.storedFile(for: picture) != nil)
    }

    static let original = Item(title: "Title", link: "https://example.com/a", guid: "a", body: "Old text")
    static let edits: [(String, @Sendable (inout Item) -> Void)] = [
        ("text", { $0.body = "New text" }),
        ("title", { $0.title = "Better" }),
        ("title, text and date", { ($0.title, $0.body, $0.date) = ("Better", "New text", "2024-03-09T09:00:00Z") }),
        ("link", { $0.link = "https://example.com/moved" }),
        ("link and title", { ($0.link, $0.title) = ("https://example.com/better", "Better") }),
        ("GUID and title", { ($0.guid, $0.title) = ("b", "Better") }),
        ("GUID and date", { ($0.guid, $0.date) = ("b", "2024-03-09T09:00:00Z") }),
        ("GUID and link", { ($0.guid, $0.link) = ("b", "https://example.com/a?session=2") }),
        ("GUID dropped", { $0.guid = nil }),
    ]

    @Test(arguments: edits.indices) func anEditedArticleUpdatesInPlace(edit: Int) async throws {
        try await stand.subscribe(rss([Self.original]))
        let id = try await stand.id(of: "Title")
        try await library.marks.mark([id], read: true)
        try await library.marks.mark([id], starred: true)
        var edited = Self.original
        Self.edits[edit].1(&edited)
        try await stand.refresh(to: rss([edited]))
        #expect(try await stand.articles().map(\.id) == [id], "\(Self.edits[edit].0)")
        let full = try await library.articles.article(id: id)
        #expect(full.article.title == edited.title && full.text == edited.body)
        #expect(full.article.isRead && full.article.isStarred)
        #expect(try await stand.search("old").isEmpty == (edited.body == "New text"))
    }

    @Test func aReusedGUIDIsAnotherArticle() async throws {
        try await stand.subscribe(rss([Self.original]))
        try await stand.refresh(
            to: rss([Item(title: "Other", link: "https://example.com/b", guid: "a", date: "2024-03-06", body: "Else")]))
        #expect(try await stand.titles() == ["Other", "Title"])
    }

    @Test func aColumnWithTheSameTitleAndLinkEachDayIsNewEachDay() async throws {
        let days = (1...3).map {
            Item(
                title: "Weather", link: "https://example.com/weather", guid: "\($0)", date: "2024-03-0\($0)",
                body: "Day \($0)")
        }
        try await stand.subscribe(rss([days[0]]))
        try await stand.refresh(to: rss([days[1]]))
        try await stand.refresh(to: rss([days[2], days[1]]))
        #expect(try await stand.articles().map(\.summary) == ["Day 3", "Day 2", "Day 1"])
    }

    static let successors = [
        Item(title: "Other", link: "https://example.com/a", guid: "b", date: "2024-03-06", body: "Old text"),
        Item(title: "Other", link: "https://example.com/a", guid: "b", body: "Else"),
        Item(title: "Other", link: "https://example.com/a", date: "2024-03-06", body: "Old text"),
    ]

    @Test(arguments: successors) func aSuccessorAtTheSameLinkDoesNotOverwrite(successor: Item) async throws {
        try await stand.subscribe(rss([Self.original]))
        try await stand.refresh(to: rss([successor]))
        #expect(try await stand.titles() == ["Other", "Title"])
    }

    @Test func whereGUIDsLastANewOneIsANewArticle() async throws {
        try await stand.subscribe(rss([Self.original, .named("Anchor", day: 1)]))
        let twin = Item(title: "Title", link: "https://example.com/b", guid: "b", body: "Old text")
        try await stand.refresh(to: rss([twin, .named("Anchor", day: 1)]))
        #expect(try await stand.titles() == ["Title", "Title", "Anchor"])
    }

    @Test func aDateThatComesLaterIsKept() async throws {
        try await stand.subscribe(rss([Item(title: "Title", guid: "a", date: nil)]))
        try await stand.refresh(to: rss([Item(title: "Title", guid: "a")]))
        #expect(try await stand.articles().map(\.published) == [Date(timeIntervalSince1970: 1_709_629_200)])
    }

    @Test func anItemListedTwiceIsOneArticle() async throws {
        try await stand.subscribe(rss([Self.original, Self.original]))
        #expect(try await stand.titles() == ["Title"])
    }

    @Test func undatedArticlesKeepTheFeedsOrderInAnyNumber() async throws {
        let items = (0..<1100).map { Item(title: "Note \($0)", guid: "\($0)", date: nil) }
        try await stand.subscribe(rss(items))
        #expect(try await library.articles.list(ArticleQuery(), limit: 2000).map(\.title) == items.map(\.title))
    }

    @Test func theSameStoryFromTwoSourcesIsReadOnce() async throws {
        func story(_ link: String) -> HTTPResponse { rss([Item(title: "Story", link: link, guid: link)]) }
        try await stand.subscribe(story("https://example.com/s?utm_source=a"))
        try await stand.subscribe(story("http://www.example.com/s?fbclid=b"), at: "https://b.example/feed")
        try await library.marks.mark([stand.id(of: "Story")], read: true)
        try await stand.subscribe(story("https://example.com/s"), at: "https://c.example/feed")
        #expect(try await stand.articles().map(\.isRead) == [true, true, true])
        #expect(try await library.subscriptions.all().map(\.unread) == [0, 0, 0])
        try await library.marks.mark([stand.id(of: "Story")], read: false)
        #expect(try await library.subscriptions.all().map(\.unread) == [1, 1, 1])
    }

    /// A feed whose GUIDs are stable, changing, repeated or missing slides over forty stories, some of them edited.
    @Test(arguments: 0..<12) func aSlidingFeedYieldsEachStoryOnce(seed: Int) async throws {
        var state = UInt64(seed)
        func random(_ limit: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % limit
        }
        var newest = 5
        try await stand.subscribe(rss([]))
        for fetch in 0..<10 {
            newest += random(5)
            let items = (newest - 5...newest).reversed().map { number in
                Item(
                    title: "Story \(number)", link: "https://example.com/\(number)",
                    guid: ["\(number)", "\(fetch)-\(number)", "same", nil][seed % 4],
                    date: "2024-03-05T09:\(10 + number):00Z",
                    body: "Version \(random(3))")
            }
            try await stand.refresh(to: rss(items))
        }
        let numbers = try await stand.titles().compactMap { Int($0.dropFirst(6)) }
        #expect(numbers == Array((numbers.last ?? 0)...newest).reversed())
        #expect(try await stand.feed().unread == numbers.count)
    }
}
