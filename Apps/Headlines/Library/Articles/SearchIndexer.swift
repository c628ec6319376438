import HeadlinesMarkup
import TandemDatabase
import TandemEssentials
import TandemSync

/// Keeps the search index in step with the articles, from behind.
///
/// Indexing takes many times as long as storing. So triggers queue an article in the transaction that changes it. It
/// can be read at once, and is indexed afterwards, by whichever process gets to it.
///
/// The index forgets an article only if it is told the same words again. So a change to the words that a stored
/// article gives, here or in `HTMLText.searchable`, needs a migration that adds the row of `searchRestart`.
struct SearchIndexer: Sendable {
    static let index = SearchIndex("search", isCompact: true)

    private struct Batch: Sendable {
        /// A rank's ticket changes each time that it is queued, which shows a text gone stale on its way to the index.
        var tickets: [(rank: Int64, ticket: Int64)] = []
        var oldTexts: [(id: Int64, text: String)] = []
        var entries: [SearchIndex.Entry] = []

        var lastRank: Int64? { tickets.last?.rank }
    }

    /// Each batch costs a pass over its distinct words, but holds the writer, and its text in memory, until it is in.
    private static let batchBytes = 3 << 20
    /// Fewer articles than this are indexed in a moment.
    private static let manyArticles = 2000

    let job: Job<Void, Void>
    private let database: Database

    init(database: Database) {
        self.database = database
        job = Job { _, progress in try await Self.drain(database, progress: progress) }
    }

    /// Whether indexing the articles that stay is better than taking out those that go, whose words take up room in
    /// the index until its parts are next merged.
    static func shouldStartAfresh(going: Int, staying: Int) -> Bool { going >= manyArticles && going * 2 > staying }

    /// Has the index made afresh when it is next brought up to date. Until then, triggers copy no old texts.
    @Sendable static func planRestart(in db: Connection) throws {
        try db.execute("INSERT OR IGNORE INTO searchRestart VALUES (1)")
    }

    /// Runs `removal`, and leaves no word of the articles that it deletes in the file. The others are indexed afresh.
    static func leavingNoTrace<Value>(in db: Connection, of removal: () throws -> Value) throws -> Value {
        try db.erasing {
            try planRestart(in: db)
            let value = try removal()
            try startAfresh(in: db)
            return value
        }
    }

    /// Empties the index, and queues every article.
    @Sendable private static func startAfresh(in db: Connection) throws {
        try db.execute("DELETE FROM searchRestart")
        try index.removeAll(in: db)
        try db.execute("DELETE FROM searchQueue")
        try db.execute("INSERT INTO searchQueue (rank) SELECT rank FROM articles ORDER BY rank")
    }

    /// Indexes every article within one transaction.
    @Sendable static func indexEverything(in db: Connection) throws {
        try startAfresh(in: db)
        var batch = try prepare(after: .min, db)
        while let lastRank = batch.lastRank {
            try store(batch, in: db)
            batch = try prepare(after: lastRank, db)
        }
    }

    /// Returns once everything that was queued before the call is in the index.
    func catchUp() async throws { try await job.run(()) }

    /// On a full disk, in a read-only folder, or if the user stops the indexing, search goes on with what the index has.
    /// If it has nothing, the disk's error is thrown, which is better than finding nothing.
    func catchUpIfWritable() async throws {
        do {
            try await catchUp()
        } catch let error as DatabaseError where error.reason == .diskFull || error.reason == .notWritable {
            let hasWords = try await database.read { try $0.fetchOne(Int.self, "SELECT 1 FROM searchWords") } != nil
            guard hasWords else { throw LibraryError("The search index has yet to be made. \(error)") }
        } catch is CancellationError where !Task.isCancelled {}
    }

