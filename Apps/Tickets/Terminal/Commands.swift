import TandemAccounts
import TandemHTTP
import TandemTerminal
import TicketsEngine

let accountCommands: [Command] = [
    .withEngine("login URL --repo OWNER/NAME", "Sign in. The token comes from a prompt or standard input") {
        engine, arguments in
        guard let repository = arguments["--repo"] else { throw UsageError("“login” needs --repo OWNER/NAME.") }
        let token = Secret(Terminal.readHiddenLine(prompt: "Access token: ") ?? "")
        let user = try await engine.signIn(server: arguments.operands[0], repository: repository, token: token)
        try arguments.report("Signed in as \(user). Run “tickets sync” to fetch the tickets.", json: ["user": user])
    },
    .withEngine("logout [--force]", "Sign out, and remove the tickets from this device") { engine, arguments in
        do {
            try await engine.signOut(discardingEdits: arguments.has("--force"))
        } catch let unsent as UnsentEdits {
            throw Failure(description: "\(unsent) Run “tickets sync” first, or add --force.")
        }
        try arguments.report("Signed out.", json: ["signedOut": true])
    },
    .withAccount("sync", "Send what waits, and then fetch the server’s changes") { account, arguments in
        let report = try await account.sync()
        let left = try await account.waiting()
        let waitingCount = left.count { $0.state == "waiting" }
        let counts = ["sent": report.sent, "waiting": waitingCount, "refused": left.count - waitingCount]
        let advice = left.isEmpty ? "" : " Not on the server: \(left.count). “tickets waiting” says why."
        try arguments.report("Synced. Changes sent: \(report.sent).\(advice)", json: counts)
        if waitingCount > 0, let failure = report.failure { throw failure }
    },
]

let readingCommands: [Command] = [
    .withAccount("list [--state S] [--limit N]", "Print the tickets, newest first. S is open, closed or all") {
        account, arguments in
        let tickets = try await account.tickets(arguments.filter(), limit: arguments.number("--limit") ?? .max)
        try arguments.show(tickets, ifNone: "There are no such tickets here. “tickets sync” fetches the server’s.")
    },
    .withAccount("search WORDS... [--state S] [--limit N]", "Find tickets by their title or description") {
        account, arguments in
        let typed = arguments.operands.joined(separator: " ")
        let limit = try arguments.number("--limit") ?? .max
        let tickets = try await account.tickets(arguments.filter(), search: typed, limit: limit)
        try arguments.show(tickets, ifNone: "No ticket here matches.")
    },
    .withAccount("show ID", "Print a ticket and its comments") { account, arguments in
        try arguments.show(await account.thread(arguments.ticketID))
    },
]

let editingCommands: [Command] = [
    .withAccount("new TITLE [--body TEXT]", "Add a ticket") { account, arguments in
        try arguments.show(await account.add(title: arguments.operands[0], body: arguments["--body"] ?? ""))
    },
    .withAccount("edit ID [--title T] [--body B]", "Change a ticket") { account, arguments in
        guard arguments.has("--title") || arguments.has("--body") else {
            throw UsageError("“edit” needs --title or --body.")
        }
        try arguments.show(
            await account.edit(arguments.ticketID, title: arguments["--title"], body: arguments["--body"]))
    },
    .withAccount("close ID", "Close a ticket") { account, arguments in
        try arguments.show(await account.edit(arguments.ticketID, isClosed: true))
    },
    .withAccount("reopen ID", "Open a closed ticket again") { account, arguments in
        try arguments.show(await account.edit(arguments.ticketID, isClosed: false))
    },
    .withAccount("comment ID TEXT", "Add a comment") { account, arguments in
        let comment = try await account.comment(on: arguments.ticketID, arguments.operands[1])
        try arguments.report("Added the comment.", json: CommentJSON(comment))
    },
    .withAccount("delete ID", "Delete a ticket and its comments") { account, arguments in
        let ticket = try await account.thread(arguments.ticketID).ticket
        try await account.delete(ticket.id)
        try arguments.report("Deleted “\(ticket.title)”.", json: ["deleted": ticket.id])
    },
]

let waitingCommands: [Command] = [
    .withAccount("waiting", "Print the unsent and refused edits, with reasons") { account, arguments in
        try arguments.show(await account.waiting())
    },
    .withAccount("retry EDIT", "Queue a refused edit again") { account, arguments in
        let edit = try await waitingEdit(arguments.operands[0], in: account)
        try await account.retry(edit.id)
        try arguments.report("“tickets sync” will try it again.", json: ["retried": edit.id])
    },
    .withAccount("discard EDIT", "Give an edit up, and undo it here") { account, arguments in
        let edit = try await waitingEdit(arguments.operands[0], in: account)
        try await account.discard(edit.id)
        try arguments.report("Discarded: \(edit.summary)", json: ["discarded": edit.id])
    },
]

private func waitingEdit(_ id: String, in account: Account) async throws -> WaitingRow {
    guard let edit = try await account.waiting().first(where: { String($0.id) == id }) else {
        throw Failure(description: "No edit “\(id)” is waiting. “tickets waiting” lists them.")
    }
    return edit
}

extension Arguments {
    /// A number may be typed as it is shown, with its sign.
    fileprivate var ticketID: String { String(operands[0].trimmingPrefix("#")) }

    fileprivate func filter() throws -> TicketFilter {
        guard let filter = TicketFilter(rawValue: self["--state"]?.lowercased() ?? "all") else {
            throw UsageError("--state takes open, closed or all.")
        }
        return filter
    }
}
