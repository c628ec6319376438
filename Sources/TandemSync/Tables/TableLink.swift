import TandemDatabase
import TandemEssentials
import TandemHTTP

/// A write that is waiting for its transaction.
typealias StoreStep = @Sendable (Connection) throws -> Void

/// What a ``TableSync`` needs of a table, whatever its record's type.
protocol AnyTableLink: Sendable {
    var rows: RowStore { get }
    func deliver(_ entry: OutboxEntry<RowEdit>) async throws -> Delivery<RowEdit>
    func pull(_ request: PullRequest) async throws
    func fetchChildren(of parent: RowStore.Row, at address: RowAddress) async throws -> StoreStep
}

/// Joins one table's rows to its server. Every request and the write that follows it share a turn of the outbox, so a
/// reply is never older than an edit that has been acknowledged.
struct TableLink<Record: SyncedRecord>: AnyTableLink {
    let rows: RowStore
    let server: TableServer<Record>
    let outbox: Outbox<RowEdit>

    var database: Database { outbox.database }

    func values(of record: Record, in db: Connection) throws -> ColumnValues {
        let values = try db.columnValues(of: record)
        if let taken = values.keys.first(where: RowStore.ownColumns.contains) {
            let advice = "The table keeps that column itself, so rename the property or remove it."
            throw SyncFailure(.storage, message: "\(Record.self) has a property called \(taken). \(advice)")
        }
        return values
    }

    /// The record that a row would be with these values. Columns added since they were stored come from the row.
    func record(of id: String, with values: ColumnValues, in db: Connection) throws -> Record {
        try db.record(Record.self, from: rows.shownValues(of: id, in: db).overlaid(with: values))
    }

    /// Whether a row is on the server must not rest on a guess about its page size.
    func pages(since: Date?) -> PageSource<ServerRow<Record>>? {
        var pages = server.list?(since)
        pages?.trustsTinyFirstPage = false
        return pages
    }

    // MARK: Storing what the server has

    func store(_ serverRows: [ServerRow<Record>], in db: Connection) throws {
        var unanswered = try unansweredCreations(in: db)
        var changedNumbers: [Int64] = []
        for serverRow in serverRows {
            let values = try values(of: serverRow.value, in: db)
            if let row = try rows.row(serverRow.id, in: db) {
                if try update(row, to: values, parentID: serverRow.parentID, in: db) {
                    changedNumbers.append(row.rowNumber)
                }
            } else if let index = try unanswered.firstIndex(where: { try isResult(serverRow, of: $0, in: db) }) {
                try acknowledge(unanswered.remove(at: index), as: serverRow, in: db)
            } else {
                let id = serverRow.id
                changedNumbers.append(
                    try rows.insert(id: id, serverID: id, parentID: serverRow.parentID, values: values, in: db))
            }
        }
        if !changedNumbers.isEmpty { try rows.search.update(where: "rowNumber IN \(set: changedNumbers)", in: db) }
    }

    /// Returns whether the row has yet to be indexed.
    private func update(_ row: RowStore.Row, to values: ColumnValues, parentID: String?, in db: Connection) throws
        -> Bool
    {
        let newParentID = try rows.parent(withID: parentID, in: db)?.id ?? parentID ?? row.parentID
        let hasMoved = newParentID != row.parentID
        if hasMoved { try db.execute("UPDATE \(name: rows.name) SET parentID = \(newParentID) WHERE id = \(row.id)") }
        guard row.serverValues == nil, !hasMoved else {
            try rows.show(row.id, serverValues: values, in: db)
            return false
        }
        return try db.update(rows.name, with: values, where: "rowNumber = \(row.rowNumber)") > 0
    }

    // MARK: Fetching one row

    /// Fetches a row and its children. A row that the server has never had needs no request.
    func fetchWhole(_ id: String, children: [any AnyTableLink]) async throws -> [StoreStep] {
        guard let row = try await database.read({ try rows.row(id, in: $0) }), row.serverID != nil else { return [] }
        var steps: [StoreStep] = []
        if server.read != nil {
            guard let serverRow = try await read(row) else { return [removal(of: row.id)] }
            steps.append(try await storing([serverRow]))
        }
        for child in children { steps.append(try await child.fetchChildren(of: row, at: address(of: row))) }
        return steps
    }

    func fetchChildren(of parent: RowStore.Row, at address: RowAddress) async throws -> StoreStep {
        guard let listChildren = server.listChildren else { return { _ in } }
        let children = try await listChildren(address).map { child in
            var child = child
            child.parentID = address.id
            return child
        }
        let store = try await storing(children)
        return { db in
            try store(db)
            let isMissing: SQL =
                "parentID = \(parent.id) AND serverID IS NOT NULL AND serverID NOT IN \(set: children.map(\.id))"
            for row in try rows.rows(where: isMissing, in: db) { try rows.removeDeletedOnServer(row, in: db) }
        }
    }

    /// The row as the server has it now, or nil if it is gone.
    func read(_ row: RowStore.Row) async throws -> ServerRow<Record>? {
        do {
            return try await server.read?(address(of: row))
        } catch let error as HTTPError where error.meansGone {
            return nil
        }
    }

    func address(of row: RowStore.Row) async throws -> RowAddress {
        try await database.read { try rows.address(of: row, in: $0) }
    }

    func removal(of id: String) -> StoreStep {
        { db in try rows.row(id, in: db).map { try rows.removeDeletedOnServer($0, in: db) } }
    }

    private func storing(_ serverRows: [ServerRow<Record>]) async throws -> StoreStep {
        try await findCreations(among: serverRows)
        return { try store(serverRows, in: $0) }
    }
}

extension HTTPError {
    var meansGone: Bool { response?.status == 404 || response?.status == 410 }
}
