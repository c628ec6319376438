import HeadlinesScreens
import TandemScreens
import TandemWeb

@MainActor
func sidebarView(_ state: SidebarScreen.State, _ page: Page<SidebarScreen>) -> HTML {
    let route = page.nextRoute(as: HeadlinesCoordinator.Route.self)
    let start: HTML = """
        <button \(page.onClick(.selected(source: .unread))) \(.shortcut("n", "Go to Unread")) \(.afterLastPage) \
        \(page.opensOffline(Source.unread.link))>Go to Unread</button>
        """
    let more = page.menu(
        .more, "More for the feeds",
        [
            route == nil ? start : nil, page.menuItem("Go to a feed…", .tappedGoTo, key: "g"),
            page.menuItem("Hide read feeds", .toggledHidesRead, key: "H", isOn: state.hidesReadFeeds), "<hr>",
            page.menuItem("Feed care…", .tappedFeedCare), page.menuItem("Hidden articles", .tappedHidden), "<hr>",
            page.menuItem("Undo", .undid(step: nil), key: "z"),
        ])
    let actions = [
        page.button(.search, "Search", .tappedSearch, key: "/"),
        page.refreshButton("Refresh all feeds", .refreshed, isBusy: state.refresh == .loading), more,
    ]
    let open: Source? = if case .timeline(let source) = route { source } else { nil }
    return """
        \(page.bar("Headlines", actions: actions))
        \(state.jobs.isEmpty ? HTML.problem(state.refresh.failure, state.failureKind) : nil)
        <nav class="scroll places" aria-label="Lists and feeds" data-theme="\(state.theme.rawValue)" \(.arrowKeys)>
          <div>\(page.places("list", state.lists, open: open))</div>
          <h2>Feeds</h2>
          \(state.folders.map { page.folder($0, open: open) })
          <div>\(page.places("feed", state.feeds, open: open))</div>\(HTML.hint(state.welcome))
        </nav>
        \(HTML.part("jobs", #"<div class="running">\#(page.jobs(state.jobs) { .closedJob(id: $0) })</div>"#))
        \(HTML.part("footnote", #"<div class="footnote">\#(HTML.hint(state.footnote))</div>"#))
        <div class="toolbar">
          \(page.tool(.plus, "Add a feed", .tappedAddFeed, key: "a"))
          \(page.tool(.settings, "Settings", .tappedSettings, key: ","))
        </div>
        """
}

@MainActor
func goToView(_ state: GoToScreen.State, _ page: Page<GoToScreen>) -> HTML {
    page.holdKeys(while: !state.isLoaded)
    let field = page.searchField("Name of a feed or folder", text: state.text, takesFocus: true) { .typed(text: $0) }
    let matches = state.matches.map { item -> HTML in
        """
        <div class="place" data-key="\(item.source.key)">\
        <button \(page.onClick(.selected(source: item.source))) \(.arrowStop)>\(page.label(item))</button></div>
        """
    }
    return """
        \(page.bar("Go to"))
        <form \(page.onSubmit("go") { _ in .submitted })>\(field)</form>
        <div class="scroll places matches" \(.arrowKeys)>\(matches)\
        \(HTML.hint(state.isLoaded && matches.isEmpty ? "Nothing has that name." : nil))</div>
        """
}

extension Page<SidebarScreen> {
    fileprivate func folder(_ folder: SidebarFolder, open: Source?) -> HTML {
        let name = folder.item.title
        let fold = isKept ? .none : onClick(.setFolder(name: name, isCollapsed: !folder.isCollapsed))
        let element: HTML = """
            <div class="folder" \(.flag("data-read", folder.item.isHidden))>\
            \(places("folder " + name, [folder.item], open: open))<details \(.unfolded(!folder.isCollapsed))>\
            <summary aria-label="Feeds in \(name)" \(fold) \(.arrowStop)>\(Icon.down)</summary>\
            \(places("in " + name, folder.feeds, open: open))</details></div>
            """
        return .part("/" + name, element)
    }

    fileprivate func places(_ name: String, _ items: [SidebarItem], open: Source?) -> HTML {
        each(name, items, key: \.source.key, current: open?.key) { item, isOpen in
            let edit = item.feedID.map { id -> HTML in
                #"<button class="edit" aria-label="Edit \#(item.title)" \#(onClick(.tappedEditFeed(id: id))) \#(.arrowStop)></button>"#
            }
            return """
                <div class="place" \(.rowWithMenu) \(.flag("hidden", item.isHidden && item.feedID != nil && !isOpen))>\
                <button \(onClick(.selected(source: item.source))) \(.current(isOpen)) \(.arrowStop) \
                \(opensOffline(item.source.link))>\(label(item))</button>\(edit)</div>
                """
        }
    }
}

extension Page {
    /// The icon, name, trouble and count of a list or a feed.
    fileprivate func label(_ item: SidebarItem) -> HTML {
        let tile = item.tile.map { tile -> HTML in
            """
            <span class="tile" data-letter="\(tile.letter)" data-colour="\(tile.colour)" aria-hidden="true">\
            \(tile.picture.map { image($0) })</span>
            """
        }
        let problem = item.problem.map { text -> HTML in
            let icon = Icon(item.problemKind ?? .server)
            return #"<span class="problem" role="img" aria-label="\#(text)" title="\#(text)">\#(icon)</span>"#
        }
        let counting = countsOffline(item.source == .starred ? .starred : .unread, at: item.source.link)
        let hasCount = isKept ? item.source != .all : item.count > 0
        let count: HTML? = hasCount ? #"<span class="count" \#(counting)>\#(item.count)</span>"# : nil
        return
            #"\#(tile ?? "\(Icon(item.icon))")<span class="name" dir="auto">\#(item.title)</span>\#(problem)\#(count)"#
    }
}

extension Source {
    fileprivate var key: String {
        switch self {
        case .feed(let id): String(id)
        case .folder(let name): "/" + name
        case .headlines: "headlines"
        default: "\(self)"
        }
    }
}
