import HeadlinesMarkup
import TandemDatabase
import TandemEssentials
import TandemSync

/// Reading the stored articles.
package struct Articles: Sendable {
    /// An article that a search found, with the stretch of its text that matches.
    package struct Found: Equatable, Sendable {
        package let article: Article
        package let snippet: [SearchQuery.Run]
    }

    let database: Database
    let indexer: SearchIndexer

    /// The first articles, or those from the one at `rank` on.
    package func list(_ query: ArticleQuery, from rank: Int64? = nil, limit: Int) async throws -> [Article] {
        if query.search != nil { try await indexer.catchUpIfWritable() }
        return try await database.read {
            try query.fetch(ranks: query.ranks(from: rank), newestFirst: !query.isOldestFirst, limit: limit, $0)
        }
    }

    package func window(on query: ArticleQuery) -> Window<Int64, Article> {
        Window(in: database, key: { $0.rank }, fetch: query.fetch)
    }

    package func window(on query: ArticleQuery, showing search: SearchQuery) -> Window<Int64, Found> {
        Window(in: database, key: { $0.article.rank }) { keyset, db in
            try query.fetch(keyset, db).map {
                Found(article: $0, snippet: try Self.snippet(of: $0, for: search, db))
            }
        }
    }

    package func snippets(of articles: [Article], for search: SearchQuery) async throws -> [[SearchQuery.Run]] {
        try await database.read { db in try articles.map { try Self.snippet(of: $0, for: search, db) } }
    }

    /// It counts its steps only when there is much to index.
    package var indexingJob: Job<Void, Void> { indexer.job }

    /// Indexes whatever has arrived, or an interrupted run left unindexed.
    package func finishIndexing() async throws { try await indexer.catchUp() }

    /// Nil once the article is gone.
    package func observe(id: Int64) -> LiveQuery<FullArticle?> {
        database.observe { try FullArticle.fetch(id: id, $0) }
    }

    package func article(id: Int64) async throws -> FullArticle {
        guard let article = try await observe(id: id).current else { throw LibraryError.noArticle(String(id)) }
        return article
    }

    /// The index of the block at which the user left an article, or 0.
    package func place(in id: Int64) async throws -> Int {
        try await database.read { try $0.fetchOne(Int.self, "SELECT block FROM places WHERE articleID = \(id)") } ?? 0
    }

    package func notePlace(_ block: Int, in id: Int64) async throws {
        try await database.write { db in
            try db.execute("DELETE FROM places WHERE articleID = \(id)")
            if block > 0 { try db.execute("INSERT INTO places SELECT id, \(block) FROM articles WHERE id = \(id)") }
        }
    }

    /// The stretch of its text that a search found or, if the match is in the title or author, the start of it.
    private static func snippet(of article: Article, for search: SearchQuery, _ db: Connection) throws
        -> [SearchQuery.Run]
    {
        let html = try db.fetchOne(
            String.self, "SELECT coalesce(page, html) FROM bodies WHERE articleID = \(article.id)")
        return search.snippet(of: HTMLText.marked(html ?? ""))
    }
}
