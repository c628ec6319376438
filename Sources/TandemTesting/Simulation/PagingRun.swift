import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync

/// One seed's history in a paging simulation.
final class PagingRun {
    private enum Load { case refresh, more }

    private enum Fault: CaseIterable { case dropped, cutOff, serverError, resultCap, failedCommit }

    /// A load that waits for a reply, which the server made when the request came.
    private struct Waiting {
        let pager: Int
        let load: Load
        let job: Task<Void, Never>
        let call: SteppedNetwork.Call
        let rows: [PagingSimulation.Row]
        let refreshCount: Int
    }

    private struct Observation: Equatable {
        var ids: [String] = []
        var texts: [String] = []
        var owned: Set<String> = []
        var progress: Pager.Progress?
    }

    let network = SteppedNetwork()
    private(set) var steps: [String] = []

    private let app: PagingSimulation
    private let seed: Int
    private let database: Database
    private var random: SeededGenerator
    private var server: SimulatedServer
    private var pagers: [Pager]
    private var waiting: [Waiting] = []
    private var seen = Observation()
    private var owned: Set<String> = []
    private var refreshCount = 0

    /// While this table has a row, a page's transaction fails at its last statement, as at a crash.
    private static let commitFault = Migration(
        "simulationFault",
        sql: """
            CREATE TABLE simulationFault (isOn);
            CREATE TRIGGER simulationFault BEFORE INSERT ON tandemListPasses WHEN EXISTS (SELECT 1 FROM simulationFault)
            BEGIN SELECT RAISE(ABORT, 'simulated crash'); END;
            """)

    init(_ app: PagingSimulation, seed: Int) {
        self.app = app
        self.seed = seed
        random = SeededGenerator(seed: seed)
        server = SimulatedServer(isSorted: app.isSorted, using: &random)
        database = .inMemory(migrations: app.migrations + [Self.commitFault])
        pagers = [app.makePager(database, network.client), app.makePager(database, network.client)]
    }

    func play() async throws {
        steps.append("The server has \(server.rows.map(\.id))")
        seen = try await observe()
        // Half of the histories begin with a full list, which gives the faults more to break.
        if Bool.random(using: &random) { try await converge() }
        for _ in 0..<Int.random(in: 10...40, using: &random) { try await step() }
        while !waiting.isEmpty { try await deliverAnyReply() }
        try await converge()
    }

    private func step() async throws {
        let pager = Int.random(in: 0..<4, using: &random) / 3
        switch Int.random(in: 0..<20, using: &random) {
        case 0..<5: steps.append("The server " + server.change(using: &random))
        case 5..<7: try await start(.refresh, on: pager)
        case 7..<12: try await start(seen.progress?.refreshedAt == nil ? .refresh : .more, on: pager)
        case 12: try await restart(pager)
        case 13: try await ownAnyRow()
        default: try await deliverAnyReply()
        }
    }

    private func start(_ load: Load, on pager: Int) async throws {
        // Such a load would only wait for the one that is under way.
        guard !waiting.contains(where: { $0.pager == pager && ($0.load == load || $0.load == .refresh) }) else {
            return try await deliverAnyReply()
        }
        steps.append("Pager \(pager) starts: \(load)")
        let job = network.start { [pager = pagers[pager]] in
            _ = load == .refresh ? try await pager.refresh(force: true) : try await pager.loadMore()
        }
        try await follow(job, load, on: pager)
    }

    private func follow(_ job: Task<Void, Never>, _ load: Load, on pager: Int) async throws {
        switch try await network.nextPause() {
        case .called(let call):
            waiting.append(
                Waiting(pager: pager, load: load, job: job, call: call, rows: server.rows, refreshCount: refreshCount))
        case .succeeded: if load == .refresh { refreshCount += 1 }
        case .failed: break
        }
    }

    private func restart(_ pager: Int) async throws {
        steps.append("Pager \(pager) restarts")
        for load in waiting where load.pager == pager {
            load.job.cancel()
            _ = try await network.nextPause()
        }
        waiting.removeAll { $0.pager == pager }
        pagers[pager] = app.makePager(database, network.client)
    }

    private func ownAnyRow() async throws {
        guard let id = seen.ids.randomElement(using: &random) else { return }
        steps.append("The user edits \(id)")
        try await database.write { [app] in try app.own(id, $0) }
        owned.insert(id)
        seen.owned.insert(id)
    }

    private func deliverAnyReply() async throws {
        guard let index = waiting.indices.randomElement(using: &random) else { return }
        let fault = Int.random(in: 0..<4, using: &random) == 0 ? Fault.allCases.randomElement(using: &random) : nil
        try await deliver(waiting.remove(at: index), fault: fault)
    }

    private func deliver(_ load: Waiting, fault: Fault?) async throws {
        let isOvertaken = load.refreshCount != refreshCount
        var response = try app.respond(load.call.request, load.rows)
        switch fault {
        case .dropped: load.call.reply.finish(throwing: HTTPError(.timedOut))
        case .cutOff: response.body = response.body.prefix(response.body.count / 2)
        case .serverError: response = HTTPResponse(status: 500)
        case .resultCap: response = HTTPResponse(status: 426)
        case .failedCommit: try await database.write { try $0.execute("INSERT INTO simulationFault VALUES (1)") }
        case nil: break
        }
        load.call.reply.yield(response)
        try await follow(load.job, load.load, on: load.pager)
        if fault == .failedCommit { try await database.write { try $0.execute("DELETE FROM simulationFault") } }

        let before = seen
        seen = try await observe()
        let outcome = fault.map { "\($0)" } ?? "whole"
        steps.append("Pager \(load.pager) gets its \(load.load) (\(outcome)): \(seen.ids.joined(separator: " "))")
        try require(.noDuplicates, Set(seen.ids).count == seen.ids.count)
        try require(.ownedSurvives, seen.owned.isSuperset(of: owned))
        if isOvertaken { try require(.staleReplyLoses, seen == before) }
        if let fault, fault != .resultCap { try require(.failureChangesNothing, seen == before) }
        let gone = Set(before.ids).subtracting(seen.ids)
        let didEndPass = fault == nil && seen.progress?.end == .complete
        let mayGo = app.policy == .mirror && (didEndPass || !load.rows.contains { gone.contains($0.id) })
        try require(.rowsStay, gone.isEmpty || mayGo)
    }

    private func observe() async throws -> Observation {
        try await database.read { [app, pager = pagers[0]] db in
            let rows = try app.listed(db)
            return Observation(
                ids: rows.map(\.id), texts: rows.map(\.text), owned: Set(try app.owned(db)),
                progress: try pager.progress(in: db))
        }
    }

    private func converge() async throws {
        steps.append("The server is quiet with \(server.rows.map(\.id))")
        let job = network.start { [pager = pagers[0]] in try await pager.loadAll() }
        try await follow(job, .more, on: 0)
        for _ in 0..<server.rows.count + 5 {
            if let load = waiting.popLast() { try await deliver(load, fault: nil) }
        }
        let ids = Set(server.rows.map(\.id))
        let kept = zip(seen.ids, seen.texts).filter { app.policy == .mirror || ids.contains($0.0) }
        try require(.converges, waiting.isEmpty && kept.elementsEqual(server.rows) { $0 == ($1.id, $1.text) })
    }

    private func require(_ invariant: PagingSimulation.Invariant, _ holds: Bool) throws {
        if !holds { throw PagingSimulation.Failure(seed: seed, invariant: invariant, steps: steps) }
    }
}
