import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync
import TandemTesting
import Testing

/// A small app that keeps notes, with a choice of the mistakes that such apps make.
struct Notes: EditSimulation.Device {
    enum Bug: CaseIterable {
        case newKeyEachAttempt, pullIgnoresOutbox, twoTransactions, failureCountsAsSent, pullNeverDeletes
    }

    static let migrations: [Migration] = [
        .outbox, Migration("notes", sql: "CREATE TABLE notes (id PRIMARY KEY, text)"),
    ]

    let database: Database
    let http: HTTPClient
    let outbox: Outbox<String>
    let bug: Bug?
    let insists: Bool

    static func simulation(bug: Bug? = nil, insists: Bool = false) -> EditSimulation {
        EditSimulation(migrations: migrations) { database, http in
            Notes(database: database, http: http, outbox: Outbox(database: database), bug: bug, insists: insists)
        } understand: { request in
            guard let key = request.headers["Idempotency-Key"] else { return .pull }
            return .edit(id: request.url.lastPathComponent, text: request.query("text") ?? "", idempotencyKey: key)
        } list: { texts in
            HTTPResponse(body: try JSONEncoder().encode(texts))
        }
    }

    func edit(_ id: String, text: String) async throws {
        let change: SQL = "REPLACE INTO notes VALUES (\(id), \(text))"
        if bug == .twoTransactions { try await database.write { try $0.execute(change) } }
        try await database.write { db in
            try db.execute(change)
            try outbox.enqueue(text, for: id, in: db)
        }
    }

    func send() async throws {
        let courier = Courier<String> { entry in
            let key = bug == .newKeyEachAttempt ? UUID().uuidString : entry.idempotencyKey
            let request = Endpoint<Void>(
                .put, "notes/\(entry.thing)", query: ["text": entry.edit], headers: ["Idempotency-Key": key])
            do { try await http.send(request) } catch is HTTPError where bug == .failureCountsAsSent {}
        } onConflict: { entry, _ in
            insists ? .send(entry.edit) : .keepTheirs
        }
        try await outbox.send(by: courier)
    }

    func pull() async throws {
        try await outbox.whileNotSending {
            let texts = try await http.send(Endpoint<[String: String]>(.get, "notes"))
            try await database.write { db in
                let waiting: SQL = bug == .pullIgnoresOutbox ? "()" : outbox.waitingThings
                if bug != .pullNeverDeletes { try db.execute("DELETE FROM notes WHERE id NOT IN \(waiting)") }
                for (id, text) in texts {
                    try db.execute("REPLACE INTO notes SELECT \(id), \(text) WHERE \(id) NOT IN \(waiting)")
                }
            }
        }
    }

    func texts() async throws -> [String: String] {
        try await database.read { db in
            Dictionary(
                uniqueKeysWithValues: try db.fetchAll("SELECT id, text FROM notes") { ($0.string(0), $0.string(1)) })
        }
    }
}

struct EditSimulationTests {
    @Test func devicesAgreeAfterAnyHistoryUnderEitherConflictRule() async throws {
        for seed in SeededGenerator.seeds {
            try await Notes.simulation(insists: seed.isMultiple(of: 2)).run(seed: seed)
        }
    }

    @Test func seedReplaysExactly() async throws {
        let simulation = Notes.simulation()
        for seed in 0..<10 { #expect(try await simulation.run(seed: seed) == simulation.run(seed: seed)) }
        #expect(try await simulation.run(seed: 1) != simulation.run(seed: 2))
    }

    @Test(
        arguments: zip(
            Notes.Bug.allCases,
            [EditSimulation.Invariant.appliedOnce, .editStays, .editIsAtomic, .nothingLost, .converges]))
    func catchesAPlantedBug(bug: Notes.Bug, invariant: EditSimulation.Invariant) async throws {
        for seed in 0..<300 {
            do {
                try await Notes.simulation(bug: bug).run(seed: seed)
            } catch let failure as EditSimulation.Failure {
                #expect(failure.description.contains("TANDEM_SEED=\(seed)."))
                if failure.invariant == invariant { return }
            }
        }
        Issue.record("No seed caught it.")
    }
}
