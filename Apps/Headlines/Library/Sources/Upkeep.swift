import TandemEssentials

/// The work that a reader does by itself while it runs. Its timer and its sending stop when this object is released.
///
/// Nobody waits for this work, so its failures are not thrown: a source's show as its health, and a database that
/// fails here fails the user's next action too.
package final class Upkeep: Sendable {
    package let errands: Errands
    private let refresher: Refresher
    private let account: AccountSource
    private let tasks: [Task<Void, Never>]

    /// Starts sending edits as they are made and, given an `interval`, looking that often for sources that are due.
    package init(
        _ library: Library, refreshingEvery interval: Duration?, clock: any Clock<Duration> = ContinuousClock()
    ) {
        refresher = library.refresher
        account = library.account
        errands = Errands(tidier: library.tidier)
        let indexing = Task<Void, Never>(priority: .utility) { try? await library.articles.finishIndexing() }
        guard !library.network.isSwitchedOff else {
            tasks = [indexing]
            return
        }
        let sending = Task { [account, errands] in
            // An edit that gets through shows that a failed sync may work now, and a new feed has articles to fetch.
            await account.keepSending { errands.refresh { try await account.syncIfDue() } }
        }
        let timer = Task { [refresher, errands] in
            while let interval, !Task.isCancelled {
                _ = await errands.refresh { try await refresher.refresh(.scheduled) }.result
                try? await clock.sleep(for: interval)
            }
        }
        tasks = [indexing, sending, timer]
    }

    deinit { stop() }

    package func stop() {
        for task in tasks { task.cancel() }
    }

    /// Refreshes, and then tidies up, whether or not anyone waits for the task.
    @discardableResult
    package func refresh(_ mode: RefreshMode, scope: ArticleQuery.Scope = .everything) -> Task<RefreshReport, any Error>
    {
        errands.refresh { [refresher] in try await refresher.refresh(mode, scope: scope) }
    }

    /// Syncs, and then tidies up, whether or not anyone waits for the task.
    package func sync() -> Task<SyncReport, any Error> {
        // A sync that fails has stored what came before.
        errands.run(account.sync) { _ in true }
    }
}
