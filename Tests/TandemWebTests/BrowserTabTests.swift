import Foundation
import Testing

@testable import TandemWeb

@MainActor @Suite(.timeLimit(.minutes(2)))
struct BrowserTabTests {
    @Test func anAddressIsADeepLinkAndBackDropsToADepth() async throws {
        let visitor = try await Visitor(link: "/4/7")
        let first = try await visitor.listen()
        #expect(first.links == ["/", "/4", "/4/7"])
        #expect(first.title == "Note 7 – Notebook")
        #expect(try await visitor.act(.back(depth: 0)).links == ["/"])
        #expect(try await visitor.act(.back(depth: 5)).links == ["/"])
    }

    @Test func anUnknownAddressOpensTheAppAndSaysSo() async throws {
        let update = try await Visitor(link: "/nowhere").listen()
        #expect(update.links == ["/"])
        #expect(update.messages == ["There is nothing at that address."])
    }

    @Test func aTabSurvivesAReloadAndIsSeparateFromOthers() async throws {
        let visitor = try await Visitor()
        try await visitor.listen()
        _ = try await visitor.act(.fill(entry: 1, control: "text", values: ["value": "Draft"]))
        #expect(try await Visitor(visitor.site, tab: visitor.tab).listen().title == "Draft – Notebook")
        #expect(try await Visitor(visitor.site).listen().title == "Note 0 – Notebook")
    }

    @Test func anUpdateCarriesOnlyThePanesThatChanged() async throws {
        let visitor = try await Visitor(link: "/4")
        try await visitor.listen()
        let html = try await visitor.act(.send(entry: 1, intent: #"{"typed":{"_0":"Draft"}}"#)).html
        #expect(html.contains("Draft</h1>") && !html.contains("Note 4</h1>"))
    }

    @Test func aModalEntryIsADialogOverInertPanes() async throws {
        let html = try await Visitor(link: "/\(NotebookCoordinator.dialog)").listen().html
        #expect(html.contains(#"data-key="panes" inert"#) && html.contains(#"role="dialog""#))
    }

    @Test func theTabBarSwitchesStacks() async throws {
        let visitor = try await Visitor()
        #expect(try await visitor.listen().html.contains("<span>Archive</span>"))
        #expect(try await visitor.act(.selectTab(index: 1)).html.contains("Note 50</h1>"))
        #expect(try await visitor.act(.selectTab(index: 0)).html.contains("Note 0</h1>"))
    }

    @Test func aPasswordReachesTheScreenAndNeverThePage() async throws {
        let visitor = try await Visitor()
        #expect(try await !visitor.listen().html.contains("hunter2"))
        let update = try await visitor.act(.fill(entry: 1, control: "lock", values: ["password": "hunter2"]))
        #expect(update.messages == ["7 letters"])
        #expect(try await visitor.listen().messages == [])
    }

    @Test func theScreenHearsOfTheConnectionAndOfComingBackIntoView() async throws {
        let visitor = try await Visitor()
        try await visitor.listen()
        #expect(try await visitor.act(.online(isOnline: false)).messages == ["wentOffline"])
        #expect(try await visitor.act(.online(isOnline: true)).messages == ["cameOnline"])
        _ = try await visitor.post(.hide)
        #expect(try await visitor.listen().messages == ["enteredForeground"])
    }

    @Test func aMalformedIntentIsRefusedAndOneForAClosedScreenIgnored() async throws {
        let visitor = try await Visitor()
        #expect(try await visitor.post(.send(entry: 1, intent: "{")) == 400)
        #expect(try await visitor.post(.send(entry: 77, intent: #"{"opened":{"_0":1}}"#)) == 204)
        #expect(try await visitor.listen().links == ["/"])
    }

    @Test func anIdleTabExpiresAndIsFreedButAConnectedOneStays() async throws {
        let idle = try await Visitor()
        let connected = try await Visitor(idle.site)
        try await connected.listen()
        let isFreed = { [weak tab = idle.site.tabs[idle.tab]] in tab == nil }
        idle.site.tabs.sweep(at: .now + Limits.idleTab / 2)
        #expect(!isFreed())
        idle.site.tabs.sweep(at: .now + Limits.idleTab * 2)
        #expect(isFreed())
        #expect(try await idle.post(.hide) == 410)
        #expect(try await connected.post(.hide) == 204)
    }

    @Test func atTheLimitOnlyAHiddenTabGivesWay() async throws {
        let first = try await Visitor()
        for _ in 1..<Limits.tabs { _ = try await Visitor(first.site) }
        #expect(first.site.tabs.add(for: nil) == nil)
        _ = try await first.post(.hide)
        #expect(first.site.tabs.add(for: nil) != nil)
        #expect(first.site.tabs[first.tab] == nil)
    }

    @Test func theLeastRecentlyUsedTabsPollSoThatConnectionsRemain() async throws {
        let site = Site()
        var visitors: [Visitor] = []
        for _ in 0...Limits.lastingStreams {
            visitors.append(try await Visitor(site))
            try await visitors.last?.listen()
        }
        #expect(visitors.map(\.stream.isClosed) == [true, false, false, false])
        #expect(try await visitors[0].listen(isPolling: true).html.contains("Note 0</h1>"))
        #expect(visitors.map(\.stream.isClosed) == [true, false, false, false])
        try await visitors[0].listen()
        #expect(visitors.map(\.stream.isClosed) == [false, true, false, false])
    }
}
