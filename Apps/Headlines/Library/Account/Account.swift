import Foundation
import HeadlinesFever
import TandemAccounts
import TandemDatabase
import TandemHTTP

/// The signed-in account on a self-hosted reader. A library has at most one, beside its own feeds.
package struct Account: Equatable, Sendable {
    /// The address of the server's Fever API.
    package let server: String
    package let user: String
    package let syncedAt: Date?
    /// Whether the server no longer accepts the password. Nothing is lost: edits wait for a new sign-in.
    package let needsSignIn: Bool
    /// How many edits have not been sent.
    package let waitingCount: Int
    /// What the server has refused for good, and why.
    package let refusals: [String]
    let error: String?
    let lastItemID: Int64

    package var title: String { "\(user) at \(URL(string: server)?.server ?? server)" }

    /// What the user should know now, if anything.
    package var notice: String? {
        let parts = [
            needsSignIn ? "Sign in again to go on syncing." : error,
            waitingCount == 0 ? nil : "\(waitingCount.counting("change")) waiting to be sent.",
            refusals.isEmpty ? nil : "The server refused \(refusals.count.counting("change")).",
        ]
        return parts.compactMap { $0 }.joined(separator: " ").trimmedOrNil
    }

    package var signOutWarning: String {
        let loss = waitingCount == 0 ? "" : " \(waitingCount.counting("change")) not yet sent would be lost."
        return "Sign out, and remove this account's feeds and articles from this device?\(loss)"
    }
}

extension Library {
    private static let keyName = "fever-key"

    package func account(_ db: Connection) throws -> Account? {
        let edits = try outbox.status(in: db)
        let refusals = try edits.refused.map { "\(try RemoteEdit.describe($0.thing, db)) \($0.reason)" }
        return try db.fetchOne("SELECT server, user, syncedAt, needsSignIn, error, lastItemID FROM account") {
            Account(
                server: $0.string(0), user: $0.string(1), syncedAt: $0.isNull(2) ? nil : $0.date(2),
                needsSignIn: $0.bool(3),
                waitingCount: edits.waiting, refusals: refusals, error: $0.optionalString(4), lastItemID: $0.int64(5))
        }
    }

    package func account() async throws -> Account? { try await database.read { try self.account($0) } }

    /// Checks the password and remembers the account. Signing in to the same account again keeps all its data.
    package func signIn(server: String, user: String, password: Secret) async throws {
        try requireConnection(to: "sign in")
        guard let user = user.trimmedOrNil else {
            throw LibraryError("Give the user name that you have on that server.")
        }
        let client = try await FeverClient.signIn(http: http, address: server, user: user, password: password)
        let endpoint = client.endpoint.absoluteString
        if let other = try await account(), other.server != endpoint || other.user != user {
            throw LibraryError("You are signed in as \(other.title). Sign out first.")
        }
        try await secrets.save(client.key, named: Self.keyName, for: client.endpoint)
        try await database.write { db in
            try db.execute(
                """
                INSERT INTO account (id, server, user) VALUES (1, \(endpoint), \(user))
                ON CONFLICT DO UPDATE SET needsSignIn = 0, error = NULL, syncedAt = NULL
                """)
        }
        await outbox.retryNow()
    }

    /// Removes the account's feeds, articles and key. Unless `discardingEdits`, it refuses while edits are unsent.
    package func signOut(discardingEdits: Bool) async throws {
        try await outbox.whileNotSending {
            try await database.write { [self] db in
                guard let account = try account(db) else { throw LibraryError.noAccount }
                guard discardingEdits || account.waitingCount == 0 else {
                    throw UnsentEdits(count: account.waitingCount)
                }
                try outbox.removeAll(in: db)
                try db.execute("DELETE FROM feeds WHERE remoteID IS NOT NULL")
                try db.execute("DELETE FROM account")
            }
        }
        try await secrets.remove(named: Self.keyName)
    }

    package func dismissRefusedEdits() async throws { try await outbox.dismissRefused() }

    func feverClient() async throws -> FeverClient {
        guard let endpoint = try await account().flatMap({ URL(string: $0.server) }) else {
            throw LibraryError.noAccount
        }
        guard let key = try await secrets.secret(named: Self.keyName, for: endpoint) else {
            throw FeverError.wrongPassword
        }
        return FeverClient(http: http, endpoint: endpoint, key: key)
    }
}

extension LibraryError {
    static let noAccount = LibraryError("You are not signed in to an account.")
}
