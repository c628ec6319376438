import Foundation
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

@testable import HeadlinesLibrary
@testable import HeadlinesScreens

/// What only the phone apps ask of the engine.
@MainActor
struct PhoneTests {
    let stand = Newsstand { $0.isInDeviceBackup = true }

    @Test(arguments: [(true, true, 0), (true, false, 1), (false, true, 1)])
    func backgroundWorkDownloadsOnAMeteredNetworkOnlyIfAllowed(isMetered: Bool, isLimited: Bool, count: Int)
        async throws
    {
        let engine = try await engineWithAPictureToFetch()
        try await engine.library.preferences.update { $0.downloadsOnlyUnmetered = isLimited }
        #expect(await engine.workInBackground(within: .seconds(600), isMetered: isMetered) == .finished)
        #expect(try await stand.search("word") == ["Fresh"])
        #expect(await pictureRequestCount == count)
        #expect(try await engine.library.downloads.download().pictureCount == 1 - count)
    }

    /// An engine that downloads after each refresh, and whose feed has a new article with a picture.
    private func engineWithAPictureToFetch() async throws -> HeadlinesEngine {
        try await stand.subscribe(rss([]))
        try await stand.library.preferences.update { $0.downloadsAfterRefresh = true }
        let text = String(repeating: "word ", count: 400)
        await stand.serve(rss([.named("Fresh", body: "<img src='/a.jpg'><p>\(text)</p>")]))
        await stand.serve(jpeg(), at: "https://example.com/a.jpg")
        stand.advance(hours: 25)
        return HeadlinesEngine(stand.setup)
    }

    private var pictureRequestCount: Int {
        get async { await stand.requestedAddresses.count { $0.hasSuffix("/a.jpg") } }
    }

    @Test func aDownloadThatWasHeldBackGoesOnWhenTheNetworkIsFree() async throws {
        let engine = try await engineWithAPictureToFetch()
        #expect(await engine.workInBackground(within: .seconds(600), isMetered: true) == .finished)
        #expect(await pictureRequestCount == 0)
        await engine.setMetered(false)
        try await waitUntil { await pictureRequestCount == 1 }
    }

    @Test func leavingInMidRefreshAlsoFinishesTheDownloadThatFollows() async throws {
        let engine = try await engineWithAPictureToFetch()
        engine.upkeep.refresh(.forced)
        #expect(await engine.finishWork(within: .seconds(600)) == .finished)
        #expect(await pictureRequestCount == 1)
    }

    @Test(arguments: [
        ("Look (https://example.com/a).", "https://example.com/a"),
        ("Read this: https://example.com/a, it is good", "https://example.com/a"),
        ("「https://example.com/東京」を見て", "https://example.com/東京"),
        ("See https://example.com/Mercury_(planet)!", "https://example.com/Mercury_(planet)"),
        ("https://example.com/St._Louis,_Mo.", "https://example.com/St._Louis,_Mo."),
    ])
    func aSharedAddressLosesThePunctuationOfItsSentence(text: String, address: String) throws {
        let window = AppWindow(stand, at: Link(path: ["share"], query: ["text": text]).description)
        #expect(try window.store(AddFeedScreen.self).state.sharedAddress == address)
    }

    @Test func backgroundWorkSendsMarksToTheAccount() async throws {
        let (server, device) = try await Pairing.all[0].start()
        try await device.library.marks.mark(device.ids(of: "Unread"), read: true)
        #expect(await BackgroundWorkOnly(device.library).finishWork(within: .seconds(600)) == .finished)
        #expect(server.value.items.values.allSatisfy { $0.isRead })
    }

