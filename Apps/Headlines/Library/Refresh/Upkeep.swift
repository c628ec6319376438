import Foundation

/// The work that a reader does by itself while it runs. It stops when this object is released.
///
/// Nobody waits for this work, so its failures are not thrown: a feed's and the account's show as their health, and a
/// database that fails here fails the user's next action too.
package final class Upkeep: Sendable {
    private let library: Library
    private let tasks: [Task<Void, Never>]
    private let requests: AsyncStream<Void>.Continuation

    /// Starts sending edits as they are made and, given an `interval`, looking that often for feeds that are due.
    package init(
        _ library: Library, refreshingEvery interval: Duration?, clock: any Clock<Duration> = ContinuousClock()
    ) {
        let (stream, requests) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
        (self.library, self.requests) = (library, requests)
        tasks = [
            Task(priority: .utility) {
                try? await library.finishIndexing()
                for await _ in stream { _ = try? await library.tidyUp() }
            },
            Task { await library.keepSendingEdits() },
            Task {
                while let interval, !library.isOffline, !Task.isCancelled {
                    if let report = try? await library.refresh(.scheduled), report.updatedCount > 0 { requests.yield() }
                    try? await clock.sleep(for: interval)
                }
            },
        ]
    }

    deinit { stop() }

    package func stop() {
        for task in tasks { task.cancel() }
    }

    /// Fetches whatever is due, without waiting for it.
    package func refresh() {
        Task { [library, requests] in
            _ = try? await library.refresh(.due)
            requests.yield()
        }
    }

    /// Asks for the work that follows a refresh, without waiting for it.
    package func tidyUp() { requests.yield() }
}
