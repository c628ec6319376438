import Foundation
import TandemAccounts
import TandemHTTP
import TandemScreens
import TandemSync

/// The Tickets app: an offline client for the issues of one Gitea repository. This is where its parts are put together.
public struct Tickets: AppEngine {
    /// Sends the edits that wait, and pulls what has changed.
    public let backgroundWork: BackgroundWork
    let accounts: Accounts<Account>
    let isSample: Bool
    private let transport: any HTTPTransport

    /// Creates the app. It touches nothing until it is used.
    ///
    /// - Parameters:
    ///   - folder: Where each account's tickets are kept.
    ///   - transport: Carries the requests.
    ///   - secrets: Keeps the token.
    public init(folder: URL, transport: any HTTPTransport, secrets: any SecretStore) {
        let session = Session(secrets: secrets, folder: folder)
        accounts = Accounts(session: session) { Account($0, session: session, transport: transport, folder: $1) }
        backgroundWork = BackgroundWork(
            send: { [accounts] in
                if let failure = try await accounts.current?.tracker.sync.send().failure { throw failure }
            },
            refresh: { [accounts] in try await accounts.current?.tracker.sync.refresh() })
        isSample = transport is SampleGitea
        self.transport = transport
    }

    /// Makes the coordinator for one window.
    @MainActor public func makeCoordinator(router: Router<TicketsRoute>) -> TicketsCoordinator {
        TicketsCoordinator(self, router: router)
    }

    /// Closes the account for good, and leaves its user signed in.
    public func shutDown() async { await accounts.shutDown() }

    /// The account that is signed in.
    public var account: Account? {
        get async throws { try await accounts.current }
    }

    /// Checks a token and the repository with the server, and signs in. Returns the user's name there.
    @discardableResult
    public func signIn(server: String, repository: String, token: Secret) async throws -> String {
        let location = try Location(server: Location.server(typed: server), typedRepository: repository)
        let token = Secret(token.reveal().trimmingCharacters(in: .whitespacesAndNewlines))
        guard !token.isEmpty else {
            throw TicketsError("Give an access token. Gitea makes one in Settings, Applications.")
        }
        let login = try await check(token, at: location)
        let id = location.accountID(of: login)
        if let other = try await account, other.location.accountID(of: other.author) != id {
            throw TicketsError("\(other.author) is signed in to \(other.location.fullName). Sign out first.")
        }
        try await accounts.session.signIn(id: id, name: login, tokens: Tokens(access: token))
        return login
    }

    /// Removes the account's tickets and token from this device.
    ///
    /// - Throws: `UnsentEdits`, unless there are none or `discardingEdits` is true.
    public func signOut(discardingEdits: Bool = false) async throws {
        try await accounts.signOut(discardingEdits: discardingEdits)
    }

    /// Returns the name of the token's user.
    private func check(_ token: Secret, at location: Location) async throws -> String {
        var http = HTTPClient(transport: transport, baseURL: Gitea.baseURL(server: location.server))
        http.credential = Account.credential(token)
        var login: String?
        do {
            login = try await http.send(Gitea.userGetCurrent()).login
            guard let login else { throw HTTPError(.malformed("a user with no name")) }
            _ = try await http.send(Gitea.issueListIssues(owner: location.owner, repo: location.repo, limit: 1))
            return login
        } catch let error as HTTPError {
            switch (error.response?.status, login) {
            case (401, _): throw TicketsError("The server did not accept the token. Check it, or make a new one.")
            case (403, _): throw TicketsError("The token needs the permissions read:user and write:issue.")
            case (404, nil): throw TicketsError("There is no Gitea at \(location.server). Check the address.")
            case (404, let login?):
                throw TicketsError("\(login) can see no issues in \(location.fullName). Check the repository's name.")
            default: throw SyncFailure(error)
            }
        }
    }
}
