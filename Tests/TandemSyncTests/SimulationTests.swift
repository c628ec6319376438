import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import Testing

struct SimulationTests {
    enum Kind: CaseIterable { case numbered, offset, afterKey, token }

    private typealias Row = PagingSimulation.Row

    private struct Reply: Codable {
        let rows: [Row]
        let next: String?
    }

    @Test(arguments: Kind.allCases) func pagingSurvivesFaults(kind: Kind) async throws {
        for seed in SeededGenerator.seeds { try await simulation(kind, variant: seed).run(seed: seed) }
    }

    @Test(arguments: Kind.allCases) func aSeedReplaysExactly(kind: Kind) async throws {
        let simulation = simulation(kind, variant: 5)
        for seed in 0..<10 { #expect(try await simulation.run(seed: seed) == simulation.run(seed: seed)) }
        #expect(try await simulation.run(seed: 1) != simulation.run(seed: 2))
    }

    @Test func catchesAStoreThatDeletesStarredRows() async throws {
        let failure = try await firstFailure(of: simulation(.numbered, variant: 5, keeping: "0"))
        #expect(failure.invariant == .ownedSurvives)
        #expect(failure.description.contains("TANDEM_SEED=\(failure.seed)"))
    }

    @Test func catchesASourceThatTakesAnErrorForAnEmptyPage() async throws {
        let failure = try await firstFailure(of: simulation(.offset, variant: 5, swallowsErrors: true))
        #expect(failure.invariant == .failureChangesNothing)
    }

    private func firstFailure(of simulation: PagingSimulation) async throws -> PagingSimulation.Failure {
        try #require(
            await #expect(throws: PagingSimulation.Failure.self) {
                for seed in 0..<300 { try await simulation.run(seed: seed) }
            })
    }

    /// `variant` picks the page size, the policy, whether the server sorts, and whether sort keys repeat.
    private func simulation(
        _ kind: Kind, variant: Int, keeping: SQL = "isStarred", swallowsErrors: Bool = false
    ) -> PagingSimulation {
        let size = 1 + (variant + 2) % 5
        let policy: Reconciliation = variant % 4 == 0 ? .accumulate : .mirror
        let isSorted = kind == .afterKey || variant % 3 == 0
        let coarseness = variant % 7 < 3 ? 200 : 1
        let table = "CREATE TABLE rows (id TEXT PRIMARY KEY, key INTEGER, text TEXT, isStarred INTEGER DEFAULT 0)"
        return PagingSimulation(
            migrations: [.tandemLists, Migration("rows", sql: table)], policy: policy, isSorted: isSorted,
            respond: { request, rows in
                let cursor = request.query("at").flatMap { Int($0) }
                let start =
                    switch kind {
                    case .numbered: ((cursor ?? 1) - 1) * size
                    case .offset, .token: cursor ?? 0
                    case .afterKey: rows.prefix { $0.key <= cursor ?? -1 }.count
                    }
                let next = kind == .token && start + size < rows.count ? String(start + size) : nil
                let reply = Reply(rows: Array(rows.dropFirst(start).prefix(size)), next: next)
                return HTTPResponse(body: try JSONEncoder().encode(reply))
            },
            makePager: { database, client in
                let fetch: @Sendable (String?) async throws -> Page<Row> = { cursor in
                    do {
                        let reply = try await client.send(Endpoint<Reply>(.get, "rows", query: ["at": cursor]))
                        return Page(reply.rows, next: reply.next)
                    } catch let error as HTTPError where error.response?.status == 426 {
                        return .capped
                    } catch is HTTPError where swallowsErrors {
                        return Page([])
                    }
                }
                let source: PageSource<Row> =
                    switch kind {
                    case .numbered: .numbered(size: size) { try await fetch(String($0)) }
                    case .offset: .offset(size: size) { try await fetch(String($0)) }
                    case .afterKey: .afterKey(size: size, key: { String($0.key) }, fetch: fetch)
                    case .token: .token(fetch: fetch)
                    }
                return Pager(
                    "rows", in: database, policy: policy,
                    source: isSorted ? source.sorted { $0.key / coarseness } : source,
                    store: .upsert(into: "rows", keeping: keeping))
            },
            listed: { db in
                try db.fetchAll("SELECT id, text FROM tandemListItems JOIN rows ON id = item ORDER BY position") {
                    ($0.string(0), $0.string(1))
                }
            },
            own: { try $1.execute("UPDATE rows SET isStarred = 1 WHERE id = \($0)") },
            owned: { try $0.fetchAll(String.self, "SELECT id FROM rows WHERE isStarred") })
    }
}
