import Foundation
import HeadlinesMarkup
import TandemDatabase
import TandemSync

/// Keeps the search index in step with the articles, from behind.
///
/// Indexing takes many times as long as storing. So an article is queued in the transaction that stores it, can be
/// read at once, and is indexed afterwards, by whichever process gets to it.
struct SearchIndexer: Sendable {
    static let index = SearchIndex("search")

    private struct Batch: Sendable {
        /// A rank's ticket changes each time that it is queued, which shows a text gone stale on its way to the index.
        var tickets: [Int64: Int64] = [:]
        var entries: [SearchIndex.Entry] = []
        var lastRank = Int64.min
    }

    /// Each batch costs a pass over its distinct words, but holds the writer, and its text in memory, until it is in.
    private static let batchBytes = 7 << 20
    private let job: Job<Void, Void>

    init(database: Database) { job = Job { _, _ in try await Self.drain(database) } }

    static func enqueue(rank: Int64, in db: Connection) throws {
        let statement = try db.prepare("INSERT OR REPLACE INTO searchQueue (rank, ticket) VALUES (?, random())")
        statement.bind(rank, at: 0)
        try statement.execute()
    }

    /// Follows an article to its new rank.
    static func move(rank old: Int64, to new: Int64, in db: Connection) throws {
        try db.execute("DELETE FROM search WHERE rowid = \(old)")
        try db.execute("DELETE FROM searchQueue WHERE rank = \(old)")
        try enqueue(rank: new, in: db)
    }

    /// Fills an empty index within one transaction.
    @Sendable static func indexEverything(in db: Connection) throws {
        try db.execute("INSERT OR REPLACE INTO searchQueue SELECT rank, random() FROM articles")
        var batch = try prepare(after: .min, db)
        while !batch.entries.isEmpty {
            try store(batch, in: db)
            batch = try prepare(after: batch.lastRank, db)
        }
    }

    /// Returns once everything that was queued before the call is in the index.
    func catchUp() async throws { try await job.run(()) }

    /// On a full disk or in a read-only folder, search goes on with what the index has.
    func catchUpIfWritable() async throws {
        do {
            try await catchUp()
        } catch let error as DatabaseError where error.reason == .diskFull || error.reason == .notWritable {}
    }

    /// One core prepares the next batch while the other writes this one.
    private static func drain(_ database: Database) async throws {
        var batch = try await database.read { try prepare(after: .min, $0) }
        while !batch.entries.isEmpty {
            let lastRank = batch.lastRank
            async let next = database.read { try prepare(after: lastRank, $0) }
            try await database.write { [batch] in try store(batch, in: $0) }
            batch = try await next
        }
    }

    private static func prepare(after rank: Int64, _ db: Connection) throws -> Batch {
        var batch = Batch()
        var texts: [(id: Int64, text: String)] = []
        var bytes = 0
        var isExhausted = false
        batch.lastRank = rank
        while bytes < batchBytes, !isExhausted {
            let rows = try db.fetchAll(
                """
                SELECT searchQueue.rank, ticket, title, author, summary, html, page, (
                    SELECT group_concat(ifnull(title, '') || ' ' || ifnull(summary, '') || ' ' || ifnull(credit, ''), ' ')
                    FROM attachments WHERE articleID = articles.id)
                FROM searchQueue CROSS JOIN articles ON articles.rank = searchQueue.rank CROSS JOIN bodies ON articleID = id
                WHERE searchQueue.rank > \(batch.lastRank) ORDER BY searchQueue.rank LIMIT 50
                """
            ) { (rank: $0.int64(0), ticket: $0.int64(1), text: text(of: $0)) }
            for row in rows {
                texts.append((row.rank, row.text))
                batch.tickets[row.rank] = row.ticket
                batch.lastRank = row.rank
                bytes += row.text.utf8.count + 100
            }
            isExhausted = rows.count < 50
        }
        batch.entries = try index.entries(texts, in: db)
        return batch
    }

    private static func text(of row: SQLRow) -> String {
        let body = HTMLText.searchable(row.string(5))
        let summary = row.string(4)
        // Most summaries are the start of the body, and need no second place in the index.
        let extra = body.utf8.starts(with: summary.utf8.dropLast(3)) ? "" : summary
        let page = HTMLText.searchable(row.string(6))
        return [spellings(of: row.string(2)), row.string(3), extra, body, page, row.string(7)].joined(separator: "\n")
    }

    /// A title with CO₂ in it is also found by CO2.
    private static func spellings(of title: String) -> String {
        let isMarked = title.unicodeScalars.contains {
            $0.value > 0xB1 && $0.properties.generalCategory == .otherNumber
        }
        return isMarked ? title + "\n" + title.precomposedStringWithCompatibilityMapping : title
    }

    private static func store(_ batch: Batch, in db: Connection) throws {
        let dequeue = try db.prepare("DELETE FROM searchQueue WHERE rank = ? AND ticket = ?")
        let current = try batch.entries.filter { entry in
            dequeue.bind(entry.id, at: 0)
            dequeue.bind(batch.tickets[entry.id], at: 1)
            return try dequeue.execute() > 0
        }
        try index.store(current, in: db)
    }
}
