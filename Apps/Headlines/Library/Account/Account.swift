import HeadlinesFever
import HeadlinesReader
import HeadlinesSyncService
import TandemDatabase
import TandemEssentials

/// The APIs over which an account can sync.
package enum SyncServices {
    /// In the order in which a form offers them.
    static let all: [any SyncService.Type] = [ReaderClient.self, FeverClient.self]
    /// The one that is meant where none is named.
    static let unnamed: any SyncService.Type = FeverClient.self

    package static var choices: [(id: String, name: String)] { all.map { ($0.id, $0.name) } }

    static func named(_ id: String) -> (any SyncService.Type)? { all.first { $0.id == id.lowercased() } }
}

/// The signed-in account on a self-hosted reader. A library has at most one, beside its own feeds.
package struct Account: Equatable, Sendable {
    /// What tells one account from another.
    struct Identity: Equatable, Sendable {
        let api: String
        let server: String
        let user: String

        var service: any SyncService.Type { SyncServices.named(api) ?? SyncServices.unnamed }
        var canEditFeeds: Bool { service is any FeedEditingService.Type }

        @Sendable static func fetch(_ db: Connection) throws -> Identity? {
            try db.fetchOne("SELECT api, server, user FROM account") {
                Identity(api: $0.string(0), server: $0.string(1), user: $0.string(2))
            }
        }

        /// Stops work that has outlived its account, as when another process has signed out.
        func requireSignedIn(_ db: Connection) throws {
            guard try Identity.fetch(db) == self else { throw LibraryError.noAccount }
        }
    }

    let identity: Identity
    let health: Health
    /// How many edits have not been sent.
    package let waitingCount: Int
    /// What the server has refused for good, and why.
    package let refusals: [String]

    /// The ID of its service.
    package var api: String { identity.api }
    /// The address of the server's API.
    package var server: String { identity.server }
    package var user: String { identity.user }
    package var title: String { "\(user) at \(URL(address: server)?.server ?? server)" }
    package var syncedAt: Date? { health.updatedAt }
    package var problem: Problem? { health.problem }
    /// Whether its feeds can be added, moved and removed from here.
    package var canEditFeeds: Bool { identity.canEditFeeds }

    /// Whether the server did not accept the key last time. Nothing is lost: edits wait, and the key is tried again.
    package var needsSignIn: Bool { problem?.reason == .unauthorized }

    /// What the user should know now, if anything.
    package var notice: String? {
        let parts = [
            needsSignIn ? "Sign in again to go on syncing." : problem?.failure.message,
            waitingCount == 0 ? nil : "\(waitingCount.counting("change")) waiting to be sent.",
            refusals.isEmpty ? nil : "The server refused \(refusals.count.counting("change")).",
        ]
        return parts.compactMap { $0 }.joined(separator: " ").trimmedOrNil
    }

    package var signOutWarning: String {
        let loss = waitingCount == 0 ? "" : " \(waitingCount.counting("change")) not yet sent would be lost."
        return "Sign out, and remove this account's feeds and articles from this device?\(loss)"
    }

    static func fetch(edits: EditQueue, _ db: Connection) throws -> Account? {
        guard let identity = try Identity.fetch(db) else { return nil }
        let status = try edits.status(in: db)
        return Account(
            identity: identity, health: try Health.fetch(.account, db), waitingCount: status.waitingCount,
            refusals: status.refusals)
    }
}

extension LibraryError {
    static let noAccount = LibraryError("You are not signed in to an account.")
}
