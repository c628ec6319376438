import TandemEssentials
import TandemHTTP

/// Who is signed in on this device, with their tokens and their folder of data.
///
///     let session = Session(secrets: store, folder: accounts) { user in try await api.renew(user.tokens) }
///     let user = try await session.signIn(id: "42", name: "Ada", tokens: tokens)
///     let http = session.authorizing(http, as: user)
public actor Session {
    /// Where the user stands.
    public enum Status: Equatable, Sendable, Codable {
        /// Nobody is signed in.
        case signedOut
        /// Requests carry this user's token.
        case signedIn(User)
        /// The server no longer accepts this user's tokens. Their data and unsent edits wait for a new sign-in.
        case needsSignIn(User)

        /// The user whose data to show.
        public var user: User? {
            switch self {
            case .signedOut: nil
            case .signedIn(let user), .needsSignIn(let user): user
            }
        }
    }

    /// Gets new tokens, on a client that the session does not authorize. Returning nil, or throwing an `HTTPError`
    /// with the status 400, 401 or 403, asks for a new sign-in. Any other error fails only the requests under way.
    public typealias Refresh = @Sendable (User) async throws -> Tokens?

    private let secrets: any SecretStore
    private let accounts: URL
    private let refresh: Refresh
    private var current: Status?
    private var saved: Status?
    private var renewal: Task<Void, any Error>?
    private var changes = TaskChain()
    private let observers = Observers<Status>()
    /// Rises when a sign-out begins and when it ends.
    private(set) var signOutCount = 0

    /// Creates a session that keeps the user in `secrets`, and each account's data in a folder of its own in `folder`.
    public init(secrets: any SecretStore, folder: URL, refresh: @escaping Refresh = { _ in nil }) {
        self.secrets = secrets
        accounts = folder
        self.refresh = refresh
    }

    /// The status now, which after a launch is the one saved last.
    public var status: Status {
        get async throws {
            if current == nil { try await inTurn { try await $0.load() } }
            return current ?? .signedOut
        }
    }

    /// The status now, and after each change.
    public func statuses() async throws -> AsyncStream<Status> {
        _ = try await status
        return knownStatuses()
    }

    func knownStatuses() -> AsyncStream<Status> {
        let (stream, observer) = AsyncStream.makeStream(of: Status.self, bufferingPolicy: .bufferingNewest(1))
        observers.add(observer)
        observer.yield(current ?? .signedOut)
        return stream
    }

    /// Where processes share the secrets, takes up their sign-ins and sign-outs until the task is cancelled.
    func keepFollowingOtherProcesses() async {
        while secrets is FileSecretStore, !Task.isCancelled {
            try? await Task.sleep(for: .milliseconds(500))
            try? await inTurn { try await $0.load() }
        }
    }

    /// Where to keep the data of `user`, such as their database. Signing out removes it.
    public nonisolated func folder(for user: User) -> URL {
        accounts.appendingPathComponent("account-\(user.id.asFileName)", isDirectory: true)
    }

    /// Records a sign-in that the server has accepted. An earlier user's folder stays until they themselves sign out.
    @discardableResult
    public func signIn(id: String, name: String, email: String? = nil, tokens: Tokens) async throws -> User {
        try await inTurn { session in
            try await session.load()
            let earlier = session.current?.user
            let user = User(
                id: id, name: name, email: email, deviceID: try await session.deviceID(), tokens: tokens,
                stayID: earlier?.id == id ? earlier?.stayID : UUID().uuidString)
            try await session.save(.signedIn(user))
            return user
        }
    }

    /// Forgets the user's tokens and removes their folder. A reply that is still on its way is dropped.
    ///
    /// - Parameters:
    ///   - unsentEdits: How many edits the server lacks. Pass 0 once the user has agreed to lose them.
    ///   - close: Lets go of the files in the folder, as `Database.shutDown()` does.
    /// - Throws: ``UnsentEdits``, having changed nothing, unless `unsentEdits` is 0.
    public func signOut(unsentEdits: Int, close: @escaping @Sendable () async -> Void = {}) async throws {
        guard unsentEdits == 0 else { throw UnsentEdits(count: unsentEdits) }
        try await inTurn { session in
            try await session.load()
            guard let user = session.current?.user else { return }
            session.signOutCount += 1
            await close()
            // The data goes first: if this is interrupted, the user can still sign out again.
            try FileManager.default.removeItemIfPresent(at: session.folder(for: user))
            try await session.save(.signedOut)
        }
    }

    // MARK: Tokens

    /// The access token of the account `id`, or nil if that account is not signed in.
    func accessToken(of id: User.ID) async throws -> Secret? {
        guard case .signedIn(let user) = try await status, user.id == id else { return nil }
        return user.tokens.access
    }

    /// Returns once `rejected` is no longer the access token. Callers that come together share one refresh.
    func replace(_ rejected: Secret) async throws {
        if let renewal { try await renewal.value }
        guard case .signedIn(let user) = current, user.tokens.access == rejected else { return }
        // A task of its own, so that a caller's cancellation cannot lose tokens that the server has already rotated.
        let renewal =
            renewal
            ?? Task {
                defer { self.renewal = nil }
                try await inTurn { try await $0.renew(rejected) }
            }
        self.renewal = renewal
        try await renewal.value
    }

    private func renew(_ rejected: Secret) async throws {
        // Another process may have renewed them already.
        try await load()
        guard case .signedIn(var user) = current, user.tokens.access == rejected else { return }
        let tokens: Tokens?
        do {
            tokens = try await refresh(user)
        } catch let error as HTTPError where [400, 401, 403].contains(error.response?.status) {
            tokens = nil
        }
        if let tokens { user.tokens = Tokens(access: tokens.access, refresh: tokens.refresh ?? user.tokens.refresh) }
        let status: Status = tokens == nil ? .needsSignIn(user) : .signedIn(user)
        // Held in memory even if saving fails, since the old refresh token may be spent.
        publish(status)
        try await save(status)
    }

    // MARK: Keeping the status

    private static let statusName = "session"
    private static let deviceName = "device-id"

    private func load() async throws {
        let text = try await secrets.secret(named: Self.statusName)?.reveal()
        // What cannot be read holds only tokens, and a new sign-in finds the account's folder again.
        let stored = text.flatMap { try? JSONDecoder().decode(Status.self, from: Data($0.utf8)) } ?? .signedOut
        guard stored != saved else { return }
        saved = stored
        publish(stored)
    }

    private func save(_ status: Status) async throws {
        let encoder = JSONEncoder()
        if let key = Secret.revealingKey { encoder.userInfo[key] = true }
        let secret = Secret(String(decoding: try encoder.encode(status), as: UTF8.self))
        try await secrets.setSecret(status == .signedOut ? nil : secret, named: Self.statusName)
        saved = status
        publish(status)
    }

    private func deviceID() async throws -> String {
        if let known = try await secrets.secret(named: Self.deviceName) { return known.reveal() }
        let id = UUID().uuidString
        try await secrets.setSecret(Secret(id), named: Self.deviceName)
        return id
    }

    private func publish(_ status: Status) {
        guard status != current else { return }
        if current?.user != nil, status == .signedOut { signOutCount += 1 }
        current = status
        observers.send(status)
    }

    /// Runs changes one at a time, so that a refresh under way cannot bring back a user who has signed out.
    private func inTurn<Value: Sendable>(
        _ change: @escaping @Sendable (isolated Session) async throws -> Value
    ) async throws -> Value {
        try await changes.append { try await change(self) }.value
    }
}
