import TandemDatabase
import TandemHTTP
import TandemSync

/// One seed's history in a table simulation.
@MainActor
final class TableRun {
    typealias Job = SimulatedPhone.Job

    enum Fault: CaseIterable { case offline, requestLost, serverError, replyLost, gatewayError, cutOff }

    private(set) var steps: [String] = []
    var random: SeededGenerator
    var server = TableSimulation.Server()
    var phones: [SimulatedPhone] = []
    var witnesses = [Witness(device: 0), Witness(device: 1)]

    private let simulation: TableSimulation
    private let clock = TestClock()
    /// The reply to each read, as of when it was asked for.
    private var staleReplies: [[Job: HTTPResponse]] = [[:], [:]]

    init(_ simulation: TableSimulation, seed: Int) {
        self.simulation = simulation
        random = SeededGenerator(seed: seed)
    }

    func play() async throws {
        for device in witnesses.indices {
            let database = Database.inMemory(migrations: simulation.migrations)
            phones.append(SimulatedPhone(simulation, database: database, clock: clock))
            try await observe(device)
        }
        for _ in 0..<Int.random(in: 30...80, using: &random) {
            clock.advance(by: .seconds(Int.random(in: 0...2, using: &random)))
            server.now = clock.date
            try await step(on: Int.random(in: phones.indices, using: &random))
        }
        try await converge()
    }

    func end() async {
        for phone in phones {
            await phone.kill()
            await phone.sync.database.shutDown()
        }
    }

    func log(_ step: String) { steps.append(step) }

    func oneIn(_ count: Int) -> Bool { Int.random(in: 0..<count, using: &random) == 0 }

    private func step(on device: Int) async throws {
        let phone = phones[device]
        let idleJob = Job.allCases.filter { !phone.jobs.contains($0) }.randomElement(using: &random)
        let waitingJob = Job.allCases.filter { phone.calls[$0] != nil }.randomElement(using: &random)
        let roll = Int.random(in: 0..<40, using: &random)
        if roll < 10 {
            try await edit(on: device)
        } else if roll == 10 {
            try await restart(device)
        } else if let idleJob, roll < 16 || waitingJob == nil {
            start(idleJob, on: device)
        } else if let waitingJob {
            try answer(waitingJob, on: device, fault: oneIn(4) ? Fault.allCases.randomElement(using: &random) : nil)
        }
        try await observe(device)
    }

    /// Waits for a device to come to rest, and checks all that its lists showed on the way.
    func observe(_ device: Int) async throws {
        let phone = phones[device]
        try await phone.settle()
        for (job, call) in phone.calls where call.request.method == .get && staleReplies[device][job] == nil {
            staleReplies[device][job] = try serve(call.request, from: device)
        }
        let refused = try await phone.sync.edits.current.filter { $0.state != .waiting }
        witnesses[device].withdrawn.formUnion(refused.flatMap(\.notes))
        for table in phone.tables.indices {
            for rows in phone.takeSightings(ofTable: table) {
                try witnesses[device].see(rows, inTable: table, server: server)
            }
        }
    }

    // MARK: The network

    private func start(_ job: Job, on device: Int) {
        let phone = phones[device]
        if job == .send {
            log("Device \(device) starts to send")
            phone.start(.send) { [sync = phone.sync] in try await sync.send() }
        } else if oneIn(4), let row = phone.rows(ofTable: 0).randomElement(using: &random) {
            log("Device \(device) opens row\(row.key)")
            phone.start(.pull) { [fetch = phone.tables[0].fetch] in try await fetch(row.id) }
        } else {
            let force = oneIn(3)
            log("Device \(device) refreshes its list\(force ? ", as the user asks" : "")")
            phone.refreshList(force: force)
        }
    }

    private func answer(_ job: Job, on device: Int, fault: Fault?) throws {
        guard let call = phones[device].calls.removeValue(forKey: job) else { return }
        let stale = staleReplies[device].removeValue(forKey: job)
        log("Device \(device), to \(job): \(call.request.method.rawValue) \(call.request.url.path())")
        let arrives = ![.offline, .requestLost, .serverError].contains(fault)
        var response = arrives ? try stale ?? serve(call.request, from: device) : HTTPResponse(status: 500)
        if arrives { steps[steps.count - 1] += " → \(response.status)" }
        if let fault { steps[steps.count - 1] += " (\(fault))" }
        switch fault {
        case .offline: return call.reply.finish(throwing: HTTPError(.unreachable))
        case .requestLost, .replyLost: return call.reply.finish(throwing: HTTPError(.timedOut))
        case .gatewayError: response = HTTPResponse(status: 502)
        case .cutOff: response.body = response.body.prefix(response.body.count / 2)
        case .serverError, nil: break
        }
        call.reply.yield(response)
    }

    private func serve(_ request: HTTPRequest, from device: Int) throws -> HTTPResponse {
        server.device = device
        do {
            return try simulation.api(request, &server)
        } catch let status as TableSimulation.Server.Status {
            return HTTPResponse(status: status.code)
        }
    }

    private func restart(_ device: Int) async throws {
        let phone = phones[device]
        log("Device \(device) is killed")
        for job in Job.allCases {
            guard let request = phone.calls[job]?.request, request.method != .get, oneIn(2) else { continue }
            log("Its \(request.method.rawValue) \(request.url.path()) still arrives")
            _ = try serve(request, from: device)
        }
        await phone.kill()
        staleReplies[device] = [:]
        phones[device] = SimulatedPhone(simulation, database: phone.sync.database, clock: clock)
    }

    // MARK: The end

    private func converge() async throws {
        log("The network is sound, and a minute passes")
        clock.advance(by: .seconds(60))
        for device in phones.indices {
            try await syncAll(device)
            try await resolveUncertainEdits(on: device)
        }
        for device in phones.indices {
            let leftovers = try await phones[device].sync.edits.current
            try witnesses[device].checkLeftovers(leftovers, server: server)
            for edit in leftovers.reversed() { try await discard(edit, on: device) }
        }
        let wanted = Set(server.stored.map { $0.texts.mapValues(Note.init) })
        for device in phones.indices {
            try await syncAll(device)
            let rows = phones[device].tables.indices.flatMap(phones[device].rows)
            let isEqual = Set(rows.map { $0.texts.mapValues(Note.init) }) == wanted
            let finding = "Device \(device) shows \(rows), and the server has \(server.stored)."
            try Breach.check(.converges, isEqual && rows.allSatisfy { $0.state == .synced }, finding)
        }
    }

    /// Each sync is followed by another, as a pull may let a child go.
    func syncAll(_ device: Int) async throws {
        try await finishJobs(on: device)
        phones[device].start(.pull) { [sync = phones[device].sync] in
            try await sync.syncAll()
            try await sync.send()
        }
        try await observe(device)
        try await finishJobs(on: device)
    }

    private func finishJobs(on device: Int) async throws {
        for _ in 0..<500 {
            guard let job = Job.allCases.first(where: { phones[device].calls[$0] != nil }) else { return }
            try answer(job, on: device, fault: nil)
            try await observe(device)
        }
        throw Breach(invariant: .converges, finding: "Device \(device) never stops asking.")
    }
}
