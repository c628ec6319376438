import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

/// The samples of docs/sync.md and docs/api-clients.md.
struct SyncSamples {
    private let database = Database.inMemory(migrations: [
        .tandemLists, .tandemRepositories, Migration("memos", sql: Office.memosTable),
    ])
    private let transport = ScriptedTransport { request in
        let memos = [Memo(id: "b", text: "Beans"), Memo(id: "a", text: "Apples"), Memo(id: "e", text: "")]
        guard let page = request.query("page") else { return try .json(memos[0]) }
        return try .json(page == "1" ? memos : [])
    }
    private let baseURL = address("https://office.invalid")

    @Test func aClientSendsAnEndpointAndWalksPages() async throws {
        var http = HTTPClient(transport: transport, baseURL: baseURL)
        http.dateFormat = .pattern("dd.MM.yyyy HH:mm")
        http.onUnreadableField = { print($0) }

        var all: [Memo] = []
        for try await memos in http.pages(from: 1, of: { Office.listMemos(page: $0) }) { all += memos }
        #expect(all.count == 3)
    }

    @Test func aRepositoryFetchesOnceWhileFresh() async throws {
        let http = HTTPClient(transport: transport, baseURL: baseURL)
        let memo = try await http.send(Office.getMemo(id: "b"))
        let memos = Repository(
            "memos", in: database, freshness: .minutes(10),
            fetch: { (id: String) in try await http.send(Office.getMemo(id: id)) },
            store: { _, memo, db in try db.upsert([memo], into: "memos") },
            load: { id, db in try db.fetchOne(Memo.self, "SELECT * FROM memos WHERE id = \(id)") })

        for try await resource in memos.observe("b") where resource.value == memo { break }
        #expect(try await !memos.refresh("b"))
    }

    @Test func aPagerStoresThroughTheAppsOwnCodeAndAWindowReadsInAnotherOrder() async throws {
        let http = HTTPClient(transport: transport, baseURL: baseURL)
        let store = PageStore<Memo, String> { memos, db in
            let wanted = memos.filter { !$0.text.isEmpty }
            try db.upsert(wanted, into: "memos")
            return wanted.map(\.id)
        } remove: { ids, db in
            try db.execute("DELETE FROM memos WHERE id IN \(set: ids)")
        }
        let source = PageSource.numbered(size: 50) { Page(try await http.send(Office.listMemos(page: $0))) }
        let pager = Pager("memos", in: database, policy: .mirror, source: source, store: store)
        try await pager.refresh()

        let inServersOrder = pager.window(of: Memo.self, from: "memos")
        let shortOnesByID = Window<String, Memo>(in: database, key: \.id) { keyset, db in
            let range = keyset.clause(orderedBy: "id")
            return try db.fetchAll(Memo.self, "SELECT * FROM memos WHERE length(text) < 80 AND \(range)")
        }
        #expect(try await inServersOrder.observe().current.rows.map(\.id) == ["b", "a"])
        #expect(try await shortOnesByID.observe().current.rows.map(\.id) == ["a", "b"])
    }

    @Test func aJobReportsItsResult() async throws {
        let pages = ["one", "two"]
        let saved = Shared<[String]>([])
        @Sendable func save(_ page: String) async throws { saved.update { $0.append(page) } }

        let download = Job<Void, Int> { _, progress in
            for (index, page) in pages.enumerated() {
                try await save(page)
                await progress(index + 1, pages.count)
            }
            return pages.count
        }
        #expect(try await download.run(()) == 2)
        #expect(saved.value == pages)
    }
}
