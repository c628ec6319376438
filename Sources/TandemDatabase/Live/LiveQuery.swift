/// The result of a query, now and after each change.
///
/// The query runs again, off the main actor, when a table that it read has committed, or another process has written.
/// A result equal to the last is not delivered, and commits made while the consumer is busy cost one run between them.
/// Nothing happens until it is iterated, and each iteration starts afresh. Cancelling the task ends it.
public struct LiveQuery<Element: Equatable & Sendable>: AsyncSequence, Sendable {
    let database: Database
    let query: @Sendable (Connection) throws -> Element
    private(set) var ignored: Set<TableWrite> = []

    /// The same query, which does not run again for an update of just this column.
    ///
    /// It spares a large query the cost of a counter that changes often, and that a small one follows.
    public func ignoring(updatesOf column: String, in table: String) -> LiveQuery {
        var query = self
        query.ignored.insert(TableWrite(table: table.lowercased(), column: column.lowercased()))
        return query
    }

    /// Starts observing.
    public func makeAsyncIterator() -> AsyncIterator {
        AsyncIterator(source: self, listener: ChangeBroadcast.Listener(to: database))
    }

    /// The result now, without observing.
    public var current: Element {
        get async throws { try await database.read(query) }
    }

    /// One observation.
    public struct AsyncIterator: AsyncIteratorProtocol {
        let source: LiveQuery
        let listener: ChangeBroadcast.Listener
        var last: (value: Element, tables: Set<String>)?

        /// The first result at once, and each later one when it differs.
        public mutating func next() async throws -> Element? {
            while true {
                if let last { await listener.waitForChange(of: Interest(tables: last.tables, ignored: source.ignored)) }
                if Task.isCancelled { return nil }
                listener.reset()
                let result = try await source.database.read { [query = source.query] in (try query($0), $0.readTables) }
                defer { last = result }
                if last?.value != .some(result.0) { return result.0 }
            }
        }
    }
}

extension Database {
    /// Makes a live query of `query`, which may run any number of statements.
    public func observe<Value>(_ query: @escaping @Sendable (Connection) throws -> Value) -> LiveQuery<Value> {
        LiveQuery(database: self, query: query)
    }
}
