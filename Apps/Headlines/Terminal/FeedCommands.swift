import HeadlinesLibrary
import TandemEssentials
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
    }.explained(
        "The feed is fetched at once. The password comes from a prompt or standard input.\n  headlines add example.com --folder News"
    ),
    .library("remove URL", "Stop following a feed; its starred articles stay") { context in
        let feed = try await context.library.subscriptions.named(context.operands[0])
        context.say(try await context.library.subscriptions.remove(feedIDs: [feed.id]).summary)
        context.noteWaitingChange(to: feed)
    }.explained("\(Context.namingFeeds) For a week, “headlines undo” brings it back with its articles."),
    .library("feeds [--failing] [--duplicates]", "List subscriptions, with unread counts and health") { context in
        if context.arguments.has("--failing") || context.arguments.has("--duplicates") {
            return try await context.listFeedsInTrouble()
        }
        let feeds = try await context.library.subscriptions.all()
        try context.print(feeds)
        guard feeds.isEmpty else { return }
        context.note("No feeds yet. \(Context.firstSteps) Some feeds to start with:")
        for starter in context.library.starterFeeds {
            Terminal.error.write(Styled("  \(starter.title.padded(to: 16)) headlines add \(starter.url)"))
        }
    }.explained(
        """
        --failing lists only those that fail, or have had nothing new for 90 days. --duplicates lists those whose \
        articles another feed has too.
        """),
    .library(
        "edit URL [--address NEW] [--full-text SWITCH] [--in-unread SWITCH] [--every MINUTES]",
        "Show or change a feed's address and options"
    ) { try await $0.editFeed() }.explained(
        """
        --address moves it to a new address, which is tried first, and keeps its articles.
        --full-text on fetches the page of each article.
        --in-unread off keeps it out of Unread.
        --every takes from 15 to 2880 minutes, or 0 to go by what its server says.
          headlines edit example.com/feed --full-text on --every 60
        """),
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
    .library("rename-folder FOLDER NAME", "Rename a folder, or merge it into another") { context in
        guard context.operands[1].trimmedOrNil != nil else { throw UsageError("Give the folder a name.") }
        let folder = try await context.library.subscriptions.folder(named: context.operands[0])
        try await context.library.subscriptions.rename(folder: folder, to: context.operands[1])
    },
    .library("remove-folder FOLDER", "Remove a folder; you go on following its feeds") { context in
        let folder = try await context.library.subscriptions.folder(named: context.operands[0])
        try await context.library.subscriptions.rename(folder: folder, to: "")
    },
    .library(
        "import FILE [--mark-read]",
        "Subscribe to the feeds in a file; --mark-read starts them with nothing unread"
    ) { context in
        let path = context.operands[0]
        let report = try await context.library.subscriptions.importFeeds(
            readFile(path), named: path, marksBacklogRead: context.arguments.has("--mark-read"))
        for problem in report.problems { context.note(problem) }
        context.say(report.summary + (report.addedCount > 0 ? " Run “headlines refresh” to fetch them." : ""))
    }.explained(
        """
        The file is OPML, newsboat's urls, or any list with an address on each line; - is standard input. Of newsboat's \
        tags, the first becomes the folder.
          headlines import ~/.newsboat/urls
        """),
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

    fileprivate func listFeedsInTrouble() async throws {
        let care = try await library.subscriptions.care.current
        let failing = arguments.has("--failing") ? care.failing + care.silent : []
        let findings = failing + (arguments.has("--duplicates") ? care.duplicates : [])
        let remarks = Dictionary(uniqueKeysWithValues: findings.map { ($0.feed.id, $0.reason) })
        try print(await library.subscriptions.all().filter { remarks[$0.id] != nil }, remarks: remarks)
        if findings.isEmpty { note("There are none.") }
    }

    fileprivate func editFeed() async throws {
        let id = try await library.subscriptions.named(operands[0]).id
        let fetchesFullText = try arguments["--full-text"].map { try Bool(onOrOff: $0, for: "--full-text") }
        let isInUnread = try arguments["--in-unread"].map { try Bool(onOrOff: $0, for: "--in-unread") }
        let minutes = try arguments.number("--every", in: 0...FeedOptions.refreshRange.upperBound)
        if let address = arguments["--address"] {
            try await library.subscriptions.changeAddress(feedID: id, to: address)
        }
        let feed = try await library.subscriptions.updateOptions(feedID: id) { options in
            options.fetchesFullText = fetchesFullText ?? options.fetchesFullText
            options.isQuiet = isInUnread.map { !$0 } ?? options.isQuiet
            options.refreshMinutes = minutes ?? options.refreshMinutes
        }
        try print(optionsOf: feed)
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
