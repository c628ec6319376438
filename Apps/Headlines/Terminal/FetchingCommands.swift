import HeadlinesLibrary
import TandemSync
import TandemTerminal

let fetchingCommands: [Command] = [
    .library("refresh [--force]", "Fetch the feeds that are due, or with --force all") { try await $0.refresh() }
        .explained("It stores every feed that works, names each that does not, and exits 1 if any failed."),
    .library("download [ID...]", "Save the full text and pictures of starred and unread articles, or of those given") {
        try await $0.operands.isEmpty ? $0.downloadAll() : $0.downloadEach()
    },
]

extension Context {
    fileprivate func refresh() async throws {
        let report = try await showingProgress("Refreshing", of: library.refresher.job) {
            try await library.refresher.refresh(arguments.has("--force") ? .forced : .due)
        }
        for problem in report.postponed + report.failures { note(problem.description) }
        if let summary = report.summary {
            say(summary)
        } else if report.failures.isEmpty, report.postponed.isEmpty, report.outage == nil {
            let hasFeeds = try await !library.subscriptions.all().isEmpty
            say(hasFeeds ? "No feed is due. Add --force to fetch them all now." : "No feeds yet. " + Self.firstSteps)
            if let notice = try await library.account.current()?.notice { note("Your account: \(notice)") }
        }
        let download = try await showingProgress("Downloading", of: library.downloads.job) {
            try await library.tidier.tidyUp()
        }
        if let download, !download.isOffline { say(download.summary) }
        if let outage = report.outage { throw outage }
        if let summary = report.failureSummary { throw LibraryError(summary) }
    }

    fileprivate func downloadAll() async throws {
        let report = try await showingProgress("Downloading", of: library.downloads.job) {
            try await library.downloads.download()
        }
        // Offline, one line says as much as a thousand.
        for failure in report.failures.prefix(report.isOffline ? 1 : .max) { note(failure.description) }
        say(report.summary)
        if report.isOffline { throw LibraryError("No server could be reached.") }
    }

    fileprivate func downloadEach() async throws {
        var failureCount = 0
        for id in try articleIDs() {
            do {
                let isSaved = try await library.downloads.download(articleID: id)
                say(isSaved ? "\(id): saved." : "\(id): its page has no more text than is stored.")
            } catch let error where error is LibraryError || error is SyncFailure {
                note("\(id): \(error)")
                failureCount += 1
            }
        }
        if failureCount > 0 { throw LibraryError("\(failureCount.counting("article")) could not be saved.") }
    }
}
