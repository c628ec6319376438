import Foundation
import TandemDatabase

/// Takes the input's first line as what a user typed, and the rest as a text to index and search.
///
/// No query is an error, SQLite agrees with ``SearchQuery/matches(_:)``, and a snippet is a part of the text.
enum SearchTarget {
    private static let index = SearchIndex("search")
    private static let database = Database.inMemory(migrations: [Migration("search", sql: index.schema)])

    /// Carries the result out of the write, which it also rolls back, so that no input depends on an earlier one.
    private struct Outcome: Error {
        let isFound: Bool
    }

    static func run(_ input: Data) throws {
        let typed = String(decoding: input.prefix { $0 != 0x0A }, as: UTF8.self)
        let text = String(decoding: input.drop { $0 != 0x0A }.dropFirst(), as: UTF8.self)
        let query = SearchQuery(typed, shortestPrefix: 1 + input.count % 2)
        let isFound = try isFound(text, by: query)
        try require(isFound == query.matches(text), "The index, which says \(isFound), agrees with \(query)")
        for length in [1, 12, 160] {
            // The snippet marks its cuts with an ellipsis, so those are left out on both sides.
            let snippet = query.snippet(of: text, length: length).flatMap(\.text.unicodeScalars).filter { $0 != "…" }
            let whole = Array(text.unicodeScalars).filter { $0 != "…" }
            try require(snippet.isEmpty || whole.firstRange(of: snippet) != nil, "A snippet from the text: \(snippet)")
        }
    }

    private static func isFound(_ text: String, by query: SearchQuery) throws -> Bool {
        let done = DispatchSemaphore(value: 0)
        // The semaphore orders the write before the read.
        nonisolated(unsafe) var thrown: any Error = Finding(promise: "The write runs")
        Task.detached {
            do {
                try await database.write { db in
                    try index.store(SearchIndex.entries([(id: Int64(1), text: text)]), in: db)
                    let condition = try index.matches(query, in: db)
                    throw Outcome(
                        isFound: try db.fetchOne(Int.self, "SELECT rowid FROM search WHERE \(condition)") == 1)
                }
            } catch {
                thrown = error
            }
            done.signal()
        }
        done.wait()
        guard let outcome = thrown as? Outcome else { throw thrown }
        return outcome.isFound
    }
}
