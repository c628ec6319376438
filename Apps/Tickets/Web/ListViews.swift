import TandemScreens
import TandemWeb
import TicketsEngine

@MainActor
func ticketList(_ state: TicketsScreen.State, _ page: Page<TicketsScreen>) -> HTML {
    let actions = [
        page.button(.plus, "New ticket", .tappedNew, key: "n"),
        page.button(.refresh, "Refresh", .list(.refresh), key: "r", isBusy: state.list.refresh == .loading),
        page.button(.leave, "Sign out", .tappedSignOut), .deviceButton,
    ]
    let filters = TicketFilter.allCases.map { filter -> HTML in
        let choice = page.onClick(.chose(filter: filter))
        return "<button \(choice) \(.pressed(filter == state.filter))>\(filter.rawValue.capitalized)</button>"
    }
    let signIn = state.signInText.map { HTML.banner(.warning, "\($0)", action: page.button("Sign in", .tappedSignIn)) }
    let waiting = state.waitingText.map { HTML.banner(.ticket, "\($0)", action: page.button("Show", .tappedWaiting)) }
    let current: String? = if case .ticket(let id) = page.nextRoute(as: TicketsRoute.self) { id } else { nil }
    let list = page.list(
        state.list, rows: state.tickets, send: { .list($0) }, open: { .opened(id: $0) }, current: current,
        empty: .empty(.ticket, state.emptyText), row: row)
    return """
        \(page.bar(state.title, actions: actions))
        \(page.searchField("Search tickets", text: state.query) { .typed(query: $0) })
        <div class="filters" role="group" aria-label="Show">\(filters)</div>
        \(signIn)\(waiting)\(list)
        """
}

private func row(_ ticket: TicketRow) -> HTML {
    """
    <span class="row-text"><span class="row-title" dir="auto">\(ticket.title)</span>\
    <span class="row-meta"><span class="row-subtitle">\(ticket.byline)</span>\(HTML.time(ticket.createdAt))\
    \(HTML.badge(ticket.syncNote))</span></span>
    """
}

@MainActor
func waiting(_ state: WaitingScreen.State, _ page: Page<WaitingScreen>) -> HTML {
    let edits = state.edits.map { edit -> HTML in
        """
        <article class="post" data-key="\(edit.id)"><h2 dir="auto">\(edit.summary)</h2>\
        <p class="hint">\(edit.status)</p><p class="error">\(edit.reason)</p>\
        <p class="text" dir="auto">\(edit.text)</p><div class="buttons">\
        \(page.button("Retry", .retried(id: edit.id)))\(page.button("Discard", .discarded(id: edit.id)))</div></article>
        """
    }
    return """
        \(page.bar("Waiting"))
        <div class="scroll thread" tabindex="0">\(edits)\(state.emptyText.map { HTML.empty(.ticket, $0) })</div>
        """
}
