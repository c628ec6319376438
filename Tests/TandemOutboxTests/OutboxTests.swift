import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import TestSupport
import Testing

@Suite(.timeLimit(.minutes(2))) struct OutboxTests {
    let folder: TemporaryFolder
    let clock = TestClock()
    let database: Database
    let outbox: Outbox<String>
    let attempts = Shared<[OutboxEntry<String>]>([])
    var attempted: [String] { attempts.value.map(\.edit) }

    init() throws {
        folder = try TemporaryFolder()
        (database, outbox) = Self.launch(in: folder, clock: clock)
    }

    /// Shares only files with any other launch, as another process would.
    static func launch(in folder: TemporaryFolder, clock: TestClock = TestClock()) -> (Database, Outbox<String>) {
        let database = Database(file: folder.url.appendingPathComponent("db"), migrations: [.outbox])
        let lock = folder.url.appendingPathComponent("lock")
        return (database, Outbox(database: database, lockFile: lock, clock: clock, now: { clock.date }))
    }

    /// Each edit is about the thing that its first letter names.
    func enqueue(_ edits: String...) async throws {
        try await database.write { db in
            for edit in edits { try outbox.enqueue(edit, for: String(edit.prefix(1)), in: db) }
        }
    }

    func courier(
        rule: ConflictResolution<String> = .keepTheirs,
        _ server: @escaping @Sendable (String) async throws -> Void = { _ in }
    ) -> Courier<String> {
        Courier { entry in
            attempts.update { $0.append(entry) }
            try await server(entry.edit)
        } onConflict: { _, _ in
            rule
        }
    }

    func status(_ code: Int, headers: HTTPHeaders = [:]) -> HTTPError {
        HTTPError(.status(HTTPResponse(status: code, headers: headers)))
    }

    @Test func laterEditsReplaceEarlierOnesAndGoInOrder() async throws {
        try await enqueue("a1", "b1", "c1", "a2")
        #expect(try await outbox.status.current.waiting == 3)
        let report = try await outbox.send(by: courier())
        #expect(attempted == ["b1", "c1", "a2"])
        #expect(report.sent == 3 && report.waiting == 0 && report.failure == nil)
    }

    @Test(arguments: [401, 408, 429, 500, 503])
    func failedEditSurvivesARestartWithItsKey(code: Int) async throws {
        try await enqueue("a1", "b1")
        let report = try await outbox.send(by: courier { _ in throw status(code) })
        #expect(report.failure != nil && report.waiting == 2 && report.refused.isEmpty)
        try await Self.launch(in: folder).1.send(by: courier())
        #expect(attempted == ["a1", "a1", "b1"])
        let keys = attempts.value.map(\.idempotencyKey)
        #expect(keys[0] == keys[1] && keys[1] != keys[2])
    }

    @Test func editThatMayHaveArrivedIsSettledBeforeItsSuccessor() async throws {
        try await enqueue("a1")
        try await outbox.send(by: courier { _ in throw HTTPError(.timedOut) })
        try await enqueue("a2", "a3")
        #expect(try await outbox.status.current.waiting == 1)
        try await outbox.send(by: courier())
        #expect(attempted == ["a1", "a1", "a3"])
    }

    @Test func refusedEditIsShownAndBlocksNoOther() async throws {
        try await enqueue("a1", "b1", "c1", "d1")
        let report = try await outbox.send(
            by: courier {
                if $0 == "a1" { throw EditRefused("Gone.") }
                if $0 != "d1" { throw status(422) }
            })
        #expect(report.sent == 1 && report.waiting == 0 && report.refused.first?.reason == "Gone.")
        #expect(try await outbox.status.current.refused.map(\.thing) == ["a", "b", "c"])

        try await outbox.retryRefused(for: "a")
        try await outbox.dismissRefused(for: "b")
        #expect(try await outbox.status.current.refused.map(\.thing) == ["c"])
        try await enqueue("c2")
        try await outbox.send(by: courier())
        #expect(attempted.suffix(2) == ["a1", "c2"])
        #expect(try await outbox.status.current.refused.isEmpty)
    }

    @Test func editThatCannotBeReadIsRefused() async throws {
        try await database.write { try Outbox<Int>(database: database).enqueue(1, for: "a", in: $0) }
        try await enqueue("b1")
        let report = try await outbox.send(by: courier())
        #expect(report.refused.map(\.thing) == ["a"] && attempted == ["b1"])
    }

    @Test(arguments: [
        (ConflictResolution<String>.keepTheirs, ["a1"], 0), (.send("a merged"), ["a1", "a merged"], 0),
        (.refuse("No."), ["a1"], 1),
    ])
    func appChoosesTheRuleForAConflict(rule: ConflictResolution<String>, sent: [String], refused: Int) async throws {
        try await enqueue("a1")
        let report = try await outbox.send(by: courier(rule: rule) { if $0 == "a1" { throw status(409) } })
        #expect(attempted == sent && report.refused.count == refused && report.waiting == 0)
        #expect(Set(attempts.value.map(\.idempotencyKey)).count == sent.count)
    }

    @Test func endlessConflictEndsThePassAndKeepsTheEdit() async throws {
        try await enqueue("a1")
        let report = try await outbox.send(by: courier(rule: .send("a1")) { _ in throw status(412) })
        #expect(report.failure?.reason == .server && report.waiting == 1)
    }

    @Test func tellsAPullWhichOfThousandsAreWaitingAndCanBeCleared() async throws {
        let other = Outbox<String>(database: database, name: "other")
        try await database.write { db in
            for number in 0..<5000 { try outbox.enqueue("on", for: "read/\(number)", in: db) }
            try other.enqueue("on", for: "read/5000", in: db)
        }
        let waiting = try await database.read { try outbox.waiting(among: (4998...9000).map { "read/\($0)" }, in: $0) }
        #expect(waiting == ["read/4998", "read/4999"])
        try await database.write { try outbox.removeAll(in: $0) }
        #expect(try await [outbox.status.current.waiting, other.status.current.waiting] == [0, 1])
    }

    @Test func twoProcessesSendEachEditOnce() async throws {
        try await enqueue("a1", "b1", "c1", "d1", "e1")
        async let first = outbox.send(by: courier())
        async let second = Self.launch(in: folder).1.send(by: courier())
        #expect(try await first.sent + second.sent == 5)
        #expect(attempted == ["a1", "b1", "c1", "d1", "e1"])
    }

    @Test func nothingIsSentDuringAPullAndAWaitingSenderCanBeCancelled() async throws {
        try await enqueue("a1")
        try await outbox.whileNotSending {
            for sender in [outbox, Self.launch(in: folder).1] {
                let sending = Task { try await sender.send(by: courier()) }
                for _ in 0..<20 { _ = try await outbox.status.current }
                sending.cancel()
                await #expect(throws: CancellationError.self) { try await sending.value }
            }
        }
        #expect(attempted.isEmpty)
        #expect(try await outbox.send(by: courier()).sent == 1)
    }

    @Test func keepsSendingWithBackOffAndResumesWhenTheConnectionReturns() async throws {
        let isOnline = Shared(false)
        let sending = Task {
            await outbox.keepSending(by: courier { _ in if !isOnline.value { throw HTTPError(.unreachable) } })
        }
        try await enqueue("a1")
        for longest in [2, 4, 8] {
            try await waitUntil { !clock.pendingSleeps.isEmpty }
            #expect((Duration.seconds(longest / 2) ... .seconds(longest)).contains(clock.pendingSleeps[0]))
            if longest < 8 { clock.advance(by: .seconds(longest)) }
        }
        isOnline.update { $0 = true }
        await outbox.retryNow()
        _ = try await outbox.status.first { $0.waiting == 0 }

        let (otherDatabase, other) = Self.launch(in: folder)
        try await otherDatabase.write { try other.enqueue("b1", for: "b", in: $0) }
        try await waitUntil { attempted == ["a1", "a1", "a1", "a1", "b1"] }
        sending.cancel()
        await sending.value
    }

    @Test func waitsAsLongAsTheServerAsks() async throws {
        try await enqueue("a1")
        let sending = Task {
            await outbox.keepSending(by: courier { _ in throw status(429, headers: ["Retry-After": "900"]) })
        }
        try await waitUntil { !clock.pendingSleeps.isEmpty }
        await outbox.retryNow()
        #expect(clock.pendingSleeps == [.seconds(900)])
        sending.cancel()
        await sending.value
    }
}
