import HeadlinesSyncService
import TandemAccounts
import TandemDatabase
import TandemEssentials
import TandemHTTP
import TandemSync

/// How a sync went.
package struct SyncReport: Sendable {
    package var sentCount = 0
    package var newCount = 0

    package var summary: String {
        "Sent \(sentCount.counting("change")), and received \(newCount.counting("new article"))."
    }
}

/// The account on a self-hosted reader: signing in and out, and syncing.
package struct AccountSource: Sendable {
    /// Its request says whether the user asked for it.
    package let job: Job<Bool, SyncReport>

    private let server: Server
    private var database: Database { server.database }
    private var outbox: Outbox<RemoteEdit> { server.edits.outbox }

    init(_ server: Server) {
        self.server = server
        job = Job(sharing: { _, hasBegun, isAskedFor in !hasBegun || !isAskedFor }) { _, progress in
            try await Self.sync(with: server, progress: progress)
        }
    }

    /// Nil if nobody is signed in.
    package func current() async throws -> Account? {
        try await database.read { try Account.fetch(edits: server.edits, $0) }
    }

    // MARK: Signing in and out

    /// Checks the password and remembers the account. Signing in to the same account again keeps all its data.
    ///
    /// `api` is the ID of one of the ``SyncServices``. With none, it is that of the account there is, or else Fever.
    package func signIn(api: String?, server address: String, user: String, password: Secret)
        async throws
    {
        try server.network.requireSwitchedOn(to: "sign in")
        guard let user = user.trimmedOrNil else {
            throw LibraryError("Give the user name that you have on that server.")
        }
        let known = try await current()
        guard let service = SyncServices.named(api ?? known?.api ?? SyncServices.unnamed.id) else {
            throw LibraryError("The APIs are \(SyncServices.all.map { $0.id }.joined(separator: " and ")).")
        }
        let login: ServerLogin
        do {
            login = try await service.signIn(
                http: server.network.http, address: address, user: user, password: password)
        } catch let error as SyncError {
            throw error.failure
        }
        let identity = Account.Identity(api: service.id, server: login.endpoint.absoluteString, user: user)
        if let known, known.identity != identity {
            throw LibraryError("You are signed in as \(known.title). Sign out first.")
        }
        try await server.secrets.save(login.key, named: Server.keyName, for: login.endpoint)
        try await database.write { db in
            try db.execute(
                "INSERT OR IGNORE INTO account (id, api, server, user) VALUES (1, \(identity.api), \(identity.server), \(user))"
            )
            try Health.clearProblem(of: .account, in: db)
            try Health.makeDue(.account, in: db)
        }
        await outbox.retryNow()
    }

    /// Stops any sync, and removes the account's feeds, articles and key. Unless `discardingEdits`, it refuses while
    /// edits are unsent.
    ///
    /// Starred articles that the server no longer has stay, and it returns how many.
    @discardableResult
    package func signOut(discardingEdits: Bool) async throws -> Int {
        @Sendable func check(_ db: Connection) throws {
            guard let account = try Account.fetch(edits: server.edits, db) else { throw LibraryError.noAccount }
            guard discardingEdits || account.waitingCount == 0 else { throw UnsentEdits(count: account.waitingCount) }
        }
        try await database.read(check)
        let keptCount = try await whileStopped {
            // Signing out must work with no connection, and then goes by what the last sync found.
            try? await notePurgedStars()
            return try await database.write { db in
                try check(db)
                try outbox.removeAll(in: db)
                try db.execute("DELETE FROM account")
                // It may hold copies of the account's articles.
                try History.forgetAll(in: db)
                try Health.forget(.account, in: db)
                return try SearchIndexer.leavingNoTrace(in: db) { try FeedMerge.removeAll(in: db) }
            }
        }
        try await server.secrets.remove(named: Server.keyName)
        await job.forgetLastOutcome()
        return keptCount
    }

    /// Asks the server which stars it still has. Miniflux goes on listing those whose articles it has purged.
    private func notePurgedStars() async throws {
        let starred = try await database.read { db in
            try db.fetchAll(Int64.self, "SELECT remoteID FROM articles WHERE isStarred AND +remoteID NOTNULL")
        }
        guard !starred.isEmpty, !server.network.isSwitchedOff else { return }
        let found = try await server.connect(within: .seconds(5)) { service, _ in
            try await service.items(withIDs: starred).map(\.id)
        }
        try await database.write { try MarkMerge.notePurged(Set(starred).subtracting(found), in: $0) }
    }

    /// Stops any sync, and runs `body` while nothing is pulled or sent.
    func whileStopped<Value: Sendable>(_ body: @Sendable () async throws -> Value) async throws -> Value {
        try await job.whileStopped { try await outbox.whileNotSending(body) }
    }

    /// Ties a key that an earlier version stored to its server. See ``ServerSecrets``.
    func bindKey() async throws {
        guard let endpoint = try await current().flatMap({ URL(address: $0.server) }) else { return }
        _ = try await server.secrets.secret(named: Server.keyName, for: endpoint)
    }

    // MARK: Syncing

    /// Brings the account's feeds, articles and marks up to date, and sends the waiting edits.
    ///
    /// - Throws: `SyncFailure` if the server fails. What came before is stored.
    package func sync() async throws -> SyncReport {
        try server.network.requireSwitchedOn(to: "sync")
        return try await job.run(true)
    }

    /// Sends a new subscription now, so that the user hears of a refusal at once. Returns false if it has to wait.
    package func confirmSubscription(of feedID: Int64) async throws -> Bool {
        guard !server.network.isSwitchedOff else { return false }
        let report = try await outbox.send(by: server.courier)
        let thing = FeedEdit(feedID: feedID, change: nil).thing
        // The sender in the background may have been the one to meet it.
        guard let refusal = try await outbox.status.current.refused.first(where: { $0.thing == thing }) else {
            return report.failure == nil
        }
        try await database.write { db in
            try outbox.withdraw(thing, in: db)
            _ = try Subscription.remove(id: feedID, in: db)
        }
        throw SyncFailure(.server, message: refusal.reason)
    }

    /// Sends the edits that wait, and pulls nothing.
    package func sendWaitingEdits() async throws {
        guard !server.network.isSwitchedOff, try await current()?.waitingCount ?? 0 > 0 else { return }
        if let failure = try await outbox.send(by: server.courier).failure { throw failure }
    }

    package func dismissRefusedEdits() async throws { try await outbox.dismissRefused() }

    /// Sends edits as they are made, backing off while that fails, until the task is cancelled.
    func keepSending(didSend: @Sendable () -> Void) async {
        await outbox.keepSending(by: server.courier) { if $0.sent > 0 { didSend() } }
    }

    func syncIfDue() async throws -> RefreshReport {
        let request = RefreshRequest(mode: .scheduled, target: .feeds(.everything))
        return try await isDue(for: request) ? refresh(request) { _, _ in } : RefreshReport()
    }

    /// The pull comes first, so that a long queue, or an edit that will not go through, keeps no news from coming.
    private static func sync(with server: Server, progress: @escaping ProgressHandler) async throws -> SyncReport {
        let outbox = server.edits.outbox
        var report = SyncReport()
        var failure: SyncFailure?
        func pull() async throws {
            do {
                report.newCount += try await server.connect { service, account in
                    try await AccountPull(server: server, service: service, account: account, progress: progress).run()
                }
            } catch let error as SyncFailure where [.server, .malformed].contains(error.reason) {
                // Nor should one page that cannot be had keep the edits from going.
                failure = error
            }
        }
        try await pull()
        let isSubscribing = try await server.database.read { try FeedMerge.hasUnsentFeed(edits: server.edits, $0) }
        let sent = try await outbox.send(by: server.courier)
        report.sentCount = sent.sent
        if let failure = failure ?? sent.failure { throw failure }
        if isSubscribing || !sent.refused.isEmpty { try await pull() }
        if let failure { throw failure }
        try await server.database.write { db in
            try Health.recordSuccess(of: .account, wait: Schedule.betweenSyncs, now: server.now(), in: db)
        }
        return report
    }
}

