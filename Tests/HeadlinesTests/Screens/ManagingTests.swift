import Foundation
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

@testable import HeadlinesLibrary
@testable import HeadlinesScreens

@MainActor
struct ManagingTests {
    let stand = Newsstand()

    @Test func firstRunOffersStartersAndFetchesOnlyTheOneChosen() async throws {
        let window = AppWindow(stand, at: "/")
        let state = try await window.state(of: TimelineScreen.self) {
            !$0.empty.starters.isEmpty && $0.list.refresh == .idle
        }
        #expect(await stand.transport.requests.isEmpty)
        await stand.serve(rss([.named("One")]), at: state.empty.starters[1].url)
        try window.send(TimelineScreen.self, .choseStarter(url: state.empty.starters[1].url))
        try await window.state(of: TimelineScreen.self) { $0.list.rows.count == 1 }
        #expect(await stand.requestedAddresses == [state.empty.starters[1].url])
    }

    @Test func addingAFeedAsksForItsPasswordAndClosesOnItsTimeline() async throws {
        let window = AppWindow(stand, at: "/unread/add")
        await stand.serve(HTTPResponse(status: 401))
        try window.send(AddFeedScreen.self, .submitted(address: Newsstand.address, folder: "Paid"))
        try await window.state(of: FeedPasswordScreen.self) { $0.address == Newsstand.address }
        await stand.serve(rss([.named("One")]))
        try window.send(FeedPasswordScreen.self, .submitted(user: "ada", password: Secret("hunter2")))
        try await window.wait(forLink: "/feed/2")
        try await window.state(of: SidebarScreen.self) {
            $0.folders.map { "\($0.item.title) \($0.item.count)" } == ["Paid 1"]
        }
    }

    @Test func aBadFileLeavesTheFormOpenWithTheCause() async throws {
        let window = AppWindow(stand, at: "/add")
        try window.send(
            AddFeedScreen.self,
            .imported(base64: Data("<opml><body><outline".utf8).base64EncodedString(), marksBacklogRead: false))
        try await window.state(of: AddFeedScreen.self) { "\($0.status)".contains("cut off") }
    }

    @Test func aFeedIsRenamedMovedAndRemoved() async throws {
        let id = try await stand.subscribe(rss([.named("One")]))
        let window = AppWindow(stand, at: "/feed/\(id)/edit/\(id)")
        try await window.state(of: FeedScreen.self) { $0.isLoaded }
        try window.send(FeedScreen.self, .saved(title: "Mine", folder: "Box", user: "", password: Secret("")))
        try await window.state(of: SidebarScreen.self) { $0.folders.first?.feeds.map(\.title) == ["Mine"] }
        try await window.wait(forLink: "/feed/\(id)")
        try window.send(TimelineScreen.self, .tappedEditFeed)
        try await window.state(of: FeedScreen.self) { $0.title == "Mine" }
        try window.send(FeedScreen.self, .tappedRemove)
        try window.send(FeedScreen.self, .answeredRemoval(isConfirmed: true))
        try await window.wait(forLink: "/feeds")
    }

    @Test func settingsReachTheLibraryAndTheOpenArticle() async throws {
        try await stand.subscribe(rss([.named("One")]))
        let window = AppWindow(stand, at: "/article/\(try await stand.id(of: "One"))/settings")
        for intent: SettingsScreen.Intent in [
            .choseTextSize(value: 130), .choseKeepRead(value: 0), .choseCountry(code: "gb"),
            .muted(kind: .author, text: "Bot"),
        ] {
            try window.send(SettingsScreen.self, intent)
        }
        try await window.state(of: SettingsScreen.self) {
            $0.keepRead.value == 0 && $0.country == "gb" && $0.muteRules.map(\.text) == ["Bot"]
        }
        try await window.state(of: ArticleScreen.self) { $0.textSize == 130 }
        try window.send(ArticleScreen.self, .tappedLargerText)
        try await window.state(of: SettingsScreen.self) { $0.textSize.value == 150 }
    }

    @Test func closedScreensAreFreed() async throws {
        let window = AppWindow(stand, at: "/today/settings")
        try await window.state(of: SettingsScreen.self) { $0.isLoaded }
        let isFreed = { [weak timeline = try window.store(TimelineScreen.self)] in timeline == nil }
        window.navigation.open(link: "/feeds")
        try await waitUntil("the timeline was freed") { isFreed() }
    }
}
