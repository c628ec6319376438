import TandemDatabase
import TandemEssentials
import TandemHTTP

/// Remembers each `Retry-After`, across runs, and until it has passed answers for that host without troubling it.
///
/// As a transport it sees each hop, so the pause falls on the host that asked for it, and covers feeds, pages and pictures.
struct PoliteTransport: HTTPTransport {
    let wrapped: any HTTPTransport
    let database: Database
    let now: @Sendable () -> Date

    func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        let host = request.url.server
        let pause: SQL =
            "SELECT until FROM hostPauses WHERE host = \(host) AND \(Schedule.isPending("until", at: now()))"
        if let until = try await database.read({ try $0.fetchOne(Date.self, pause) }) {
            return HTTPResponse(
                status: 429, headers: ["Retry-After": String(Int(until.timeIntervalSince(now()).rounded(.up)))])
        }
        let response = try await wrapped.send(request, maximumBodySize: maximumBodySize)
        if let until = Self.pauseEnd(of: response, now: now()) {
            try await database.write { try $0.execute("REPLACE INTO hostPauses VALUES (\(host), \(until))") }
        }
        return response
    }

    func addresses(of host: String) async -> [String] { await wrapped.addresses(of: host) }

    /// When the host that sent `response` may be asked again, if it said.
    static func pauseEnd(of response: HTTPResponse, now: Date) -> Date? {
        [429, 503].contains(response.status)
            ? response.retryDate(now: now).map { min($0, now + Schedule.longestPause) } : nil
    }

    /// The hosts that are being left alone, and until when.
    static func pauses(at now: Date, _ db: Connection) throws -> [String: Date] {
        let query: SQL = "SELECT host, until FROM hostPauses WHERE \(Schedule.isPending("until", at: now))"
        return Dictionary(uniqueKeysWithValues: try db.fetchAll(query) { ($0.string(0), $0.date(1)) })
    }
}
