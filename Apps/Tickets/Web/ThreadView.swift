import Foundation
import TandemScreens
import TandemWeb
import TicketsEngine

@MainActor
func ticketThread(_ state: TicketScreen.State, _ page: Page<TicketScreen>) -> HTML {
    let comment = page.field("Comment", state.comment, lines: 3) { .typedComment(text: $0) }
    guard let thread = state.thread else {
        // What was being written stays in view, to be copied.
        let draft = state.comment.text.isEmpty ? nil : #"<div class="form">\#(comment)</div>"# as HTML
        return "\(page.bar("Ticket"))\(state.missingText.map { HTML.empty(.ticket, "Not found", $0) })\(draft)"
    }
    let ticket = thread.ticket
    let actions = [
        page.button(.pencil, "Edit", .tappedEdit, key: "e"), page.button(.bin, "Delete", .tappedDelete),
    ]
    let failure = state.refresh.failure.map {
        HTML.banner(.warning, "\($0)", action: page.button("Try again", .refreshed))
    }
    let comments = thread.comments.map { post($0.id, by: $0.author, at: $0.createdAt, $0.syncNote, text: $0.body) }
    return """
        \(page.bar(ticket.number.map { "#\($0)" } ?? "New ticket", actions: actions))\(failure)
        <div class="scroll thread" tabindex="0">
          <h2 class="ticket-title" dir="auto">\(ticket.title)</h2>
          \(post("ticket", by: ticket.byline, at: ticket.createdAt, ticket.syncNote, text: ticket.body))\(comments)
          <form class="form" \(page.onSubmit("comment") { _ in .sentComment })>\(comment)
            <div class="buttons end">\(page.button(ticket.isClosed ? "Reopen" : "Close ticket", .toggledClosed))\
        <button class="button prominent">Add comment</button></div>
          </form>
        </div>
        """
}

private func post(_ id: String, by author: String, at date: Date, _ note: SyncNote?, text: String) -> HTML {
    """
    <article class="post" data-key="\(id)"><p class="row-meta"><span class="row-subtitle">\(author)</span>\
    \(HTML.time(date))\(HTML.badge(note))</p>\(note?.needsUser == true ? HTML.error(note?.reason) : nil)\
    <p class="text" dir="auto">\(text)</p></article>
    """
}
