import HeadlinesSyncService
import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// The account's server: how to reach it, and the record of how that went.
struct Server: Sendable {
    /// The name under which the key is kept, whichever the API.
    static let keyName = "fever-key"

    let database: Database
    let network: Network
    let secrets: ServerSecrets
    let edits: EditQueue
    let now: @Sendable () -> Date

    /// Runs `work` with a client for the account. A failure of the server is recorded, and thrown as a `SyncFailure`.
    ///
    /// `deadline` is how long each request may take, if less than usual.
    func connect<Value>(
        within deadline: Duration? = nil, _ work: (any SyncService, Account.Identity) async throws -> Value
    ) async throws -> Value {
        guard let account = try await database.read(Account.Identity.fetch), let endpoint = URL(address: account.server)
        else { throw LibraryError.noAccount }
        do {
            guard let key = try await secrets.secret(named: Self.keyName, for: endpoint) else {
                throw SyncError.wrongPassword(api: account.service.name)
            }
            let login = ServerLogin(endpoint: endpoint, key: key)
            var http = network.politeHTTP
            http.deadline = deadline ?? http.deadline
            return try await work(account.service.init(http: http, login: login), account)
        } catch let error where error is HTTPError || error is SyncError {
            let problem = Problem(error, url: endpoint, now: now())
            try await database.write { try record(problem, host: endpoint.server, in: $0) }
            throw problem.failure
        }
    }

    private func record(_ problem: Problem, host: String, in db: Connection) throws {
        if problem.isSilence {
            let silence = Silence(entries: [Silence.Entry(subject: .account, host: host, problem: problem)])
            _ = try silence.record(now: now(), in: db)
        } else {
            try Health.forget(.device, in: db)
            try Health.record(problem, of: .account, now: now(), in: db)
        }
    }
}