    /// One core prepares the next batch while the other writes this one.
    private static func drain(_ database: Database, progress: ProgressHandler) async throws {
        if try await database.read(needsRestart) { try await database.writeGivingWay(startAfresh) }
        let total = try await database.read { try $0.fetchOne(Int.self, "SELECT count(*) FROM searchQueue") } ?? 0
        guard total > 0 else { return }
        var doneCount = 0
        var batch = try await database.read { try prepare(after: .min, $0) }
        while let lastRank = batch.lastRank {
            try Task.checkCancellation()
            if total >= manyArticles { await progress(min(doneCount, total), total) }
            async let next = database.read { try prepare(after: lastRank, $0) }
            try await database.writeGivingWay { [batch] in try store(batch, in: $0) }
            doneCount += batch.tickets.count
            batch = try await next
        }
    }

    @Sendable private static func needsRestart(_ db: Connection) throws -> Bool {
        if try db.fetchOne(Int.self, "SELECT 1 FROM searchRestart") != nil { return true }
        let going = try db.fetchOne(Int.self, "SELECT count(title) FROM searchQueue") ?? 0
        guard going >= manyArticles else { return false }
        return try shouldStartAfresh(going: going, staying: db.fetchOne(Int.self, "SELECT count(*) FROM articles") ?? 0)
    }

    private static func prepare(after rank: Int64, _ db: Connection) throws -> Batch {
        var batch = Batch()
        var texts: [(id: Int64, text: String)] = []
        var bytes = 0
        var isExhausted = false
        while bytes < batchBytes, !isExhausted {
            let rows = try db.fetchAll(
                """
                SELECT old.rank, ticket, old.title, old.author, old.summary, old.html, old.page, old.files,
                    articles.title, articles.author, articles.summary, bodies.html, bodies.page,
                    (SELECT files FROM searchTexts WHERE id = articles.id)
                FROM searchQueue AS old
                    LEFT JOIN articles ON articles.rank = old.rank LEFT JOIN bodies ON articleID = articles.id
                WHERE old.rank > \(batch.lastRank ?? rank) ORDER BY old.rank LIMIT 50
                """
            ) { (rank: $0.int64(0), ticket: $0.int64(1), old: text(of: $0, from: 2), new: text(of: $0, from: 8)) }
            for row in rows {
                batch.tickets.append((row.rank, row.ticket))
                if let old = row.old { batch.oldTexts.append((row.rank, old)) }
                if let new = row.new { texts.append((row.rank, new)) }
                bytes += (row.old?.utf8.count ?? 0) + (row.new?.utf8.count ?? 0) + 100
            }
            isExhausted = rows.count < 50
        }
        batch.entries = try index.entries(texts, in: db)
        return batch
    }

    /// The six columns from `first` on are an article's title, author, summary, body, page and files. Nil if they are null.
    private static func text(of row: SQLRow, from first: Int) -> String? {
        guard let title = row.optionalString(first) else { return nil }
        let author = row.string(first + 1)
        let summary = row.string(first + 2)
        let body = HTMLText.searchable(row.string(first + 3))
        let page = HTMLText.searchable(row.string(first + 4))
        let files = row.string(first + 5)
        // Most summaries are the start of the body, and need no second place in the index.
        let extra = body.utf8.starts(with: summary.utf8.dropLast(3)) ? "" : summary
        return [spellings(of: title), author, extra, body, page, files].joined(separator: "\n")
    }

    /// A title with CO₂ in it is also found by CO2.
    private static func spellings(of title: String) -> String {
        func isMarked(_ scalar: Unicode.Scalar) -> Bool {
            scalar.value > 0xB1 && scalar.properties.generalCategory == .otherNumber
        }
        guard title.unicodeScalars.contains(where: isMarked) else { return title }
        return title + "\n" + title.unicodeScalars.map { isMarked($0) ? $0.decomposed : String($0) }.joined()
    }

    private static func store(_ batch: Batch, in db: Connection) throws {
        let dequeue = try db.prepare("DELETE FROM searchQueue WHERE rank = ? AND ticket = ?")
        var current: Set<Int64> = []
        for (rank, ticket) in batch.tickets {
            dequeue.bind(rank, at: 0)
            dequeue.bind(ticket, at: 1)
            if try dequeue.execute() > 0 { current.insert(rank) }
        }
        try index.remove(batch.oldTexts.filter { current.contains($0.id) }, in: db)
        try index.store(batch.entries.filter { current.contains($0.id) }, in: db)
    }
}
