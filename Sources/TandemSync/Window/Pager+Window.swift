import TandemDatabase

extension Pager {
    /// A window on the list in the server's order, whose rows are read from `table` by its column `id`.
    public nonisolated func window<Row: Decodable>(of type: Row.Type, from table: String) -> Window<Int64, Row> {
        window { clause, db in
            try db.fetchAll(
                Positioned<Row>.self,
                """
                SELECT tandemListItems.position AS tandemPosition, \(name: table).* FROM tandemListItems
                CROSS JOIN \(name: table) ON \(name: table).id = tandemListItems.item WHERE \(clause)
                """
            ).map { ($0.position, $0.row) }
        }
    }

    /// A window on the list in the server's order, with the app's own columns, joins and conditions.
    ///
    ///     pager.window { clause, db in
    ///         try db.fetchAll("""
    ///             SELECT position, title FROM tandemListItems CROSS JOIN articles ON articles.id = item
    ///             WHERE NOT isMuted AND \(clause)
    ///             """) { ($0.int64(0), $0.string(1)) }
    ///     }
    ///
    /// `clause` picks the list and the range, and ends the statement.
    public nonisolated func window<Row>(
        fetch: @escaping @Sendable (_ clause: SQL, Connection) throws -> [(position: Int64, row: Row)]
    ) -> Window<Int64, Row> {
        var window = Window<Int64, Row>(in: database) { [list] keyset, db in
            let range = keyset.clause(orderedBy: "tandemListItems.position")
            return try fetch("tandemListItems.list = \(list) AND \(range)", db).map { ($0.position, $0.row) }
        }
        window.position = { $0 }
        return window
    }
}

private struct Positioned<Row: Decodable>: Decodable {
    private enum Column: CodingKey { case tandemPosition }

    let position: Int64
    let row: Row

    init(from decoder: any Decoder) throws {
        position = try decoder.container(keyedBy: Column.self).decode(Int64.self, forKey: .tandemPosition)
        row = try Row(from: decoder)
    }
}
