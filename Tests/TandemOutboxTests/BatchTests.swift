import TandemDatabase
import TandemHTTP
import TandemSync
import TestSupport
import Testing

struct BatchTests {
    private let database = Database.inMemory(migrations: [.outbox])
    private let outbox: Outbox<Int>
    private let sent = Shared<[[Int]]>([])

    init() { outbox = Outbox(database: database) }

    private func enqueue(_ edits: Int...) async throws {
        try await database.write { [outbox] db in
            for edit in edits { try outbox.enqueue(edit, for: String(edit), in: db) }
        }
    }

    /// Negative edits go alone, and 13 is refused. `batch` says which edits of a batch are done.
    private func send(batch: @escaping @Sendable ([Int]) throws -> [Int] = { $0 }) async throws -> OutboxReport {
        let courier = Courier<Int> { [sent] entry in
            sent.update { $0.append([entry.edit]) }
            if entry.edit == 13 { throw EditRefused("Unlucky.") }
        }
        return try await outbox.send(
            by: courier.batching(upTo: 3, where: { $0 > 0 }) { [sent] entries in
                sent.update { $0.append(entries.map(\.edit)) }
                return Set(try batch(entries.map(\.edit)).map(String.init))
            })
    }

    @Test func runsOfEditsGoTogetherAndTheOthersKeepTheirPlace() async throws {
        try await enqueue(1, 2, 3, 4, -5, 6)
        #expect(try await send().sent == 6)
        #expect(sent.value == [[1, 2, 3], [4], [-5], [6]])
    }

    @Test func whatABatchLeavesUndoneComesAgain() async throws {
        try await enqueue(1, 2, 3)
        #expect(try await send { Array($0.prefix(2)) }.waiting == 0)
        #expect(sent.value == [[1, 2, 3], [3]])
    }

    @Test func aRefusedBatchCostsOnlyTheEditAtFault() async throws {
        try await enqueue(12, 13, 14)
        let report = try await send { _ in throw HTTPError(.status(HTTPResponse(status: 422))) }
        #expect(report.sent == 2 && report.refused.map(\.thing) == ["13"] && report.waiting == 0)
    }

    @Test func aBatchThatFailsOrDoesNothingWaits() async throws {
        try await enqueue(1, 2)
        #expect(try await send { _ in throw HTTPError(.unreachable) }.failure?.reason == .offline)
        let report = try await send { _ in [] }
        #expect(report.failure != nil && report.waiting == 2)
    }
}
