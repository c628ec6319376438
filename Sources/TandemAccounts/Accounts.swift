import TandemEssentials

/// What an app keeps open for the user who is signed in: as a rule a database, and what syncs it.
public protocol OpenAccount: Sendable {
    /// Works until its task is cancelled, as `TableSync.keepSending()` does.
    func keepRunning() async
    /// How many edits signing out would lose.
    func unsentEdits() async throws -> Int
    /// Lets go of the account's files for good, as `Database.shutDown()` does.
    func shutDown() async
}

/// Opens an account when its user signs in, and closes it for good when they sign out.
///
///     let accounts = Accounts(session: session) { user, folder in Notebook(user, in: folder) }
///     router.startOver(onEach: accounts.changes()) { [weak self] in self?.notebook = $0 }
public actor Accounts<Account: OpenAccount> {
    /// Who is signed in. Sign in through it, and out through ``signOut(discardingEdits:)``.
    public nonisolated let session: Session

    private let open: @Sendable (User, URL) -> Account
    private var opened: (user: User, account: Account)?
    private var running: Task<Void, Never>?
    private var followers: [Task<Void, Never>] = []
    private var isShutDown = false
    private var turns = TaskChain()
    private let observers = Observers<Account?>()

    /// Creates the accounts of `session`. `open` is given the user and their folder, once for each sign-in.
    public init(session: Session, open: @escaping @Sendable (_ user: User, _ folder: URL) -> Account) {
        self.session = session
        self.open = open
    }

    deinit {
        running?.cancel()
        for follower in followers { follower.cancel() }
    }

    /// The account of the user who is signed in, also while the server wants them to sign in again.
    public var current: Account? {
        get async throws { try await inTurn { try await $0.catchUp() } }
    }

    /// The account now, and after each sign-in and sign-out: what a window follows.
    ///
    /// From the first call on, the account runs whenever its user's tokens are good.
    public nonisolated func changes() -> AsyncStream<Account?> {
        let (stream, observer) = AsyncStream.makeStream(of: Account?.self, bufferingPolicy: .bufferingNewest(1))
        Task { try await inTurn { await $0.add(observer) } }
        return stream
    }

    /// Closes the account in every window, stops its work, and removes its folder and tokens.
    ///
    /// - Throws: ``UnsentEdits``, having changed nothing, unless there are none or `discardingEdits` is true.
    public func signOut(discardingEdits: Bool = false) async throws {
        try await inTurn { accounts in
            guard let account = try await accounts.catchUp() else { return }
            let unsent = discardingEdits ? 0 : try await account.unsentEdits()
            guard unsent == 0 else { throw UnsentEdits(count: unsent) }
            await accounts.close()
            do {
                try await accounts.session.signOut(unsentEdits: 0)
            } catch {
                try await accounts.catchUp()
                throw error
            }
        }
    }

    /// Closes the account for good and leaves its user signed in, as before the process exits.
    public func shutDown() async {
        try? await inTurn { accounts in
            accounts.isShutDown = true
            for follower in accounts.followers { follower.cancel() }
            await accounts.close()
        }
    }

    private func add(_ observer: AsyncStream<Account?>.Continuation) async {
        if followers.isEmpty, !isShutDown { followSession() }
        // If the secrets cannot be read, the window offers a sign-in, which then says why.
        let account = try? await catchUp()
        if case .terminated = observer.yield(account) { return }
        observers.add(observer)
    }

    private func followSession() {
        let following = Task { [weak self, session] in
            for await _ in await session.knownStatuses() { _ = try? await self?.current }
        }
        followers = [following, Task { [session] in await session.keepFollowingOtherProcesses() }]
    }

    /// Brings what is open and running in line with the session.
    @discardableResult
    private func catchUp() async throws -> Account? {
        guard !isShutDown else { return nil }
        let status = try await session.status
        if let user = opened?.user, user.id != status.user?.id || user.stayID != status.user?.stayID { await close() }
        if opened == nil, let user = status.user {
            opened = (user, open(user, session.folder(for: user)))
            observers.send(opened?.account)
        }
        if case .signedIn = status, !followers.isEmpty {
            running = running ?? Task { [account = opened?.account] in await account?.keepRunning() }
        } else {
            await stopRunning()
        }
        return opened?.account
    }

    private func close() async {
        guard let account = opened.take()?.account else { return }
        if !isShutDown { observers.send(nil) }
        await stopRunning()
        await account.shutDown()
    }

    private func stopRunning() async {
        running?.cancel()
        await running.take()?.value
    }

    private func inTurn<Value: Sendable>(_ work: @escaping @Sendable (isolated Accounts) async throws -> Value)
        async throws -> Value
    {
        try await turns.append { try await work(self) }.value
    }
}
