import TandemDatabase
import TandemEssentials
import TandemSync

/// The first page of a list on a synced table, some of whose rows have edits that the server does not have.
struct SyncedLists {
    private struct Ticket: SyncedRecord {
        static let tableName = "tickets"
        static let searchedColumns = ["title", "body"]

        var number: Int?
        var title: String
        var body = String(repeating: "It has to be lifted before the latch will move. ", count: 8)
        var state = "open"
    }

    private static let migrations: [Migration] = [
        .syncedTable("tickets", columns: "number INT, title TEXT, body TEXT, state TEXT"),
        Migration("ticketsInOrder", sql: "CREATE INDEX ticketsInOrder ON tickets (ifnull(number, 'unsent'))"),
    ]
    /// As many rows as a `LiveList` asks for.
    private static let pageSize = 120

    private let sync: TableSync

    init(folder: URL) {
        sync = TableSync(
            database: Database(file: folder.appending(path: "tickets.sqlite"), migrations: Self.migrations))
    }

    /// Pulls `rowCount` rows. Then it creates, changes and deletes rows in turn, once for every hundred.
    func fill(rowCount: Int) async throws {
        let tickets = sync.table(Self.server(rowCount: rowCount))
        try await sync.syncAll()
        let editCount = rowCount / 100
        for edit in 0..<editCount {
            let id = String(rowCount - edit * 100)
            switch edit % 3 {
            case 0: try await tickets.insert(Ticket(title: "New \(edit)"))
            case 1: try await tickets.update(id) { $0.title = "Changed \(edit)" }
            default: try await tickets.delete(id)
            }
        }
        let waiting = try await sync.editCount.current
        guard waiting == editCount else { throw ProbeFailure(description: "\(waiting) edits wait, not \(editCount).") }
        await sync.database.shutDown()
    }

    /// The median time to read the first page of the open tickets, newest first.
    func measureFirstPage(times count: Int) async throws -> Double {
        let tickets = sync.table(TableServer<Ticket>())
        let window = tickets.window(where: "state = 'open'", orderedBy: ["ifnull(number, 'unsent')"], descending: true)
        var times: [Double] = []
        for _ in 0..<count {
            var rows: [SyncedRow<Ticket>] = []
            times.append(try await seconds { rows = try await window.observe(size: Self.pageSize).current.rows })
            guard rows.count == Self.pageSize, rows[0].state == .waiting else {
                throw ProbeFailure(description: "The page is not full, or does not begin with an unsent row.")
            }
        }
        await sync.database.shutDown()
        return times.sorted()[times.count / 2]
    }

    private static func server(rowCount: Int) -> TableServer<Ticket> {
        var server = TableServer<Ticket>()
        server.list = { _ in
            .offset(size: 1000) { offset in
                let numbers = (1...rowCount).dropFirst(offset).prefix(1000)
                return Page(numbers.map(row))
            }
        }
        return server
    }

    private static func row(_ number: Int) -> ServerRow<Ticket> {
        let ticket = Ticket(number: number, title: "Ticket \(number)", state: number % 4 == 1 ? "closed" : "open")
        return ServerRow(id: String(number), value: ticket)
    }
}