extension AccountSource: ArticleSource {
    func isDue(for request: RefreshRequest) async throws -> Bool {
        guard let scope = request.scope else { return false }
        let query: SQL = """
            SELECT 1 FROM account LEFT JOIN health ON subject = 'account'
            WHERE \(Schedule.isDue(in: request.mode, at: server.now()))
                AND (\(scope == .everything) OR EXISTS (SELECT 1 FROM feeds WHERE kind = 'account' AND \(scope.feedCondition)))
            """
        return try await database.read { try $0.fetchOne(Int.self, query) } != nil
    }

    /// The sync is a job of its own, with its own progress. Stopping it leaves the rest of the refresh to go on.
    func refresh(_ request: RefreshRequest, progress: @escaping ProgressHandler) async throws -> RefreshReport {
        var report = RefreshReport()
        do {
            report.newCount = try await job.run(request.mode == .forced).newCount
            report.didSync = true
        } catch let failure as SyncFailure where failure.reason != .storage {
            if try await database.read({ try Health.fetch(.device, $0) }).problem != nil {
                report.outage = failure
            } else {
                report.failures = [NamedFailure(name: "Your account", failure: failure)]
                report.didSyncFail = true
            }
        } catch is CancellationError where !Task.isCancelled {}
        if request.mode != .scheduled { await outbox.retryNow() }
        return report
    }
}
