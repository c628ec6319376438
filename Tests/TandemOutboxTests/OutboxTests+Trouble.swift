import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

// Edits that an ordinary server answers badly.
extension OutboxTests {
    private func client(_ server: ScriptedTransport) -> HTTPClient {
        HTTPClient(transport: server, baseURL: address("https://api.invalid"), clock: clock)
    }

    @Test func aCreationWhoseReplyCannotBeReadIsNotPostedAgain() async throws {
        let server = ScriptedTransport { _ in .text("created", status: 201) }
        try await enqueue("a1")
        let posting = courier { _ in try await client(server).send(Endpoint<[Int]>(.post, "things")) }
        for _ in 0..<3 { try await outbox.send(by: posting) }
        #expect(await server.requests.count == 1)
        #expect(try await outbox.edits.current.map(\.state) == [.uncertain])
    }

    @Test func aKeyDoesNotMakeTheClientRepeatAPostBehindTheOutbox() async throws {
        let server = ScriptedTransport { _ in throw HTTPError(.cutOff) }
        try await enqueue("a1")
        let post = Endpoint<Void>(.post, "things", headers: ["Idempotency-Key": "k"])
        for _ in 0..<2 { try await outbox.send(by: courier { _ in try await client(server).send(post) }) }
        #expect(await server.requests.count == 2)
        #expect(attempts.value.map(\.earlierAttempts) == [0, 1])
    }

    @Test func anEditThatAlwaysFailsComesToBlockOnlyItsDependants() async throws {
        try await enqueue("a1", "b1")
        try await database.write { try outbox.enqueue("c1", for: "c", after: "a", in: $0) }
        let failingA = courier {
            if $0 == "a1" { throw HTTPError(.status(.text(#"{"message":"Boom"}"#, status: 500))) }
        }
        for _ in 0..<5 { try await outbox.send(by: failingA) }
        #expect(attempted == ["a1", "a1", "a1", "a1", "a1", "b1"])

        let edits = try await outbox.edits.current
        #expect(edits.map(\.content) == [.string("a1"), .string("c1")])
        #expect(edits.map(\.attempts) == [5, 0])
        #expect(edits[0].lastError == "The server answered 500: Boom")

        try await outbox.discard(edits[0].id)
        #expect(try await outbox.send(by: failingA).sent == 1)
    }

    @Test func aRefusalKeepsTheServersOwnReason() async throws {
        try await enqueue("a1")
        let refusal = HTTPError(.status(.text(#"{"message":"Title is required"}"#, status: 422)))
        let report = try await outbox.send(by: courier { _ in throw refusal })
        #expect(report.refused.map(\.reason) == ["The server answered 422: Title is required"])
    }

    @Test func aCommentWaitsForItsPostThoughThePostIsEditedAfterIt() async throws {
        try await enqueue("p1")
        try await database.write { try outbox.enqueue("c1", for: "c", after: "p", in: $0) }
        try await enqueue("p2")
        try await outbox.send(by: courier())
        #expect(attempted == ["p2", "c1"])
    }

    @Test func anEditOutlivesANewFieldOfItsType() async throws {
        struct Old: Codable { var title = "Hello" }
        struct New: Codable, Equatable {
            var title: String
            var isUrgent = false
        }
        try await database.write { try Outbox<Old>(database: database).enqueue(Old(), for: "a", in: $0) }
        let sent = Shared<[New]>([])
        let courier = Courier<New> { entry in sent.update { $0.append(entry.edit) } }

        let unprepared = Outbox<New>(database: database)
        try await unprepared.send(by: courier)
        #expect(try await unprepared.edits.current.map(\.content) == [.object(["title": .string("Hello")])])

        try await unprepared.retryRefused(for: "a")
        try await unprepared.withDefaults(["isUrgent": .bool(false)]).send(by: courier)
        #expect(sent.value == [New(title: "Hello")])
    }

    @Test func aForgottenMigrationIsNamed() async throws {
        let bare = Outbox<String>(database: .inMemory(migrations: []))
        let error = await failure(DatabaseError.self) { try await bare.status.current }
        #expect(error?.description.contains("Add Migration.outbox") == true)
    }
}
