import HeadlinesScreens
import TandemScreens
import TandemWeb

@MainActor
func timelineView(_ state: TimelineScreen.State, _ page: Page<TimelineScreen>) -> HTML {
    page.holdKeys(while: state.isMoving || !state.list.isLoaded)
    let search: HTML = #"<span class="when-alone">\#(page.button(.search, "Search", .tappedSearch, key: "/"))</span>"#
    let refresh = page.refreshButton("Refresh", .list(.refresh), isBusy: state.list.refresh == .loading)
    let actions = [search, refresh, page.listMenu(state)]
    let tabs = state.categories.map { tab -> HTML in
        "<button \(page.onClick(.selectedCategory(name: tab.name))) \(.current(tab.isSelected))>\(tab.title)</button>"
    }
    let offline = state.offline.map { banner -> HTML in
        let age = banner.updatedAt.map { " Last updated: \(HTML.time($0))." as HTML }
        return .banner(.offline, "<b>You are offline.</b>\(age)")
    }
    let passing = state.marksReadOnScroll ? page.onPassingRows { .passed(ids: $0) } : nil
    return """
        \(page.bar(state.title, subtitle: state.subtitle.isEmpty ? nil : "\(state.subtitle)", actions: actions))
        \(tabs.isEmpty ? nil : #"<nav class="categories" aria-label="Categories">\#(tabs)</nav>"# as HTML)
        \(offline)\(HTML.problem(state.problem, state.problemKind))
        \(state.isCompact ? #"<template class="compact"></template>"# as HTML : nil)\(page.rows(state))\(passing)
        \(page.rowMenuItem("Mark above as read") { .markedRead(part: .above(id: $0)) })
        \(page.rowMenuItem("Mark below as read") { .markedRead(part: .below(id: $0)) })
        <div class="toolbar">
          \(page.tool(.check, "Mark all read", .markedAllRead, key: "A"))
          \(page.tool(.next, "Next unread", .tappedNextUnread, key: "n", .afterLastPage, .opensNextUnreadRow))
        </div>
        """
}

@MainActor
func searchView(_ state: SearchScreen.State, _ page: Page<SearchScreen>) -> HTML {
    page.holdKeys(while: state.isTyping || !state.list.isLoaded)
    let list = page.articles(
        state.list, empty: .empty(.search, state.empty.title, state.empty.text), send: { .list($0) },
        open: { .opened(id: $0) }, star: { .toggledStar(id: $0) }, read: { .toggledRead(id: $0) })
    let scopes = state.listTitle.map { title -> HTML in
        let toggle = page.onClick(.toggledWithinList)
        return """
            <nav class="categories" aria-label="Where to search">\
            <button \(state.isWithinList ? .current(true) : toggle)>In \(title)</button>\
            <button \(state.isWithinList ? toggle : .current(true))>Everywhere</button></nav>
            """
    }
    let offer: HTML = #"<div class="toolbar">\#(page.tool(.newspaper, "Search NewsAPI too", .tappedNewsSearch))</div>"#
    return """
        \(page.bar(state.title))
        \(page.searchField("Titles, authors and text", text: state.text, takesFocus: true) { .typed(text: $0) })
        \(scopes)\(list)\(state.offersNewsSearch ? offer : nil)
        """
}

extension Page<TimelineScreen> {
    fileprivate func listMenu(_ state: S.State) -> HTML {
        let isStored = state.isOldestFirst != nil
        return menu(
            .more, "More for this list",
            [
                state.showsUnreadOnly.map { menuItem("Unread only", .toggledUnreadOnly, key: "u", isOn: $0) },
                state.isOldestFirst.map { menuItem("Oldest first", .toggledOldestFirst, isOn: $0) },
                menuItem("Compact rows", .toggledCompact, isOn: state.isCompact), "<hr>",
                menuItem("Mark older than a day as read", .markedRead(part: .older(days: 1))),
                menuItem("Mark older than a week as read", .markedRead(part: .older(days: 7))),
                menuItem("Undo", .undid(step: nil), key: "z"), "<hr>",
                menuItem("Refresh this list", .list(.refresh)),
                isStored ? menuItem("Search this list…", .tappedSearchList, key: "F") : nil,
                menuItem("Next feed", .tappedNextFeed, key: "J"),
                menuItem("Previous feed", .tappedPreviousFeed, key: "K"),
                state.isFeed ? menuItem("Edit this feed…", .tappedEditFeed, key: "e") : nil,
                state.isFolder ? menuItem("Edit this folder…", .tappedEditFolder, key: "e") : nil,
            ])
    }

    fileprivate func rows(_ state: S.State) -> HTML {
        // A key that has yet to be entered is a step to take, and no error.
        if case .failed(let advice) = state.list.placeholder, state.list.refreshFailureKind == .unauthorized {
            let action = button("Settings", .tappedSettings, isProminent: true)
            return #"<div class="scroll">\#(HTML.empty(.newspaper, "A key is needed", advice, action: action))</div>"#
        }
        return articles(
            state.list, empty: .empty(.newspaper, state.empty.title, state.empty.text, action: offers(state.empty)),
            send: { .list($0) }, open: { .opened(id: $0) }, star: { .toggledStar(id: $0) },
            read: { .toggledRead(id: $0) })
    }

    private func offers(_ notice: EmptyNotice) -> HTML {
        let buttons = [
            notice.isFirstRun ? button("Import", .tappedAddFeed) : nil,
            notice.offersAddFeed ? button("Add a feed", .tappedAddFeed, isProminent: true) : nil,
            notice.isFirstRun ? button("Top headlines", .tappedTopHeadlines) : nil,
            notice.offersSettings ? button("Settings", .tappedSettings) : nil,
        ]
        let feeds = starters(notice.starters) { .choseStarter(url: $0) }
        return #"<div class="buttons offers">\#(buttons.compactMap { $0 })</div>\#(feeds)"#
    }
}

extension Page {
    /// The style sheet draws the icons of a row's buttons, which keeps the rows small.
    fileprivate func articles(
        _ articles: ListState, empty: HTML, send: @escaping (ListIntent) -> S.Intent,
        open: @escaping (String) -> S.Intent, star: @escaping (String) -> S.Intent, read: @escaping (String) -> S.Intent
    ) -> HTML {
        let route = nextRoute(as: HeadlinesCoordinator.Route.self)
        let current: String? = if case .article(let id, _) = route { String(id) } else { nil }
        return list(
            articles, send: send, open: open, current: current, empty: empty,
            accessory: { row in
                let readButton = canWait(RowMark(RowMark.read, of: row.id, isOn: !row.isUnread)) { isRead in
                    let label = isRead ? "Mark as unread" : "Mark as read"
                    return #"<button aria-label="\#(label)" \#(onClick(read(row.id))) \#(.onSwipeRight)></button>"#
                }
                let starButton = canWait(RowMark(RowMark.starred, of: row.id, isOn: row.isStarred)) { isStarred in
                    let label = isStarred ? "Remove star" : "Star"
                    return #"<button aria-label="\#(label)" \#(onClick(star(row.id))) \#(.onSwipeLeft)></button>"#
                }
                return #"<span class="row-actions">\#(readButton)\#(starButton)</span>"#
            })
    }
}
