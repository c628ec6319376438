import HeadlinesLibrary
import TandemEssentials
import TandemScreens

extension HeadlinesEngine: KeepingEngine {
    /// The unread, starred and just read articles, the lists that they are in, and the sidebar.
    public func screensWorthKeeping() async throws -> KeptScreens {
        let wanted = try await library.articles.wanted(limit: KeptScreens.rowLimit, now: library.now())
        let preferences = try await library.preferences.current()
        let outline = try await library.summaries.outline.current
        let sidebar = HeadlinesCoordinator.link(for: [.sidebar])

        var screens = KeptScreens(one: "article", many: "articles")
        screens.home = Source.unread.link
        screens.markOnOpening = RowMark.read
        screens.leftOutCount = wanted.leftOutCount
        screens.add(SidebarScreen.self, try await sidebarState(outline, preferences), at: sidebar)
        for list in KeptList.all(of: wanted, feeds: outline.feeds, now: library.now()) {
            let choices = try await library.preferences.choices(for: list.source.listName)
            let link = list.source.link
            screens.add(
                TimelineScreen.self, list.state(choices, preferences), at: link, above: sidebar,
                rowsAt: Link(path: link.path + ["article"]), showing: list.filter(choices))
        }
        screens.addDetails(ArticleScreen.self, of: wanted.articles.map { String($0.article.id) }) {
            try await self.articleState(id: $0, preferences)
        }
        if wanted.awaitsDownload, !library.network.isSwitchedOff {
            screens.fetchRest = { [library] in _ = try await library.downloads.job.run(.afterRefresh) }
        }
        return screens
    }

    /// Marks an article as read or starred, unless the user has done that, or undone it, since `time`.
    public func apply(_ mark: RowMark, madeAt time: Date) async throws -> Bool? {
        let kinds: [String: Marks.Kind] = [RowMark.read: .read, RowMark.starred: .starred]
        guard let id = Int64(mark.id), let kind = kinds[mark.name] else { return nil }
        return try await library.marks.set(kind, of: id, to: mark.isOn, madeAt: time)
    }

    @MainActor private func sidebarState(_ outline: Summaries.Outline, _ preferences: Preferences) async throws
        -> SidebarScreen.State
    {
        var state = SidebarScreen.State(theme: Theme(preferences))
        let rows = SidebarRows()
        rows.show(outline, &state)
        rows.show(try await library.summaries.tally.current, &state)
        return state
    }

    private func articleState(id: String, _ preferences: Preferences) async throws -> ArticleScreen.State? {
        guard let number = Int64(id), let full = try await library.articles.observe(id: number).current else {
            return nil
        }
        var state = ArticleScreen.State(id: id, content: await ArticleContent.make(full), pageLink: full.article.url)
        state.place = try await library.articles.place(in: number)
        state.show(preferences)
        state.showMarks(of: full.article)
        return state
    }
}

/// One list, as a browser keeps it.
private struct KeptList {
    let source: Source
    let title: String
    var rows: [ListRow] = []

    /// Unread and Starred get rows that they do not show yet, since marks that are set offline can bring those in.
    static func all(of wanted: Articles.Wanted, feeds: [HeadlinesLibrary.Subscription], now: Date) -> [KeptList] {
        let feedsByID = Dictionary(uniqueKeysWithValues: feeds.map { ($0.id, $0) })
        var lists: [Source: KeptList] = [:]
        for source in [Source.unread, .starred, .all] { lists[source] = KeptList(source: source, title: source.title) }
        for (article, feedID) in wanted.articles.sorted(by: { $0.article.rank > $1.article.rank }) {
            var row = ListRow(article)
            row.section = DayName.date(of: article.place, now: now)
            func add(to source: Source, titled title: String = "") {
                lists[source, default: KeptList(source: source, title: title)].rows.append(row)
            }
            let feed = feedsByID[feedID]
            add(to: .all)
            add(to: .starred)
            if feed?.isQuiet != true { add(to: .unread) }
            if let feed { add(to: .feed(id: feedID), titled: feed.title) }
            if let folder = feed?.folder { add(to: .folder(name: folder), titled: folder) }
        }
        return lists.values.sorted { $0.source.listName < $1.source.listName }
    }

    func filter(_ choices: ListChoices) -> RowFilter? {
        if source == .starred { return .starred }
        return source == .unread || choices.isUnreadOnly ? .unread : nil
    }

    func state(_ choices: ListChoices, _ preferences: Preferences) -> TimelineScreen.State {
        var state = TimelineScreen.State(source)
        state.title = title
        state.list = ListState(rows: choices.isOldestFirst ? rows.reversed() : rows)
        state.isCompact = choices.isCompact
        state.theme = Theme(preferences)
        state.empty = EmptyNotice(title: "Nothing here", text: "This device keeps only unread and starred articles.")
        return state
    }
}
