import HeadlinesScreens
import TandemScreens
import TandemWeb

@MainActor
func sidebarView(_ state: SidebarScreen.State, _ page: Page<SidebarScreen>) -> HTML {
    let actions = [
        page.button(.search, "Search", .tappedSearch, key: "/"),
        page.button(.refresh, "Refresh all feeds", .refreshed, key: "r", isBusy: state.refresh == .loading),
    ]
    let folders = state.folders.map { folder -> HTML in
        """
        <div class="folder" data-key="\(folder.item.title)">\(page.place(folder.item))<details open>\
        <summary aria-label="Feeds in \(folder.item.title)">\(Icon.down)</summary>\(folder.feeds.map(page.place))\
        </details></div>
        """
    }
    return """
        \(page.bar("Headlines", actions: actions))
        \(state.jobs.isEmpty ? HTML.problem(state.refresh.failure, state.failureKind) : nil)
        <nav class="scroll places" aria-label="Lists and feeds">
          <div>\(state.lists.map(page.place))</div>
          <h2>Feeds</h2>
          \(folders)<div>\(state.feeds.map(page.place))</div>\(HTML.hint(state.welcome))
        </nav>
        \(page.jobs(state.jobs) { .closedJob(id: $0) })
        <div class="footnote">\(HTML.hint(state.footnote))</div>
        <div class="toolbar">
          \(page.tool(.plus, "Add a feed", .tappedAddFeed, key: "a"))
          \(page.tool(.settings, "Settings", .tappedSettings, key: ","))
        </div>
        """
}

extension Page<SidebarScreen> {
    fileprivate func place(_ item: SidebarItem) -> HTML {
        let isOpen = nextRoute(as: HeadlinesCoordinator.Route.self) == .timeline(source: item.source)
        let problem = item.problem.map { text -> HTML in
            let icon = Icon(item.problemKind ?? .server)
            return #"<span class="problem" role="img" aria-label="\#(text)" title="\#(text)">\#(icon)</span>"#
        }
        let count: HTML? = item.count == 0 ? nil : #"<span class="count">\#(item.count)</span>"#
        return """
            <div class="place" data-key="\(item.feedID.map { String($0) } ?? item.title)">\
            <button \(onClick(.selected(source: item.source))) \(.current(isOpen))>\(Icon(item.icon))\
            <span class="name" dir="auto">\(item.title)</span>\(problem)\(count)</button>\
            \(item.feedID.map { button(.more, "Edit \(item.title)", .tappedEditFeed(id: $0)) })</div>
            """
    }
}
