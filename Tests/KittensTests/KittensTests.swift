import Foundation
import KittensEngine
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

@MainActor
final class KittensTests {
    private let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    private let server = ScriptedTransport()

    deinit { try? FileManager.default.removeItem(at: folder) }

    @Test func anErrorShowsRetryMendsItAndTheRowsLastOffline() async throws {
        let rows = [
            ListRow(id: "a", title: "Manx", subtitle: "Calm", picture: Picture(url: "https://cats.invalid/a")),
            ListRow(id: "b", title: "Kitten", picture: Picture(url: "https://cats.invalid/b")),
        ]
        let page = """
            [{"id": "a", "url": "https://cats.invalid/a", "breeds": [{"name": "Manx", "temperament": "Calm"}]},
             {"id": "b", "url": "https://cats.invalid/b"}]
            """
        await server.reply(.text("", status: 401), .text(page), .text("[]"))
        try await TestStore.run(Kittens(folder: folder, transport: server, key: Secret("key")).makeScreen()) { store in
            let message = "api.thecatapi.com/v1/images/search answered 401. Check the key or password."
            try await store.skipChanges { $0.list.isLoaded && $0.list.refresh == .failed(message: message) }
            try store.send(.list(.retry)) { $0.list.refresh = .loading }
            try await store.skipChanges { $0.list.rows == rows && !$0.list.hasLater && $0.list.more == .idle }
        }
        #expect(await server.requests.map { $0.query("page") } == ["0", "0", "1"])
        #expect(await server.requests.allSatisfy { $0.headers["x-api-key"] == "key" })

        try await TestStore.run(Kittens(folder: folder, transport: OfflineTransport()).makeScreen()) { store in
            try await store.skipChanges { $0.list.rows == rows && $0.list.refresh == .idle }
        }
    }

    @Test func theSampleIsMarkedAndPagesToItsEndWithPictures() async throws {
        let app = Kittens.sample(folder: folder)
        let navigation = Navigation(app)
        let store = try #require(navigation.entries.first?.store as? Store<KittensScreen>)
        store.appear()
        try await waitUntil {
            if let last = store.state.list.rows.last { store.send(.list(.scrolled(to: last.id))) }
            return store.state.list.rows.last?.id == "sample-110" && !store.state.list.hasLater
        }
        #expect(store.state.title == "Sample kittens" && navigation.link == "/")
        #expect(try await app.file(for: try #require(store.state.list.rows[0].picture)).pathExtension == "png")
    }
}
