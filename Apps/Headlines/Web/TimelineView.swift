import HeadlinesScreens
import TandemScreens
import TandemWeb

@MainActor
func timelineView(_ state: TimelineScreen.State, _ page: Page<TimelineScreen>) -> HTML {
    let actions = [
        state.isFeed ? page.button(.more, "Edit this feed", .tappedEditFeed) : nil,
        page.button(.search, "Search", .tappedSearch, key: "/"),
        page.button(.refresh, "Refresh", .list(.refresh), key: "r", isBusy: state.list.refresh == .loading),
    ]
    let tabs = state.categories.map { tab -> HTML in
        "<button \(page.onClick(.selectedCategory(name: tab.name))) \(.current(tab.isSelected))>\(tab.title)</button>"
    }
    let offline = state.offline.map { banner -> HTML in
        let age = banner.updatedAt.map { " Last updated: \(HTML.time($0))." as HTML }
        return .banner(.offline, "<b>You are offline.</b>\(age)")
    }
    let offers: HTML = """
        <div class="buttons">\
        \(state.empty.offersAddFeed ? page.button("Add a feed", .tappedAddFeed, isProminent: true) : nil)\
        \(state.empty.offersSettings ? page.button("Settings", .tappedSettings) : nil)</div>\
        \(page.starters(state.empty.starters) { .choseStarter(url: $0) })
        """
    let list = page.articles(
        state.list, empty: .empty(.newspaper, state.empty.title, state.empty.text, action: offers), send: { .list($0) },
        open: { .opened(id: $0) }, star: { .toggledStar(id: $0) }, read: { .toggledRead(id: $0) })
    return """
        \(page.bar(state.title, subtitle: state.subtitle.isEmpty ? nil : "\(state.subtitle)", actions: actions))
        \(tabs.isEmpty ? nil : #"<nav class="categories" aria-label="Categories">\#(tabs)</nav>"# as HTML)
        \(offline)\(HTML.problem(state.problem, state.problemKind))
        \(list)
        <div class="toolbar">
          \(state.showsUnreadOnly.map { page.tool(.filter, "Unread only", .toggledUnreadOnly, key: "u", isOn: $0) })
          \(page.tool(.next, "Next unread", .tappedNextUnread, key: "n", isEnabled: state.hasUnread))
          \(page.tool(.check, "Mark all read", .markedAllRead, key: "A", isEnabled: state.hasUnread))
        </div>
        """
}

@MainActor
func searchView(_ state: SearchScreen.State, _ page: Page<SearchScreen>) -> HTML {
    let list = page.articles(
        state.list, empty: .empty(.search, state.empty.title, state.empty.text), send: { .list($0) },
        open: { .opened(id: $0) }, star: { .toggledStar(id: $0) }, read: { .toggledRead(id: $0) })
    let offer: HTML = #"<div class="toolbar">\#(page.tool(.newspaper, "Search NewsAPI too", .tappedNewsSearch))</div>"#
    return """
        \(page.bar("Search"))
        \(page.searchField("Titles, authors and text", text: state.text, takesFocus: true) { .typed(text: $0) })
        \(list)\(state.offersNewsSearch ? offer : nil)
        """
}

extension Page {
    fileprivate func articles(
        _ articles: ListState, empty: HTML, send: @escaping (ListIntent) -> S.Intent,
        open: @escaping (String) -> S.Intent, star: @escaping (String) -> S.Intent, read: @escaping (String) -> S.Intent
    ) -> HTML {
        let route = nextRoute(as: HeadlinesCoordinator.Route.self)
        let current: String? = if case .article(let id, _) = route { String(id) } else { nil }
        return list(
            articles, send: send, open: open, current: current, empty: empty,
            accessory: { row in
                """
                <span class="row-actions">\(readButton(isRead: !row.isUnread, read(row.id)))\
                \(button(.star, "Star", star(row.id), isOn: row.isStarred))</span>
                """
            })
    }
}
