import TandemDatabase
import TandemEssentials

/// Whether the library can reach anything.
package enum Connectivity: Equatable, Sendable {
    case online
    /// The servers that were last asked have all gone silent.
    case lost
    /// The library was told to make no request.
    case switchedOff

    static func fetch(network: Network, _ db: Connection) throws -> Connectivity {
        if network.isSwitchedOff { return .switchedOff }
        return try Health.fetch(.device, db).problem?.failure.reason == .offline ? .lost : .online
    }
}

/// The requests of one refresh that had no answer, and the judging of whose fault that is.
///
/// No API says whether a device is connected, so the evidence is that servers which worked have stopped together.
struct Silence {
    struct Entry {
        let subject: Health.Subject
        let host: String
        let problem: Problem
    }

    var entries: [Entry] = []
    /// The hosts that did answer, well or not.
    var answeringHosts: Set<String> = []
    /// Whether the host that was asked as a witness was silent too.
    var isWitnessSilent = false

    /// Whether asking one more host, which is known to work, would tell a dead server from a dead connection.
    var needsWitness: Bool { answeringHosts.isEmpty && (1..<3).contains(Set(entries.map(\.host)).count) }

    /// Records each failure against its source, or else one against the device, which it then returns.
    func record(now: Date, in db: Connection) throws -> Problem? {
        let sudden = try entries.filter { try Health.fetch($0.subject, db).problem == nil }
        if let first = entries.first, try isFaultOfDevice(sudden: sudden, db) {
            try Health.forgiveLatestSilences(now: now, in: db)
            try Health.record(first.problem, of: .device, now: now, in: db)
            for entry in entries { try Health.makeDue(entry.subject, in: db) }
            return first.problem
        }
        if !answeringHosts.isEmpty { try Health.forget(.device, in: db) }
        for entry in entries { try Health.record(entry.problem, of: entry.subject, now: now, in: db) }
        return nil
    }

    private func isFaultOfDevice(sudden: [Entry], _ db: Connection) throws -> Bool {
        if entries.contains(where: { $0.problem.reason == .proxy }) { return true }
        let silentCount = Set(sudden.map(\.host)).count
        // A server on the device, or on its own network, may answer while nothing beyond does.
        guard answeringHosts.isEmpty else { return silentCount >= 5 && silentCount > 2 * answeringHosts.count }
        if try isWitnessSilent || silentCount >= 3 || Health.fetch(.device, db).problem != nil { return true }
        let unreachableCount = Set(sudden.filter { $0.problem.reason == .unreachable }.map(\.host)).count
        return try unreachableCount * 2 > Self.workingHosts(db).count
    }

    private static func workingHosts(_ db: Connection) throws -> Set<String> {
        let addresses = try db.fetchAll(
            String.self,
            """
            SELECT url FROM feeds \(Health.joinedToFeeds) WHERE kind = 'own' AND isSubscribed AND reason IS NULL
            UNION ALL
            SELECT server FROM account LEFT JOIN health ON subject = 'account' WHERE reason IS NULL
            """)
        return Set(addresses.compactMap { URL(address: $0)?.server })
    }
}
