import Foundation
import HeadlinesMarkup
import TandemDatabase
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

    /// The newest articles, from the rank `highestRank` down.
    package func list(_ query: ArticleQuery, from highestRank: Int64 = .max, limit: Int) async throws -> [Article] {
        if query.search != nil { try await indexer.catchUpIfWritable() }
        return try await database.read { try query.fetch(ranks: .min...highestRank, limit: limit, $0) }
    }

    package func window(on query: ArticleQuery) -> Window<Int64, Article> {
        Window(in: database, key: { $0.rank }, fetch: query.fetch)
    }

    package func window(onSearch search: SearchQuery) -> Window<Int64, Found> {
        Window(in: database, key: { $0.article.rank }) { keyset, db in
            try ArticleQuery(search: search).fetch(keyset, db).map {
                Found(article: $0, snippet: try Self.snippet(of: $0, for: search, db))
            }
        }
    }

    package func snippets(of articles: [Article], for search: SearchQuery) async throws -> [[SearchQuery.Run]] {
        try await database.read { db in try articles.map { try Self.snippet(of: $0, for: search, db) } }
    }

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

    /// The unread article to read after the one with `id`: the next in its list, else the first there, else any.
    package func nextUnread(after id: Int64?, in query: ArticleQuery, or newsList: News.List? = nil) async throws
        -> Int64?
    {
        try await database.read { db in
            func first(in query: ArticleQuery, from rank: Int64 = .max) throws -> Int64? {
                var unread = query
                unread.isUnread = true
                unread.keepsReadSince = nil
                return try unread.fetch(ranks: .min...rank, limit: 2, db).map(\.id).first { $0 != id }
            }
            if let newsList, let next = try News.unreadIDs(in: newsList, after: id, db).first(where: { $0 != id }) {
                return next
            }
            let rank = try db.fetchOne(Int64.self, "SELECT rank FROM articles WHERE id = \(id)")
            return try first(in: query, from: rank ?? .max) ?? first(in: query) ?? first(in: ArticleQuery())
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
