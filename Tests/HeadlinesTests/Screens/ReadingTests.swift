import Foundation
import HeadlinesSample
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

@testable import HeadlinesLibrary
@testable import HeadlinesScreens

@MainActor
struct ReadingTests {
    let stand = Newsstand()
    let three = rss([.named("C", day: 3, body: "Third heron"), .named("B", day: 2), .named("A", day: 1)])

    @Test func anArticleReadInUnreadStaysInTheListUntilAllIsMarked() async throws {
        try await stand.subscribe(three)
        stand.advance(hours: 1)
        let window = AppWindow(stand, at: "/")
        let rows = try await window.state(of: TimelineScreen.self) { $0.list.rows.count == 3 }.list.rows
        try window.send(TimelineScreen.self, .opened(id: rows[1].id))
        try await window.state(of: TimelineScreen.self) {
            $0.list.rows.map(\.isUnread) == [true, false, true] && $0.subtitle == "2 unread"
        }
        try window.send(TimelineScreen.self, .markedAllRead)
        let message = try await window.message(of: TimelineScreen.self)
        #expect(message == Message("Marked 2 as read.", actionTitle: "Undo", action: .undidMarkAllRead))
        try await window.state(of: TimelineScreen.self) { $0.list.rows.isEmpty && $0.empty.title == "All caught up" }
        try window.send(TimelineScreen.self, .undidMarkAllRead)
        try await window.state(of: TimelineScreen.self) { $0.list.rows.map(\.title) == ["C", "A"] }
    }

    @Test func nextUnreadReplacesTheArticle() async throws {
        let feed = try await stand.subscribe(three)
        let window = AppWindow(stand, at: "/feed/\(feed)/article/\(try await stand.id(of: "C"))")
        try await window.state(of: ArticleScreen.self) { $0.content?.title == "C" && $0.isRead }
        try window.send(ArticleScreen.self, .tappedNextUnread)
        try await window.wait(forLink: "/feed/\(feed)/article/\(stand.id(of: "B"))")
        #expect(window.navigation.entries.count == 3)
    }

    @Test func aSummaryShowsThePublishersPageOnlyWhileOnline() async throws {
        try await stand.subscribe(three)
        let window = AppWindow(stand, at: "/article/\(try await stand.id(of: "C"))")
        try await window.state(of: ArticleScreen.self) { $0.webViewURL == "https://example.com/c" }
        window.navigation.setOnline(false)
        try await window.state(of: ArticleScreen.self) {
            $0.webViewURL == nil && $0.pageLink == nil && $0.content != nil
        }
        window.navigation.setOnline(true)
        try await window.state(of: ArticleScreen.self) { $0.webViewURL == nil && $0.pageLink != nil }
    }

    @Test func theBannerSaysHowOldTheNewsIsAndGoesWhenTheConnectionReturns() async throws {
        try await stand.subscribe(three)
        let fetchedAt = stand.clock.date
        stand.advance(hours: 30)
        await stand.serve(nil)
        let window = AppWindow(stand, at: "/all")
        try await window.state(of: TimelineScreen.self) {
            $0.offline == OfflineBanner(updatedAt: fetchedAt) && $0.list.rows.count == 3 && $0.list.refresh == .idle
        }
        window.navigation.setOnline(false)
        await stand.serve(rss([.named("D", day: 4)]))
        window.navigation.setOnline(true)
        try await window.state(of: TimelineScreen.self) { $0.offline == nil && $0.list.rows.first?.title == "D" }
    }

    @Test func searchHighlightsAsTheUserTypes() async throws {
        try await stand.subscribe(three)
        let window = AppWindow(stand, at: "/search")
        for text in ["h", "he", "hero"] { try window.send(SearchScreen.self, .typed(text: text)) }
        let state = try await window.state(of: SearchScreen.self) { $0.list.rows.count == 1 }
        #expect(state.list.rows[0].detail == [TextRun("Third "), TextRun("heron", isHighlighted: true)])
        #expect(!state.offersNewsSearch)
    }

    @Test func theSamplesCategoriesArePagedAndSwitchInPlace() async throws {
        let stand = Newsstand { $0 = $0.sample }
        let window = AppWindow(stand, at: "/")
        let first = try await window.state(of: TimelineScreen.self) {
            $0.list.rows.count == 20 && $0.list.refresh == .idle
        }
        try window.send(TimelineScreen.self, .list(.scrolled(to: first.list.rows[19].id)))
        try await window.state(of: TimelineScreen.self) { $0.list.rows.count == 28 && !$0.list.hasLater }
        try window.send(TimelineScreen.self, .selectedCategory(name: "science"))
        try await window.state(of: TimelineScreen.self) {
            $0.list.rows.map(\.subtitle) == Array(repeating: "Sample Observer", count: 4)
        }
        #expect(window.navigation.link == "/headlines/science")
        #expect(await stand.transport.requests.isEmpty)
    }

    @Test func headlinesSayHowToGetAKeyAndLoadOnceItIsEntered() async throws {
        await stand.serve(
            .text(
                #"{"status":"ok","totalResults":1,"articles":[{"title":"Hello","url":"https://example.com/hello"}]}"#),
            at: "https://newsapi.org/v2/top-headlines?country=us&category=general&page=1&pageSize=20")
        let window = AppWindow(stand, at: "/headlines/general/settings")
        try await window.state(of: TimelineScreen.self) { $0.list.refresh == .failed(message: NewsKey.howToGetOne) }
        try window.send(SettingsScreen.self, .enteredKey(key: Secret(" abc ")))
        try await window.state(of: TimelineScreen.self) { $0.list.rows.map(\.title) == ["Hello"] }
        #expect(await stand.transport.requests.last?.headers["X-Api-Key"] == "abc")
    }

    @Test(arguments: [
        "/feeds", "/today", "/folder/A%2FB%20&", "/headlines/sports/article/4", "/search?q=a%20b",
        "/starred/settings/sign-in", "/newsapi/x/add", "/search-in/feed/3?q=a", "/hidden", "/folder/A/edit-folder/A",
        "/unread/go", "/care/edit/2",
    ])
    func aLinkSurvivesOpeningSavingAndRestoring(link: String) throws {
        let window = AppWindow(stand, at: link)
        #expect(Link(window.navigation.link) == Link(link))
        #expect(
            AppWindow(stand, at: "", restoring: try window.navigation.saved()).navigation.link == window.navigation.link
        )
        #expect(!window.navigation.open(link: "/feed/nonsense"))
    }
}