    @Test func aPageThatHasLoadedStaysWhileTheConnectionIsAway() async throws {
        try await stand.subscribe(rss([.named("Keeper", body: "A summary.")]))
        let window = AppWindow(stand, at: "/all/article/\(try await stand.id(of: "Keeper"))")
        try await window.state(of: ArticleScreen.self) { $0.webViewURL != nil }
        try window.send(ArticleScreen.self, .loadedWebView)
        window.navigation.setOnline(false)
        #expect(try window.store(ArticleScreen.self).state.webViewURL == "https://example.com/keeper")
        try window.send(ArticleScreen.self, .leftWebView)
        #expect(try window.store(ArticleScreen.self).state.webViewURL == nil)
    }

    @Test(arguments: ["feed://example.com/feed", "feed:https://example.com/feed", "FEED://example.com/feed"])
    func aFeedAddressIsOfferedForSubscribing(address: String) async throws {
        await stand.serve(rss([.named("One")]))
        let window = AppWindow(stand, at: address)
        let shared = try #require(try window.store(AddFeedScreen.self).state.sharedAddress)
        try window.send(AddFeedScreen.self, .submitted(address: shared, folder: ""))
        try await window.state(of: TimelineScreen.self) { $0.list.rows.map(\.title) == ["One"] }
    }

    @Test func eachOpenedFileIsOfferedForImporting() throws {
        let window = AppWindow(stand, at: "/add")
        for file in ["file:///Inbox/My%20Feeds.opml", "content://downloads/7"] {
            #expect(window.navigation.open(link: file))
            #expect(try window.store(AddFeedScreen.self).state.openedFile == file)
        }
    }

    @Test func aBackupOfOnlyTheSnapshotsBringsBackFeedsStarsAndReadMarks() async throws {
        try await stand.subscribe(rss([.named("Starred"), .named("Read"), .named("Unread")]), folder: "Sea")
        try await stand.library.marks.mark([stand.id(of: "Read")], read: true)
        try await stand.library.marks.toggleStar(of: stand.id(of: "Starred"))
        _ = await HeadlinesEngine(stand.setup).finishWork(within: .seconds(600))

        let newPhone = Newsstand { $0.isInDeviceBackup = true }
        try FileManager.default.createDirectory(at: newPhone.folder, withIntermediateDirectories: true)
        try FileManager.default.copyItem(
            at: stand.folder.appending(path: "snapshots"), to: newPhone.folder.appending(path: "snapshots"))
        #expect(try await newPhone.feed().folder == "Sea")
        #expect(try await newPhone.titles(ArticleQuery(isStarred: true)) == ["Starred"])
        try await newPhone.refresh(to: rss([.named("Starred"), .named("Read"), .named("Unread")]), .due)
        #expect(try await newPhone.titles().count == 3)
        #expect(try await newPhone.unreadTitles().sorted() == ["Starred", "Unread"])
    }

    @Test func settingsKnowWhetherThereIsAKeyAndLeadToAbout() async throws {
        let window = AppWindow(stand, at: "/settings")
        try await window.state(of: SettingsScreen.self) { !$0.keyNote.isEmpty && !$0.hasKey }
        try window.send(SettingsScreen.self, .enteredKey(key: Secret("key")))
        try window.send(SettingsScreen.self, .toggledDownloadsOnlyUnmetered)
        try await window.state(of: SettingsScreen.self) { $0.hasKey && !$0.downloadsOnlyUnmetered }
        try window.send(SettingsScreen.self, .tappedAbout)
        try await window.state(of: AboutScreen.self) { $0.licences.contains { $0.text.contains("Daniel Veillard") } }
        try window.send(AboutScreen.self, .closed)
        #expect(window.navigation.link == "/settings")
    }
}

/// Headlines' background work, on a library that a test has made by itself.
private struct BackgroundWorkOnly: AppEngine {
    final class Root: RootCoordinator {
        let tabs: [Tab<Int>] = []

        func destination(for route: Int) -> Destination { .screen(AboutScreen()) }
    }

    let backgroundWork: BackgroundWork

    init(_ library: Library) { backgroundWork = BackgroundWork(library, errands: Errands(tidier: library.tidier)) }

    func makeCoordinator(router: Router<Int>) -> Root { Root() }
}
