/// A full-text index on FTS5, holding some text for each of an app's row IDs.
///
///     let index = SearchIndex("peopleSearch")     // and Migration("search", sql: index.schema)
///     try index.store(SearchIndex.entries([(person.rowID, person.name)]), in: db)
///     try db.fetchAll(Person.self, """
///         SELECT people.* FROM peopleSearch JOIN people ON people.rowid = peopleSearch.rowid
///         WHERE \(index.matches(SearchQuery(typed), in: db))
///         """)
///
/// Ordering by the index's `rowid` is nearly free at any size, so let row IDs follow the order that results should have.
/// To remove an entry, delete its row from the table, for instance in a trigger. Its words stay, on their own,
/// in a second table that completes prefixes.
public struct SearchIndex: Sendable {
    /// Text made ready for the index.
    public struct Entry: Sendable {
        /// The row ID that the text belongs to.
        public let id: Int64
        let folded: String
        /// Shared by the entries that were prepared together.
        let vocabulary: Vocabulary
    }

    private let table: String
    private let isCompact: Bool
    private var wordsTable: String { table + "Words" }

    /// The index in the table called `table`.
    public init(_ table: String) { self.init(table, isCompact: false) }

    /// A compact index is a third of the size. Its table has `content = ''` and no `prefix`, so it keeps neither the text
    /// nor a list of the rows for each two letters. Take an entry out with ``remove(_:in:)`` before storing its ID again.
    package init(_ table: String, isCompact: Bool) {
        self.table = table
        self.isCompact = isCompact
    }

    /// The script that creates the index, for a migration. Its text is the same in every version.
    public var schema: String {
        """
        CREATE VIRTUAL TABLE \(SQL.quoted(table)) USING fts5(text, tokenize = 'ascii', prefix = '2', columnsize = 0);
        \(tuning)
        CREATE TABLE \(SQL.quoted(wordsTable)) (word TEXT PRIMARY KEY) WITHOUT ROWID;
        """
    }

    /// A larger buffer than the default 1 MB makes fewer segments, and so less merging.
    private var tuning: String {
        let name = SQL.quoted(table)
        let merging = isCompact ? "('automerge', 16), ('crisismerge', 64)" : "('automerge', 8)"
        return "INSERT INTO \(name) (\(name), rank) VALUES ('hashsize', 16777216), \(merging);"
    }

    /// The index's tables, for ``Safeguards``. `refill` stores an entry for every row.
    public func derivedTables(refill: @escaping @Sendable (Connection) throws -> Void) -> DerivedTables {
        DerivedTables([table, wordsTable]) { db in
            try db.executeScript(tuning)
            try refill(db)
        }
    }

    /// Prepares texts for ``store(_:in:)``. It needs no connection, so a large batch can be made outside the write.
    public static func entries(_ texts: some Sequence<(id: Int64, text: String)>) -> [Entry] {
        entries(texts) { _ in true }
    }

    /// The same in a read, which spares the write the words that this index has already: worth it for large batches.
    public func entries(_ texts: some Sequence<(id: Int64, text: String)>, in db: Connection) throws -> [Entry] {
        let find = try db.prepare("SELECT 1 FROM \(SQL.quoted(wordsTable)) WHERE word = ?")
        return try Self.entries(texts) { word in
            var isNew = true
            find.bind(word, at: 0)
            try find.forEachRow { _ in isNew = false }
            return isNew
        }
    }

    private static func entries(_ texts: some Sequence<(id: Int64, text: String)>, isNew: (String) throws -> Bool)
        rethrows -> [Entry]
    {
        var folder = WordFolder()
        let folded = texts.map { (id: $0.id, text: folder.fold($0.text)) }
        let vocabulary = try Vocabulary(of: folded.lazy.map(\.text), keeping: isNew)
        // FTS5 writes its buffer out whenever a row ID goes backwards.
        return folded.map { Entry(id: $0.id, folded: $0.text, vocabulary: vocabulary) }.sorted { $0.id < $1.id }
    }

    /// Adds the entries, replacing any with the same IDs.
    public func store(_ entries: [Entry], in db: Connection) throws {
        let addWord = try db.prepare("INSERT OR IGNORE INTO \(SQL.quoted(wordsTable)) VALUES (?)")
        var added: Set<ObjectIdentifier> = []
        for entry in entries where added.insert(ObjectIdentifier(entry.vocabulary)).inserted {
            for word in entry.vocabulary.words {
                addWord.bind(word, at: 0)
                try addWord.execute()
            }
        }
        let insert = try db.prepare(
            "INSERT \(isCompact ? "" : "OR REPLACE") INTO \(SQL.quoted(table)) (rowid, text) VALUES (?, ?)")
        for entry in entries {
            insert.bind(entry.id, at: 0)
            insert.bind(entry.folded, at: 1)
            try insert.execute()
        }
    }

    /// Takes entries out of a compact index, which must be told the very texts that it was given.
    package func remove(_ texts: [(id: Int64, text: String)], in db: Connection) throws {
        let name = SQL.quoted(table)
        let delete = try db.prepare("INSERT INTO \(name) (\(name), rowid, text) VALUES ('delete', ?, ?)")
        var folder = WordFolder()
        for (id, text) in texts {
            delete.bind(id, at: 0)
            delete.bind(folder.fold(text), at: 1)
            try delete.execute()
        }
    }

    /// Empties a compact index.
    package func removeAll(in db: Connection) throws {
        try db.execute("INSERT INTO \(name: table) (\(name: table)) VALUES ('delete-all')")
        try db.execute("DELETE FROM \(name: wordsTable)")
    }

    /// The condition that holds for the index's rows that match `query`. An empty query matches none.
    public func matches(_ query: SearchQuery, in db: Connection) throws -> SQL {
        let terms = try query.phrases.map { phrase in
            // Folded words hold only letters and digits, so quoting them is enough.
            let whole = "\"\(phrase.words.joined(separator: " "))\""
            guard phrase.endsInPrefix, let prefix = phrase.words.last else { return whole }
            guard phrase.words.count == 1, prefix.unicodeScalars.count > (isCompact ? 1 : 2),
                let words = try words(startingWith: prefix, in: db)
            else { return whole + "*" }
            return words.isEmpty ? whole : "(\(words.map { "\"\($0)\"" }.joined(separator: " OR ")))"
        }
        return "\(name: table) MATCH \(terms.isEmpty ? "\"\"" : terms.joined(separator: " AND "))"
    }

    /// FTS5 answers a prefix by first gathering every row that has it, but reads whole words only as far as it must.
    /// So a prefix of few words is spelt out. Nil if there are too many.
    ///
    /// The words have a table of their own because `fts5vocab` reads all of a word's rows to reach the next word.
    private func words(startingWith prefix: String, in db: Connection) throws -> [String]? {
        let limit = 256
        let words = try db.fetchAll(
            "SELECT word FROM \(name: wordsTable) WHERE word BETWEEN \(prefix) AND \(prefix + "\u{10FFFF}") LIMIT \(limit + 1)"
        ) { $0.string(0) }
        return words.count > limit ? nil : words
    }
}
