import Foundation
import HeadlinesFever
import TandemDatabase
import TandemSync

/// How a sync went.
package struct SyncReport: Sendable {
    package var sentCount = 0
    package var newCount = 0

    package var summary: String {
        "Sent \(sentCount.counting("change")), and received \(newCount.counting("new article"))."
    }
}

extension Library {
    private static let syncInterval: TimeInterval = 15 * 60

    /// Sends the waiting edits, and then brings the account's feeds, articles and marks up to date.
    package func sync() async throws -> SyncReport {
        try requireConnection(to: "sync")
        do {
            let client = try await feverClient()
            let sent = try await outbox.send(by: courier)
            // An edit that will not go through must not keep the news from coming.
            if let failure = sent.failure, [.offline, .unauthorized].contains(failure.reason) { throw failure }
            let newCount = try await outbox.whileNotSending {
                try await AccountPull(library: self, client: client).run()
            }
            if let failure = sent.failure { throw failure }
            try await database.write { [now = now()] in
                try $0.execute("UPDATE account SET syncedAt = \(now), error = NULL, needsSignIn = 0")
            }
            // Reading a story that had been read from another source makes edits of its own.
            let later = try await outbox.send(by: courier)
            return SyncReport(sentCount: sent.sent + later.sent, newCount: newCount)
        } catch let error as FeverError {
            throw try await note(error)
        }
    }

    /// Syncs as part of a refresh, and returns what went wrong.
    func syncIfDue(force: Bool, scope: ArticleQuery.Scope) async throws -> SyncFailure? {
        let isDue = try await database.read { [self] db in
            guard let account = try account(db), force || !account.needsSignIn else { return false }
            let isInScope =
                try db.fetchOne("SELECT 1 FROM feeds WHERE remoteID IS NOT NULL AND \(scope.feedCondition)") { _ in }
                != nil
            // A sync in the future was recorded by a wrong clock.
            let age = abs(now().timeIntervalSince(account.syncedAt ?? .distantPast))
            return (isInScope || scope == .everything) && (force || age > Self.syncInterval)
        }
        guard isDue else { return nil }
        do {
            _ = try await sync()
            return nil
        } catch let failure as SyncFailure where failure.reason != .storage {
            return failure
        }
    }

    /// Records a failure as the account's health, and gives it the reason by which the outbox backs off.
    func note(_ error: FeverError) async throws -> SyncFailure {
        let failure =
            if case .request(let cause) = error {
                SyncFailure(cause, now: now())
            } else {
                SyncFailure(error == .wrongPassword ? .unauthorized : .server, message: error.description)
            }
        try await database.write { db in
            try db.execute("UPDATE account SET error = \(failure.message), needsSignIn = \(error == .wrongPassword)")
            try db.execute("UPDATE feeds SET isUnreachable = \(failure.reason == .offline) WHERE remoteID IS NOT NULL")
        }
        return failure
    }
}
