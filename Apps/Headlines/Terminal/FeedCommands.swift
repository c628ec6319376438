import Foundation
import HeadlinesFeeds
import HeadlinesLibrary
import TandemHTTP
import TandemTerminal

let feedCommands: [Command] = [
    .library("add URL [--folder F] [--user NAME]", "Follow a feed, or the feed of a site; --user asks for its password")
    { context in
        let login = try context.arguments["--user"].map { FeedLogin(user: $0, password: try Secret.ask()) }
        do {
            let added = try await context.library.subscribe(
                to: context.operands[0], folder: context.arguments["--folder"], login: login)
            let feed = added.subscription
            context.say(
                added.isNew
                    ? "Subscribed to \(feed.title), with \(feed.unread) unread." : "You follow \(feed.title) already.")
        } catch let error as NeedsPassword where login == nil {
            throw LibraryError("\(error) Add it with --user NAME.")
        }
    },
    .library("remove URL", "Stop following a feed; its starred articles stay") { context in
        let feed = try await context.library.subscription(named: context.operands[0])
        let kept = try await context.library.unsubscribe(feedID: feed.id)
        context.say("Removed \(feed.title)." + (kept == 0 ? "" : " Kept \(kept.counting("starred article"))."))
    },
    .library("feeds", "List subscriptions, with unread counts and health") { context in
        let feeds = try await context.library.subscriptions()
        try context.print(feeds)
        guard feeds.isEmpty else { return }
        context.note("No feeds yet. \(Context.firstSteps) Some feeds to start with:")
        for starter in context.library.starterFeeds {
            Terminal.error.write(Styled("  \(starter.title.padded(to: 16)) headlines add \(starter.url)"))
        }
    },
    .library("rename URL TITLE", "Give a feed a name; an empty one restores its own") { context in
        try await context.library.rename(
            feedID: context.library.subscription(named: context.operands[0]).id, to: context.operands[1])
    },
    .library("move URL [FOLDER]", "Move a feed into a folder, or out of any") { context in
        let feed = try await context.library.subscription(named: context.operands[0])
        try await context.library.move(feedID: feed.id, to: context.operands.dropFirst().first ?? "")
    },
    .library(
        "import FILE [--mark-read]",
        "Subscribe to the feeds of an OPML file; --mark-read starts them with nothing unread"
    ) { context in
        let path = context.operands[0]
        let report = try await context.library.importOPML(
            readFile(path), named: path, marksBacklogRead: context.arguments.has("--mark-read"))
        for problem in report.problems { context.note(problem) }
        context.say(report.summary + (report.addedCount > 0 ? " Run “headlines refresh” to fetch them." : ""))
    },
    .library("export", "Print the subscriptions as OPML") { context in
        let opml = try await context.library.database.read(OPML.export)
        if context.wantsJSON {
            try Terminal.output.write(json: opml)
        } else {
            Terminal.output.write(Styled(opml.trimmedOrNil ?? ""))
        }
    },
    .library("refresh [--force]", "Fetch the feeds that are due, or with --force all") { context in
        let mode: RefreshMode = context.arguments.has("--force") ? .forced : .due
        let report = try await context.showingProgress("Refreshing") {
            try await context.library.refresh(mode, progress: $0)
        }
        for problem in report.postponed + report.failures { context.note("\(problem.feed): \(problem.message)") }
        if report.updatedCount > 0 {
            context.say(
                "Refreshed \(report.updatedCount.counting("feed")): \(report.newCount.counting("new article")).")
        } else if report.failures.isEmpty, report.postponed.isEmpty {
            let hasFeeds = try await !context.library.subscriptions().isEmpty
            context.say(
                hasFeeds ? "No feed is due. Add --force to fetch them all now." : "No feeds yet. " + Context.firstSteps)
        }
        let download = try await context.showingProgress("Downloading") {
            try await context.library.tidyUp(progress: $0)
        }
        if let download { context.say(download.summary) }
        if !report.failures.isEmpty { throw LibraryError("\(report.failures.count.counting("feed")) failed.") }
    },
    .library("download [ID...]", "Save the full text and pictures of starred and unread articles, or of those given") {
        context in
        guard context.operands.isEmpty else { return try await context.downloadEach() }
        let report = try await context.showingProgress("Downloading") {
            try await context.library.download(progress: $0)
        }
        for problem in report.problems { context.note(problem) }
        context.say(report.summary)
        if report.isOffline {
            throw LibraryError("No server could be reached.")
        }
    },
]

extension Context {
    fileprivate func downloadEach() async throws {
        var failures = 0
        for id in try articleIDs() {
            do {
                say(
                    "\(id): "
                        + (try await library.download(articleID: id)
                            ? "saved." : "its page has no more text than is stored."))
            } catch let error as LibraryError {
                note("\(id): \(error)")
                failures += 1
            }
        }
        if failures > 0 { throw LibraryError("\(failures.counting("article")) could not be saved.") }
    }
}

extension Secret {
    /// A password never goes on the command line, where other programs can read it.
    static func ask() throws -> Secret {
        guard let line = Terminal.readHiddenLine(prompt: "Password: ") else {
            throw LibraryError("No password was given. Type it at the prompt, or pass it on standard input.")
        }
        return Secret(line)
    }
}
