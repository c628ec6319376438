import TandemSync

/// Somewhere that articles come from: the user's own feeds, the account, or NewsAPI.
protocol ArticleSource: Sendable {
    /// Whether a refresh would ask it for anything.
    func isDue(for request: RefreshRequest) async throws -> Bool

    /// Fetches and stores what is due, and records its ``Health``. A server's failure is reported, and not thrown.
    func refresh(_ request: RefreshRequest, progress: @escaping ProgressHandler) async throws -> RefreshReport
}

/// What to refresh.
package struct RefreshRequest: Equatable, Sendable {
    package enum Target: Equatable, Sendable {
        case feeds(ArticleQuery.Scope)
        /// NewsAPI allows few requests, so it is asked only for a list that the user looks at.
        case news(News.List)
    }

    package let mode: RefreshMode
    package let target: Target

    /// Nil if it is not for feeds.
    var scope: ArticleQuery.Scope? { if case .feeds(let scope) = target { scope } else { nil } }
}

/// Which sources a refresh fetches. None asks a host that has sent `Retry-After`, or a feed that is gone.
package enum RefreshMode: Comparable, Sendable {
    /// Those whose time has come: for a timer.
    case scheduled
    /// Those, and any that could not be reached last time: for when the connection may be back.
    case due
    /// All of them, still conditionally: for when the user asks.
    case forced
}

/// Something that a job could not do, and why.
package struct NamedFailure: Equatable, Sendable, CustomStringConvertible {
    /// Such as the title of a feed or an article.
    package let name: String
    package let failure: SyncFailure

    package var description: String { "\(name): \(failure.message)" }
}

/// How a refresh went.
package struct RefreshReport: Sendable {
    /// How many feeds answered well.
    package var updatedCount = 0
    package var newCount = 0
    /// Whether the account was synced.
    package var didSync = false
    package var failures: [NamedFailure] = []
    /// Whether the account is among the failures.
    var didSyncFail = false
    /// The feeds left alone because their host has asked for a pause.
    package var postponed: [NamedFailure] = []
    /// Set if the device has no connection. The sources that it could not reach are then not among the failures.
    package var outage: SyncFailure?

    package var didUpdate: Bool { updatedCount > 0 || didSync }

    /// Nil if nothing was fetched.
    package var summary: String? {
        let parts = [updatedCount > 0 ? updatedCount.counting("feed") : nil, didSync ? "your account" : nil]
        let subject = parts.compactMap { $0 }.joined(separator: " and ")
        return didUpdate ? "Refreshed \(subject): \(newCount.counting("new article"))." : nil
    }

    /// Nil if nothing failed.
    package var failureSummary: String? {
        let feedCount = failures.count - (didSyncFail ? 1 : 0)
        if feedCount <= 0 { return failures.isEmpty ? nil : "Your account could not be synced." }
        return feedCount.counting("feed") + (didSyncFail ? " and your account failed." : " failed.")
    }

    mutating func add(_ other: RefreshReport) {
        updatedCount += other.updatedCount
        newCount += other.newCount
        didSync = didSync || other.didSync
        didSyncFail = didSyncFail || other.didSyncFail
        failures += other.failures
        postponed += other.postponed
        outage = outage ?? other.outage
        if outage != nil { failures.removeAll { $0.failure.reason == .offline } }
    }
}
