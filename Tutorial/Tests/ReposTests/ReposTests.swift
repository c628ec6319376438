import Foundation
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

@testable import ReposEngine

@MainActor @Test func theListPagesToItsEndAndLastsOffline() async throws {
    let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: folder) }
    let server = ScriptedTransport { request in
        let ids = request.query("page") == "1" ? 1...30 : 31...42
        return try .json(ids.map { GitHub.Repo(id: $0, name: "repo-\($0)") })
    }

    try await TestStore.run(RepoListScreen(Repos(folder: folder, transport: server))) { store in
        try await store.skipChanges { $0.list.rows.count == 30 && $0.list.refresh == .idle }
        try store.send(.list(.scrolled(to: "30"))) { $0.list.more = .loading }
        try await store.skipChanges { $0.list.rows.count == 42 && $0.list.more == .idle }
        #expect(!store.state.list.hasLater)
    }
    #expect(await server.requests.map { $0.query("page") } == ["1", "2"])

    try await TestStore.run(RepoListScreen(Repos(folder: folder, transport: OfflineTransport()))) { store in
        try await store.skipChanges { $0.list.isLoaded && $0.list.refresh == .idle }
        try store.send(.list(.refresh)) { $0.list.refresh = .loading }
        try await store.skipChanges { $0.list.refresh.failure != nil }
        #expect(store.state.list.rows.map(\.title) == (1...42).map { "repo-\($0)" })
    }
}
