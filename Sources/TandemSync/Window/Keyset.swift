import TandemDatabase

/// Asks for some rows on one side of a key, without counting the rows before them.
public struct Keyset<Key: Sendable>: Sendable {
    /// Which side of the key is wanted.
    public enum Direction: Sendable {
        /// The row at the key, if it still exists, and those after it, in the list's order.
        case forward
        /// The rows before the key, the nearest first.
        case backward
    }

    /// Where to start. Nil is the top of the list, and is only asked for going forward.
    public let key: Key?
    /// Which way to go.
    public let direction: Direction
    /// The most rows to return.
    public let limit: Int

    init(key: Key?, direction: Direction = .forward, limit: Int) {
        self.key = key
        self.direction = direction
        self.limit = limit
    }

    /// A last condition of `WHERE`, with `ORDER BY` and `LIMIT`, for a list ordered by several columns.
    ///
    /// The columns must together be unique, never NULL, and indexed. `values` gives a key's value for each.
    public func clause(orderedBy columns: [SQL], descending: Bool = false, values: (Key) -> [any SQLValue]) -> SQL {
        let isForward = direction == .forward
        let fromKey: SQL = descending ? "<=" : ">="
        let beforeKey: SQL = descending ? ">" : "<"
        let comparison = isForward ? fromKey : beforeKey
        let order: SQL = isForward == descending ? "DESC" : "ASC"
        let condition: SQL? = key.map { "(\(list(columns))) \(comparison) (\(list(values($0).map { .value($0) })))" }
        return "\(condition ?? "1") ORDER BY \(list(columns.map { "\($0) \(order)" })) LIMIT \(limit)"
    }

    private func list(_ pieces: [SQL]) -> SQL { pieces.dropFirst().reduce(pieces.first ?? "") { "\($0), \($1)" } }
}

extension Keyset where Key: SQLValue {
    /// A last condition of `WHERE`, with `ORDER BY` and `LIMIT`, for a list ordered by one unique, indexed column.
    public func clause(orderedBy column: SQL, descending: Bool = false) -> SQL {
        clause(orderedBy: [column], descending: descending) { [$0] }
    }
}
