import TandemDatabase
import TandemHTTP

/// One seed's history in an edit simulation.
final class EditRun {
    private enum Fault: CaseIterable { case requestLost, requestLate, replyLost, cutOff, serverError, conflict }

    /// A job that waits for a reply. A pull gets the records as they were when it asked.
    private struct Waiting {
        let job: Task<Void, Never>
        let call: SteppedNetwork.Call
        let request: EditSimulation.Request
        let texts: [String: String]
    }

    private struct Phone {
        let database: Database
        var app: any EditSimulation.Device
        var waiting: Waiting?
        var lastEdits: [String: String] = [:]
    }

    let network = SteppedNetwork()
    private(set) var steps: [String] = []

    private let simulation: EditSimulation
    private let seed: Int
    private var random: SeededGenerator
    private var phones: [Phone] = []
    private var server = EditServer()
    private var lateRequests: [EditSimulation.Request] = []
    private var answered: Set<String> = []

    /// While this table has a row, queueing an edit fails, as at a crash.
    private static let queueFault = Migration(
        "simulationQueueFault",
        sql: """
            CREATE TABLE queueFault (isOn);
            CREATE TRIGGER queueFault AFTER INSERT ON tandemOutbox WHEN (SELECT count(*) FROM queueFault)
            BEGIN SELECT RAISE(ABORT, 'simulated crash'); END;
            """)

    init(_ simulation: EditSimulation, seed: Int) {
        self.simulation = simulation
        self.seed = seed
        random = SeededGenerator(seed: seed)
        for _ in 0..<2 {
            let database = Database.inMemory(migrations: simulation.migrations + [Self.queueFault])
            phones.append(Phone(database: database, app: simulation.launch(database, network.client)))
        }
    }

    func play() async throws {
        for _ in 0..<Int.random(in: 20...60, using: &random) {
            let phone = Int.random(in: phones.indices, using: &random)
            try await step(on: phone)
            try await check(phone)
        }
        try await converge()
    }

    private func oneIn(_ count: Int) -> Bool { Int.random(in: 0..<count, using: &random) == 0 }

    private func step(on phone: Int) async throws {
        switch Int.random(in: 0..<20, using: &random) {
        case 0..<6: try await edit(on: phone)
        case 6: try await restart(phone)
        case 7..<9: deliverLateRequest()
        case _ where phones[phone].waiting == nil: try await start(on: phone, isPull: oneIn(3))
        default: try await answer(phone, fault: oneIn(2) ? Fault.allCases.randomElement(using: &random) : nil)
        }
    }

    private func edit(on phone: Int) async throws {
        let id = "record\(Int.random(in: 1...3, using: &random))"
        let text = "text\(steps.count)"
        let app = phones[phone].app
        let database = phones[phone].database
        if oneIn(12) {
            steps.append("Device \(phone) crashes while it sets \(id) to \(text)")
            let before = try await app.texts()
            try await database.write { try $0.execute("INSERT INTO queueFault VALUES (1)") }
            try? await app.edit(id, text: text)
            try await database.write { try $0.execute("DELETE FROM queueFault") }
            return try await require(.editIsAtomic, app.texts() == before)
        }
        steps.append("Device \(phone) sets \(id) to \(text)")
        server.edits[text] = EditServer.Edit(device: phone, number: steps.count, isUnacceptable: oneIn(10))
        try await app.edit(id, text: text)
        phones[phone].lastEdits[id] = text
    }

    private func restart(_ phone: Int) async throws {
        steps.append("Device \(phone) restarts")
        if let waiting = phones[phone].waiting.take() {
            lateRequests.append(waiting.request)
            waiting.job.cancel()
            _ = try await network.nextPause()
        }
        phones[phone].app = simulation.launch(phones[phone].database, network.client)
    }

    private func start(on phone: Int, isPull: Bool) async throws {
        steps.append("Device \(phone) starts to \(isPull ? "pull" : "send")")
        let job = network.start { [app = phones[phone].app] in isPull ? try await app.pull() : try await app.send() }
        try await follow(job, on: phone)
    }

    private func follow(_ job: Task<Void, Never>, on phone: Int) async throws {
        guard case .called(let call) = try await network.nextPause() else { return }
        let request = try simulation.understand(call.request)
        phones[phone].waiting = Waiting(job: job, call: call, request: request, texts: server.texts)
    }

    private func answer(_ phone: Int, fault: Fault?) async throws {
        guard let waiting = phones[phone].waiting.take() else { return }
        var response: HTTPResponse?
        var subject = "its pull"
        if case .edit(_, let text, _) = waiting.request { subject = text }
        switch (fault, waiting.request) {
        case (.requestLost, _): break
        case (.requestLate, _): lateRequests.append(waiting.request)
        case (.serverError, _): response = HTTPResponse(status: 500)
        case (_, .pull):
            let whole = try simulation.list(waiting.texts)
            response = fault == .cutOff ? HTTPResponse(body: whole.body.prefix(whole.body.count / 2)) : whole
        case (_, .edit(let id, let text, let key)):
            let status = server.receive(id: id, text: text, key: key, isConflict: fault == .conflict)
            if fault != .replyLost, fault != .cutOff {
                response = HTTPResponse(status: status)
                answered.insert(text)
            }
        }
        let outcome = response.map { "\($0.status)" } ?? "nothing"
        steps.append("Device \(phone) gets \(outcome) for \(subject)\(fault.map { " (\($0))" } ?? "")")
        waiting.call.reply.yield(with: response.map { .success($0) } ?? .failure(HTTPError(.timedOut)))
        try await follow(waiting.job, on: phone)
    }

    private func deliverLateRequest() {
        guard let index = lateRequests.indices.randomElement(using: &random),
            case .edit(let id, let text, let key) = lateRequests.remove(at: index)
        else { return }
        steps.append("The server gets \(text) late")
        _ = server.receive(id: id, text: text, key: key, isConflict: false)
    }

    private func check(_ phone: Int) async throws {
        if let broken = server.broken { try require(broken, false) }
        let shown = try await phones[phone].app.texts()
        try require(.editStays, phones[phone].lastEdits.allSatisfy { answered.contains($1) || shown[$0] == $1 })
    }

    /// Answers every request of the job under way. One that would never end breaks an invariant.
    private func finishJob(on phone: Int) async throws {
        for _ in 0..<200 where phones[phone].waiting != nil { try await answer(phone, fault: nil) }
        try require(.converges, phones[phone].waiting == nil)
    }

    private func converge() async throws {
        steps.append("The network is sound")
        for isPull in [false, true] {
            for phone in phones.indices {
                try await finishJob(on: phone)
                try await start(on: phone, isPull: isPull)
                try await finishJob(on: phone)
            }
            try require(.nothingLost, phones.allSatisfy { server.decided.isSuperset(of: $0.lastEdits.values) })
            while !lateRequests.isEmpty { deliverLateRequest() }
        }
        for phone in phones.indices {
            try await check(phone)
            try await require(.converges, phones[phone].app.texts() == server.texts)
        }
    }

    private func require(_ invariant: EditSimulation.Invariant, _ holds: Bool) throws {
        guard holds else { throw EditSimulation.Failure(seed: seed, invariant: invariant, steps: steps) }
    }
}
