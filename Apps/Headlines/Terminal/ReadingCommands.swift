import HeadlinesLibrary
import TandemDatabase
import TandemEssentials
import TandemSync
import TandemTerminal

let readingCommands: [Command] = [
    .library(
        "top [--category C] [--country CC] [--limit N] [--force]",
        "Show NewsAPI's top headlines: stored ones at once, then fresh ones"
    ) { context in
        let category = context.arguments["--category"]?.lowercased() ?? "general"
        guard News.categories.contains(category) else {
            throw UsageError("The categories are \(News.categories.joined(separator: ", ")).")
        }
        let given = context.arguments["--country"]?.lowercased()
        guard given.map(Preferences.isCountryCode) ?? true else {
            throw UsageError("--country takes two letters, such as us.")
        }
        let country = if let given { given } else { try await context.library.preferences.current().country }
        try await context.showNews(.top(country: country, category: category))
    }.explained(
        """
        The categories are \(News.categories.joined(separator: ", ")). The country is two letters, such as gb.
        A category is asked for again after 30 minutes, or at once with --force. It needs a key in NEWSAPI_KEY.
        """),
    .library(
        "list [--feed URL] [--folder F] [--unread] [--starred] [--today] [--hidden] [--oldest-first] [--limit N]",
        "List stored articles, newest first"
    ) { context in
        let articles = try await context.library.articles.list(context.query(), limit: context.limit())
        try context.print(articles)
        guard articles.isEmpty else { return }
        context.note(
            try await context.library.subscriptions.all().isEmpty
                ? "No articles. " + Context.firstSteps : "No articles.")
    }.explained(
        """
        Each line begins with the ID that show, open, read and star take. There are 50 unless --limit says otherwise.
        --hidden lists what mute rules hide. \(Context.namingFeeds)
          headlines list --folder Science --unread --oldest-first
        """),
    .library(
        "search WORDS... [--feed URL] [--folder F] [--unread] [--starred] [--today] [--limit N] [--newsapi]",
        "Search stored articles, or with --newsapi ask NewsAPI"
    ) { context in
        let words = context.operands.joined(separator: " ")
        if context.arguments.has("--newsapi") { return try await context.showNews(.search(words)) }
        let search = SearchQuery(words)
        var query = try await context.query()
        query.search = search
        let articles = try await context.library.articles.list(query, limit: context.limit())
        let snippets = context.wantsJSON ? [] : try await context.library.articles.snippets(of: articles, for: search)
        try context.print(articles, snippets: snippets)
        if articles.isEmpty { context.note("No stored article has all of those words.") }
    }.explained(
        """
        An article must have every word, in any letter case and with or without accents. Quotes make a phrase.
          headlines search '"solar panel"' --starred
        """),
    .library("show ID", "Print an article") { context in
        for id in try context.articleIDs() { try context.page(await context.library.articles.article(id: id)) }
    }.explained("It is not marked as read. On a terminal it goes through PAGER, or else less; PAGER= turns that off."),
    .library("open ID", "Open an article's own page in a browser") { context in
        for id in try context.articleIDs() {
            guard let address = try await context.library.articles.article(id: id).article.url else {
                throw LibraryError("Article \(id) has no page of its own. “headlines show \(id)” prints it.")
            }
            guard Terminal.openInBrowser(address) else {
                throw LibraryError("No browser could be opened. Set BROWSER to one, or go to \(address)")
            }
        }
    }.explained("It uses the program in BROWSER, or else the system's. The article is not marked as read."),
    .library(
        "next [--feed URL] [--folder F] [--today] [--oldest-first]",
        "Print the newest unread article, and mark it as read"
    ) { context in
        guard let article = try await context.library.articles.list(context.query(isUnread: true), limit: 1).first
        else {
            if context.wantsJSON { try Terminal.output.write(json: String?.none) }
            return context.say("You have read everything.")
        }
        try await context.library.marks.mark([article.id], read: true)
        try context.page(await context.library.articles.article(id: article.id))
    }.explained("Run it again and again to go through all that is unread. \(Context.namingFeeds)"),
    .library("save URL", "Keep any web page as an article, readable offline") { context in
        let saved = try await context.library.savedPages.save(context.operands[0])
        if context.wantsJSON { try Terminal.output.write(json: JSONObject(saved.article)) }
        context.say("\(saved.summary) “headlines show \(saved.article.id)” prints it.")
    }.explained(
        "Its text and pictures are stored, and it is starred, which keeps it for good. Unstar it to let it go."),
]

