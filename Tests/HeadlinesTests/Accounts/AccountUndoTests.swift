import Testing

@testable import HeadlinesLibrary

struct AccountUndoTests {
    @Test(arguments: Pairing.overReader, [false, true])
    func aRemovedFeedComesBackOnBothSides(_ pairing: Pairing, wasSent: Bool) async throws {
        let (server, device) = try await pairing.start { $0.feeds[1]?.folder = "Coast" }
        let library = device.library
        let old = server.value.sortedItems
        try await library.subscriptions.remove(feedIDs: library.subscriptions.all().map(\.id))
        if wasSent { try await device.sync() }
        #expect(server.value.feeds.isEmpty == wasSent)

        #expect(try await library.history.undo() == "Brought back Harbour.")
        try await device.sync()
        server.update { server in
            guard wasSent, let feed = server.feeds.keys.first else { return }
            server.items = [:]
            for item in old { server.addItem(item.title, to: feed, published: item.published) }
        }
        try await device.sync()
        #expect(server.value.feeds.values.map { [$0.url, $0.folder] } == [["https://news.example/feed1", "Coast"]])
        #expect(try await library.subscriptions.all().map(\.folder) == ["Coast"])
        #expect(try await device.titles { !$0.title.hasPrefix("First of") } == ["Read", "Starred", "Unread"])
        #expect(try await device.titles(where: \.isStarred) == ["Starred"])
        #expect(try await device.titles(where: \.isRead) == ["Read", "Starred"])
    }

    @Test(arguments: Pairing.overReader)
    func aFeedThatIsRemovedAndBroughtBackTwiceKeepsItsName(_ pairing: Pairing) async throws {
        let (server, device) = try await pairing.start()
        let library = device.library
        let id = try #require(try await library.subscriptions.all().first).id
        try await library.subscriptions.rename(feedID: id, to: "Mine")
        try await library.subscriptions.remove(feedIDs: [id])
        try await device.sync()
        _ = try await library.history.undo()
        try await library.subscriptions.remove(feedIDs: [id])
        _ = try await library.history.undo()
        try await device.sync()
        #expect(server.value.feeds.values.map(\.title) == ["Mine"])
        #expect(try await library.subscriptions.all().map(\.title) == ["Mine"])
    }
}
