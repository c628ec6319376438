import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync

/// The tickets and comments of one repository, as this device has them.
struct Tracker: Sendable {
    static let migrations: [Migration] = [
        .syncedTable("tickets", columns: "number INT, title TEXT, body TEXT, state TEXT, author TEXT, createdAt REAL"),
        .syncedTable("comments", columns: "body TEXT, author TEXT, createdAt REAL"),
        Migration("ticketsInOrder", sql: "CREATE INDEX ticketsInOrder ON tickets (ifnull(number, 'unsent'))"),
    ]

    let sync: TableSync
    let tickets: SyncedTable<Ticket>
    let comments: SyncedTable<Comment>

    init(_ http: HTTPClient, owner: String, repo: String, folder: URL) {
        var safeguards = Safeguards()
        safeguards.derived = [Ticket.derivedTables]
        let file = folder.appending(path: "tickets.sqlite")
        sync = TableSync(database: Database(file: file, migrations: Self.migrations, safeguards: safeguards))
        tickets = sync.table(Ticket.server(http, owner: owner, repo: repo))
        comments = sync.table(Comment.server(http, owner: owner, repo: repo), childOf: tickets)
    }

    /// Newest first. SQLite sorts text after numbers, which puts the unsent ones on top.
    func window(state: String?, search: String) -> Window<RowPlace, SyncedRow<Ticket>> {
        let condition: SQL = state.map { "state = \($0)" } ?? "1"
        let order: [SQL] = ["ifnull(number, 'unsent')"]
        return tickets.window(where: condition, matching: SearchQuery(search), orderedBy: order, descending: true)
    }
}
