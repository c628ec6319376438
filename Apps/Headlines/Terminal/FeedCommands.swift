import Foundation
import HeadlinesLibrary
import TandemHTTP
import TandemTerminal

let feedCommands: [Command] = [
    .library(
        "add URL [--folder F] [--user NAME] [--account]",
        "Follow a feed, or the feed of a site; --user asks for its password, and --account adds it on your server"
    ) { context in
        if context.arguments.has("--account") { return try await context.addToAccount() }
        let login = try context.arguments["--user"].map { FeedLogin(user: $0, password: try Secret.ask()) }
        do {
            let added = try await context.library.subscriptions.add(
                context.operands[0], folder: context.arguments["--folder"], login: login)
            let feed = added.subscription
            context.say(
                added.isNew
                    ? "Subscribed to \(feed.title), with \(feed.unread) unread." : "You follow \(feed.title) already.")
            if !added.others.isEmpty { context.note("That site has other feeds too:") }
            for other in added.others { Terminal.error.write(Styled("  \(other.title): headlines add \(other.url)")) }
        } catch let error as NeedsPassword where login == nil {
            throw LibraryError("\(error) Add it with --user NAME.")
        }
    },
    .library("remove URL", "Stop following a feed; its starred articles stay") { context in
        let feed = try await context.library.subscriptions.named(context.operands[0])
        let kept = try await context.library.subscriptions.remove(feedID: feed.id)
        context.say("Removed \(feed.title)." + (kept == 0 ? "" : " Kept \(kept.counting("starred article"))."))
        context.noteWaitingChange(to: feed)
    },
    .library("feeds", "List subscriptions, with unread counts and health") { context in
        let feeds = try await context.library.subscriptions.all()
        try context.print(feeds)
        guard feeds.isEmpty else { return }
        context.note("No feeds yet. \(Context.firstSteps) Some feeds to start with:")
        for starter in context.library.starterFeeds {
            Terminal.error.write(Styled("  \(starter.title.padded(to: 16)) headlines add \(starter.url)"))
        }
    },
    .library("rename URL TITLE", "Give a feed a name; an empty one restores its own") { context in
        let feed = try await context.library.subscriptions.named(context.operands[0])
        try await context.library.subscriptions.rename(feedID: feed.id, to: context.operands[1])
        context.noteWaitingChange(to: feed)
    },
    .library("move URL [FOLDER]", "Move a feed into a folder, or out of any") { context in
        let feed = try await context.library.subscriptions.named(context.operands[0])
        try await context.library.subscriptions.move(feedID: feed.id, to: context.operands.dropFirst().first ?? "")
        context.noteWaitingChange(to: feed)
    },
    .library(
        "import FILE [--mark-read]",
        "Subscribe to the feeds of an OPML file; --mark-read starts them with nothing unread"
    ) { context in
        let path = context.operands[0]
        let report = try await context.library.subscriptions.importOPML(
            readFile(path), named: path, marksBacklogRead: context.arguments.has("--mark-read"))
        for problem in report.problems { context.note(problem) }
        context.say(report.summary + (report.addedCount > 0 ? " Run “headlines refresh” to fetch them." : ""))
    },
    .library("export", "Print the subscriptions as OPML") { context in
        let opml = try await context.library.subscriptions.exportOPML()
        if context.wantsJSON {
            try Terminal.output.write(json: opml)
        } else {
            Terminal.output.write(Styled(opml.trimmedOrNil ?? ""))
        }
    },
]

extension Context {
    fileprivate func addToAccount() async throws {
        guard arguments["--user"] == nil else { throw UsageError("Give --user or --account, not both.") }
        let added = try await library.subscriptions.addToAccount(operands[0], folder: arguments["--folder"])
        if !added.isNew {
            say("You follow \(added.subscription.title) already.")
        } else if try await library.account.confirmSubscription(of: added.subscription.id) {
            let report = try await library.account.sync()
            try await library.tidier.tidyUp()
            say("Added it to your account, and received \(report.newCount.counting("new article")).")
        } else {
            say("The next sync adds it to your account.")
        }
    }

    fileprivate func noteWaitingChange(to feed: Subscription) {
        if feed.isSynced, feed.isEditable { note("The next sync tells your server.") }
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
