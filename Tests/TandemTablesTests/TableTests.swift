import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

/// One request at a time, with each reply scripted.
@Suite(.timeLimit(.minutes(2))) struct TableTests {
    struct Device {
        let sync: TableSync
        let posts: SyncedTable<Post>
        let replies: SyncedTable<Reply>
    }

    let folder: TemporaryFolder
    let server = ScriptedTransport()
    let now = Shared(Date())

    init() throws { folder = try TemporaryFolder() }

    var http: HTTPClient {
        var http = HTTPClient(transport: server, baseURL: address("https://forum.invalid"))
        http.retryPolicy = .never
        return http
    }

    func open(_ migrations: [Migration] = Forum.migrations) -> TableSync {
        let database = Database(file: folder.url.appending(path: "db"), migrations: migrations)
        return TableSync(database: database, now: { [now] in now.value })
    }

    func launch(_ forum: Forum = Forum()) -> Device {
        let sync = open()
        let posts = sync.table(forum.posts(http))
        return Device(sync: sync, posts: posts, replies: sync.table(forum.replies(http), childOf: posts))
    }

    static func row(_ id: Int, _ title: String, _ body: String = "") -> String {
        #"{"id": \#(id), "texts": {"title": "\#(title)", "body": "\#(body)"}, "changedAt": "2026-01-01T00:00:00Z"}"#
    }

    /// A device that has pulled one post, whose ID is 7.
    func launchWithPost(_ forum: Forum = Forum()) async throws -> Device {
        let device = launch(forum)
        await server.reply(.text("[\(Self.row(7, "Gate", "It sticks"))]"), .text("[]"), .text("[]"))
        try await device.sync.syncAll()
        return device
    }

    func shown(_ window: Window<RowPlace, SyncedRow<Post>>) async throws -> [String] {
        try await window.observe().current.rows.map { "\($0.value.title) \($0.state)" }
    }

    var writes: [String] {
        get async {
            await server.requests.filter { $0.method != .get }.map { "\($0.method) \($0.url.path()) \($0.text)" }
        }
    }

    @Test func unsentRowsSurviveARestartAndAreInFiltersAndSearches() async throws {
        let first = try await launchWithPost()
        try await first.posts.insert(Post(title: "Café roof", body: "It leaks"))
        try await first.posts.update("7") { $0.body = "It leaks too" }

        let posts = launch().posts
        #expect(try await shown(posts.window(orderedBy: ["title"])) == ["Café roof waiting", "Gate waiting"])
        #expect(try await shown(posts.window(matching: SearchQuery("cafe"))) == ["Café roof waiting"])
        #expect(try await shown(posts.window(where: "title > 'D'", matching: SearchQuery("leaks"))) == ["Gate waiting"])
        #expect(try await shown(posts.window(matching: SearchQuery("sticks"))).isEmpty)
    }

    @Test func aChangeSendsOnlyItsFieldsAndRollsBackIfRefused() async throws {
        let device = try await launchWithPost(Forum(rule: .find))
        try await device.posts.update("7") { $0.title = "" }
        await server.reply(.text(#"{"message": "A title is required"}"#, status: 422))
        try await device.sync.send()
        #expect(await writes == [#"patch /rows/7 {"title":""}"#])
        #expect(try await shown(device.posts.window()) == ["Gate refused"])

        let edit = try #require(await device.sync.edits.current.first)
        #expect(edit.lastError == "The server answered 422: A title is required")
        #expect(edit.attempts == 1 && edit.fields == ["title": .string("")])
        try await device.sync.discard(edit.id)
        #expect(try await shown(device.posts.window()) == ["Gate synced"])
    }

    @Test func deletingAnUnsentRowWithdrawsItAndItsChildren() async throws {
        let device = launch()
        let post = try await device.posts.insert(Post(title: "Oops"))
        try await device.replies.insert(Reply(body: "Me too"), under: post.id)
        try await device.posts.delete(post.id)
        #expect(try await device.sync.send().sent == 0)
        #expect(try await device.replies.window().observe().current.rows.isEmpty)
        await #expect(throws: NoSuchRow.self) { try await device.replies.insert(Reply(), under: post.id) }
    }

    @Test func aLostCreationWaitsForTheUserUnlessTheAppSaysHowToLook() async throws {
        let device = launch(Forum(rule: .askUser))
        let post = try await device.posts.insert(Post(title: "Roof"))
        await server.fail(.timedOut)
        for _ in 0..<2 { try await device.sync.send() }
        #expect(await writes.count == 1)
        #expect(try await shown(device.posts.window()) == ["Roof uncertain"])

        await server.reply(.text(Self.row(8, "Roof")))
        try await device.sync.retry(#require(await device.sync.edits.current.first).id)
        try await device.sync.send()
        let row = try await device.sync.database.read { try device.posts.row("8", in: $0) }
        #expect(row?.id == post.id && row?.state == .synced)
    }

    @Test func aServerThatHonoursKeysGetsTheSameKeyAgain() async throws {
        let keys = Shared<[String]>([])
        var endpoints = TableServer<Post>()
        endpoints.lostCreation = .repeatKey
        endpoints.create = { new in
            keys.update { $0.append(new.key) }
            guard keys.value.count > 1 else { throw HTTPError(.timedOut) }
            return ServerRow(id: "8", value: new.value)
        }
        let sync = open()
        try await sync.table(endpoints).insert(Post(title: "Roof"))
        #expect(try await sync.send().sent == 1)
        #expect(keys.value.count == 2 && Set(keys.value).count == 1)
    }

    @Test(arguments: ["\\n\\n", "\\r\\n\\r\\n"])
    func aMarkerIsHiddenHereAndKeptOnTheServer(lineEnds: String) async throws {
        let marker = "<!-- tandem:\(UUID()) -->"
        let marked = Self.row(7, "Gate", "It sticks\(lineEnds)\(marker)")
        let device = launch()
        await server.reply(.text("[\(marked)]"), .text("[]"), .text("[]"))
        try await device.sync.syncAll()
        #expect(try await device.posts.window().observe().current.rows.map(\.value.body) == ["It sticks"])

        try await device.posts.update("7") { $0.body = "Mended" }
        await server.reply(.text(marked), .text(marked))
        try await device.sync.send()
        #expect(await writes == [#"patch /rows/7 {"body":"Mended\n\n\#(marker)"}"#])
    }

    @Test func aClashIsLeftToTheUserWhoseRetryWins() async throws {
        let device = try await launchWithPost(Forum(rule: .find, settlesClashes: true))
        try await device.posts.update("7") { $0.title = "Mine" }
        await server.reply(.text(Self.row(7, "Theirs")))
        try await device.sync.send()
        #expect(try await shown(device.posts.window()) == ["Theirs refused"])

        try await device.sync.retry(#require(await device.sync.edits.current.first).id)
        await server.reply(.text(Self.row(7, "Theirs")), .text(Self.row(7, "Mine")))
        try await device.sync.send()
        #expect(try await shown(device.posts.window()) == ["Mine synced"])
    }

    @Test func whatTheUserWroteForARowThatWasDeletedStaysReadable() async throws {
        let device = try await launchWithPost()
        try await device.replies.insert(Reply(body: "A long answer"), under: "7")
        await server.reply(HTTPResponse(status: 404))
        try await device.posts.repository { _, _ in true }.refresh("7")
        #expect(try await shown(device.posts.window()).isEmpty)
        let edits = try await device.sync.edits.current
        #expect(edits.map(\.fields) == [["body": .string("A long answer")]])
        #expect(edits.map(\.state) == [.refused])
    }

    @Test func waitingEditsOutliveAChangeOfTheRecordsType() async throws {
        struct LaterPost: SyncedRecord {
            static let tableName = "posts"
            var heading: String
            var isPinned: Bool
        }
        let old = launch()
        try await old.posts.insert(Post(title: "Roof", body: "Dropped later"))
        await old.sync.database.shutDown()

        let change = Migration("laterPosts") { db in
            try db.renameColumn("title", to: "heading", ofSyncedTable: "posts")
            try db.execute("ALTER TABLE posts DROP COLUMN body")
            try db.execute("ALTER TABLE posts ADD COLUMN isPinned INTEGER NOT NULL DEFAULT 0")
        }
        let sent = Shared<[LaterPost]>([])
        var endpoints = TableServer<LaterPost>()
        endpoints.create = { new in
            sent.update { $0.append(new.value) }
            return ServerRow(id: "8", value: new.value)
        }
        let sync = open(Forum.migrations + [change])
        _ = sync.table(endpoints)
        try await sync.send()
        #expect(sent.value == [LaterPost(heading: "Roof", isPinned: false)])
    }

    @Test func aLaterPullAsksOnlyForChanges() async throws {
        _ = try await launchWithPost()
        await server.handle { _ in .text("[]") }
        let sync = TableSync(database: open().database, freshness: .alwaysStale)
        let posts = sync.table(Forum().posts(http))
        try await sync.refresh()
        #expect(await server.requests.last?.query("since") == "1767225599.0")
        #expect(try await shown(posts.window()) == ["Gate synced"])
    }
}
