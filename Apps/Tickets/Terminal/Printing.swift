import Foundation
import TandemHTTP
import TandemTerminal
import TicketsEngine

private struct TicketJSON: Encodable {
    let id: String
    /// It is null, and not left out, until the server has the ticket.
    let number: JSONValue
    let title: String
    let body: String
    let state: String
    let comments: [CommentJSON]?

    init(_ ticket: TicketSummary, comments: [CommentRow]? = nil) {
        id = ticket.id
        number = ticket.number.map(JSONValue.integer) ?? .null
        title = ticket.title
        body = ticket.body
        state = ticket.isClosed ? "closed" : "open"
        self.comments = comments?.map(CommentJSON.init)
    }
}

struct CommentJSON: Encodable {
    let id: String
    let author: String
    let body: String

    init(_ comment: CommentRow) {
        id = comment.id
        author = comment.author
        body = comment.body
    }
}

extension Arguments {
    func report(_ text: String, json: some Encodable) throws {
        if has("--json") { try Terminal.output.write(json: json) } else { Terminal.output.write(wrapping: text) }
    }

    func show(_ ticket: TicketSummary) throws {
        if has("--json") { try Terminal.output.write(json: TicketJSON(ticket)) } else { writeLines(for: [ticket]) }
    }

    func show(_ tickets: [TicketSummary], ifNone notice: String) throws {
        guard !has("--json") else { return try Terminal.output.write(json: tickets.map { TicketJSON($0) }) }
        if tickets.isEmpty { Terminal.error.write(wrapping: notice) }
        writeLines(for: tickets)
    }

    func show(_ thread: TicketThread) throws {
        let ticket = thread.ticket
        guard !has("--json") else {
            return try Terminal.output.write(json: TicketJSON(ticket, comments: thread.comments))
        }
        Terminal.output.write(wrapping: Styled(ticket.title, .bold))
        writePost(by: ticket.byline, at: ticket.createdAt, note: ticket.syncNote, text: ticket.body)
        for comment in thread.comments {
            Terminal.output.write("")
            writePost(by: comment.author, at: comment.createdAt, note: comment.syncNote, text: comment.body)
        }
    }

    func show(_ edits: [WaitingRow]) throws {
        guard !has("--json") else { return try Terminal.output.write(json: edits) }
        if edits.isEmpty { Terminal.error.write(wrapping: "The server has all your changes.") }
        for edit in edits {
            Terminal.output.write(wrapping: Styled(edit.summary, .bold), prefix: Styled(String(edit.id).padded(to: 6)))
            let status = [edit.status, edit.reason].compactMap(\.self).joined(separator: ". ")
            Terminal.output.write(wrapping: Styled(status, .dim), prefix: "      ")
            write(edit.text, prefix: "      ")
        }
    }

    private func writeLines(for tickets: [TicketSummary]) {
        let names = tickets.map { ticket in ticket.number.map { "#\($0)" } ?? ticket.id }
        let width = names.map(\.count).max() ?? 0
        for (name, ticket) in zip(names, tickets) {
            let prefix = Styled(name.padded(to: width + 2) + (ticket.isClosed ? "closed  " : "open    "), .dim)
            let note = Styled(ticket.syncNote.map { " (\($0.label.lowercased()))" } ?? "", .dim)
            Terminal.output.write(wrapping: Styled(ticket.title) + note, prefix: prefix)
        }
    }

    private func writePost(by author: String, at date: Date, note: SyncNote?, text: String) {
        let parts = [author, date.formatted(.iso8601.year().month().day()), note?.label, note?.reason]
        Terminal.output.write(wrapping: Styled(parts.compactMap(\.self).joined(separator: " · "), .dim))
        write(text, prefix: "  ")
    }

    private func write(_ text: String, prefix: Styled) {
        guard !text.isEmpty else { return }
        for line in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
            Terminal.output.write(wrapping: Styled(String(line)), prefix: prefix)
        }
    }
}
