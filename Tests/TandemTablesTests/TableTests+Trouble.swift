import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

// Where a refusal, a late reply or a deletion meets the user's other edits.
extension TableTests {
    @Test func aFormThatWasOpenDuringAPullClashesWithIt() async throws {
        let device = try await launchWithPost(Forum(settlesClashes: true))
        let theirs = Self.row(7, "Gate", "Theirs")
        await server.reply(.text("[\(theirs)]"), .text("[]"), .text("[]"), .text(theirs))
        try await device.sync.syncAll()
        try await device.posts.update("7", from: Post(title: "Gate", body: "It sticks")) { $0.body = "Mine" }
        try await device.sync.send()
        #expect(await writes.isEmpty)
        #expect(try await device.sync.edits.current.map(\.state) == [.refused])
    }

    @Test func afterAGatewayTimeoutTheServerIsGivenTimeToFinish() async throws {
        let device = launch()
        try await device.posts.insert(Post(title: "Roof"))
        await server.handle { $0.method == .get ? .text("[]") : HTTPResponse(status: 504) }
        for _ in 0..<2 { try await device.sync.send() }
        #expect(await writes.count == 1)

        now.update { $0 += 30 }
        await server.handle { $0.method == .get ? .text("[]") : .text(Self.row(8, "Roof")) }
        #expect(try await device.sync.send().sent == 1)
    }

    @Test(arguments: [true, false]) func anUnreadableAcceptanceIsLookedForAndNotRepeated(isListed: Bool) async throws {
        let device = launch()
        try await device.posts.insert(Post(title: "Roof"))
        let stored = Shared("")
        await server.handle { request in
            guard request.method == .post else { return .text("[\(request.query("page") == "1" ? stored.value : "")]") }
            let marker = request.text.firstMatch(of: /<!--.*-->/)?.output ?? ""
            if isListed { stored.update { $0 = Self.row(8, "Roof", String(marker)) } }
            return .text("Created", status: 201)
        }
        try await device.sync.send()
        #expect(await writes.count == 1)
        #expect(try await shown(device.posts.window()) == [isListed ? "Roof synced" : "Roof uncertain"])
    }

    @Test func aWholeRowThatIsPutKeepsAnothersMarker() async throws {
        let marked = ServerRow(id: "7", value: Post(title: "Gate", body: "Text\n\n<!-- tandem:\(UUID()) -->"))
        let sent = Shared<[String?]>([])
        var endpoints = TableServer<Post>()
        endpoints.lostCreation = .marker(in: \.body)
        endpoints.list = { _ in .token { _ in Page([marked]) } }
        endpoints.read = { _ in marked }
        endpoints.update = { change in
            sent.update { $0 = [change.value.body, change[\.body]] }
            return nil
        }
        let sync = open()
        let posts = sync.table(endpoints)
        try await sync.syncAll()
        try await posts.update("7") { $0.title = "Door" }
        try await sync.send()
        #expect(sent.value == [marked.value.body, nil])
    }

    @Test func aPullKnowsAnUncertainCreationWhoseDateLostItsFraction() async throws {
        struct Visit: SyncedRecord {
            static let tableName = "visits"
            var date: Date
        }
        var endpoints = TableServer<Visit>()
        let theirs = ServerRow(id: "1", value: Visit(date: Date(timeIntervalSince1970: 1_800_000_000)))
        endpoints.list = { _ in .token { _ in Page([theirs]) } }
        endpoints.create = { _ in throw HTTPError(.cutOff) }
        let sync = open([.syncedTable("visits", columns: "date REAL")])
        let visits = sync.table(endpoints)
        try await visits.insert(Visit(date: theirs.value.date + 0.4))
        try await sync.syncAll()
        #expect(try await visits.window().observe().current.rows.map(\.state) == [.synced])
    }

    @Test(arguments: [403, 204]) func aChangeIsSentAfterADeletionOnlyIfThatIsRefused(status: Int) async throws {
        let device = try await launchWithPost(Forum(rule: .find))
        try await device.posts.update("7") { $0.title = "An hour's work" }
        try await device.posts.delete("7")
        await server.reply(HTTPResponse(status: status), .text(Self.row(7, "An hour's work")))
        try await device.sync.send()
        #expect(await writes.count == (status == 204 ? 1 : 2))
        #expect(try await shown(device.posts.window()) == (status == 204 ? [] : ["An hour's work refused"]))
    }

    @Test func editsToARowThatWasOutOfReachCanBeRetriedWhenItIsBack() async throws {
        let device = launch(Forum(rule: .askUser))
        let post = try await device.posts.insert(Post(title: "Gate"))
        await server.reply(.text(Self.row(7, "Gate")), HTTPResponse(status: 404))
        try await device.sync.send()
        try await device.posts.update(post.id) { $0.title = "Door" }
        try await device.replies.insert(Reply(body: "Me too"), under: post.id)
        try await device.posts.repository { _, _ in true }.refresh(post.id)
        let edits = try await device.sync.edits.current
        for edit in edits { await #expect(throws: NoSuchRow.self) { try await device.sync.retry(edit.id) } }

        await server.reply(.text("[\(Self.row(7, "Gate"))]"), .text("[]"), .text("[]"))
        try await device.sync.syncAll()
        for edit in edits { try await device.sync.retry(edit.id) }
        #expect(try await shown(device.posts.window()) == ["Door waiting"])
        await server.reply(.text(Self.row(7, "Door")), .text(Self.row(8, "", "Me too")))
        #expect(try await device.sync.send().sent == 2)
        #expect(await server.requests.last?.query("parent") == "7")
    }

    @Test func aClashedTextOutlivesALaterEditAndARetrySparesThat() async throws {
        let device = try await launchWithPost(Forum(rule: .find, settlesClashes: true))
        try await device.posts.update("7") { $0 = Post(title: "Door", body: "A long rewrite") }
        await server.reply(.text(Self.row(7, "Gate", "Theirs")))
        try await device.sync.send()
        try await device.posts.update("7") { $0.body += "." }
        let clash = try #require(await device.sync.edits.current.first)
        #expect(clash.fields["body"] == .string("A long rewrite"))

        try await device.sync.retry(clash.id)
        #expect(
            try await device.posts.window().observe().current.rows.map(\.value) == [
                Post(title: "Door", body: "Theirs.")
            ])
    }

    @Test func aChangeThatAlwaysFailsGivesWayToItsCorrection() async throws {
        let device = try await launchWithPost(Forum(rule: .find, settlesClashes: true))
        await server.handle { request in
            if request.text.contains("Bad") { return HTTPResponse(status: 500) }
            return .text(Self.row(7, request.method == .get ? "Gate" : "Good", "It sticks"))
        }
        for title in ["Bad", "Good"] {
            try await device.posts.update("7") { $0.title = title }
            try await device.sync.send()
        }
        #expect(try await shown(device.posts.window()) == ["Good synced"])
    }
}