extension Context {
    fileprivate func limit() throws -> Int { try arguments.number("--limit") ?? 50 }

    static let namingFeeds = "A feed is named by its address or its title."

    fileprivate func page(_ article: FullArticle) throws {
        if wantsJSON { try print(article) } else { try Terminal.paged { try print(article) } }
    }

    /// The articles that the options select, in the order that they ask for.
    func query(isUnread: Bool = false) async throws -> ArticleQuery {
        var query = ArticleQuery(isUnread: isUnread || arguments.has("--unread"), isStarred: arguments.has("--starred"))
        query.leavesOutQuietFeeds = query.isUnread && !query.isStarred
        query.isHidden = arguments.has("--hidden")
        query.isOldestFirst = arguments.has("--oldest-first")
        if arguments.has("--today") { query.since = Zone.current.startOfDay(for: library.now()) }
        switch (arguments["--feed"], arguments["--folder"]) {
        case (.some, .some): throw UsageError("Give --feed or --folder, not both.")
        case (let name?, nil): query.scope = .feed(try await library.subscriptions.named(name).id)
        case (nil, let name?): query.scope = .folder(try await library.subscriptions.folder(named: name))
        case (nil, nil): break
        }
        return query
    }

    /// Prints what is stored, fetches, and then prints what that brought. JSON is printed once, at the end.
    fileprivate func showNews(_ list: News.List) async throws {
        let wanted = try arguments.number("--limit")
        let pager = library.news.pager(for: list)
        let articles = library.news.window(of: pager).observe(size: wanted ?? 50)
        let stored = try await articles.current.rows
        if !wantsJSON { try print(stored) }
        var problem: String?
        do {
            try await fetch(list, with: pager, atLeast: wanted ?? 0)
        } catch let failure as SyncFailure where failure.reason != .storage {
            problem = failure.message
        }
        let fresh = try await articles.current.rows
        if let problem, fresh.isEmpty { throw LibraryError(problem) }
        let new = fresh.filter { article in !stored.contains { ($0.id, $0.title) == (article.id, article.title) } }
        if !wantsJSON, !stored.isEmpty, !new.isEmpty { Terminal.output.write(Styled("\nJust in", .bold)) }
        try print(wantsJSON ? fresh : new)
        if let problem {
            let age = try await pager.progress.current.refreshedAt.map {
                ", last updated \($0.relative(to: library.now()))"
            }
            note("\(problem) These are the stored articles\(age ?? "").")
        } else if fresh.isEmpty {
            note("NewsAPI has no articles for that, or they are all muted.")
        }
    }

    private func fetch(_ list: News.List, with pager: Pager, atLeast count: Int) async throws {
        guard !library.network.isSwitchedOff else {
            throw SyncFailure(.offline, message: "Headlines was started offline, so NewsAPI was not asked.")
        }
        guard try await library.news.key.current != nil else {
            throw SyncFailure(.unauthorized, message: "There is no NewsAPI key. " + Context.firstSteps)
        }
        let report = try await library.refresher.refresh(arguments.has("--force") ? .forced : .due, list: list)
        if let first = report.failures.first { throw first.failure }
        while try await pager.progress.current.itemCount < count, try await pager.loadMore() {}
        try await library.articles.finishIndexing()
    }
}
