import HeadlinesLibrary
import TandemDatabase
import TandemLists
import TandemScreens

extension ListSource {
    static func articles(_ query: ArticleQuery, engine: HeadlinesEngine) -> ListSource {
        let window = engine.library.articles.window(on: query)
        return ListSource(window, refresh: { try await engine.refresh(query.scope, force: $0) }, row: ListRow.init)
    }

    static func news(_ list: News.List, library: Library) -> ListSource {
        let pager = library.news.pager(for: list)
        return ListSource(library.news.window(of: pager), pager: pager, row: ListRow.init)
    }

    /// Search has to see what has just arrived, so its refresh is to finish the index.
    static func search(_ search: SearchQuery, library: Library) -> ListSource {
        let window = library.articles.window(onSearch: search)
        return ListSource(window, refresh: { _ in try await library.articles.finishIndexing() }, row: ListRow.init)
    }
}

extension ListRow {
    @Sendable fileprivate init(_ article: Article) {
        self.init(
            id: String(article.id), title: article.title, subtitle: article.source,
            detail: article.summary.flatMap { $0 == article.title ? nil : [TextRun($0)] } ?? [],
            picture: article.image.map {
                Picture(url: $0, trustedHost: article.trustedHost(forPictures: [$0]), referrer: article.url)
            },
            time: article.date, badge: article.recording,
            isUnread: !article.isRead, isStarred: article.isStarred)
    }

    @Sendable fileprivate init(_ found: Articles.Found) {
        self.init(found.article)
        detail = found.snippet.map { TextRun($0.text, isHighlighted: $0.isMatch) }
    }
}

extension Effect {
    static func toggleStar(of id: String, in list: ListState, library: Library) -> Effect {
        guard let row = list.rows.first(where: { $0.id == id }), let id = Int64(id) else { return .none }
        return .saving { try await library.marks.mark([id], starred: !row.isStarred) }
    }

    static func toggleRead(of id: String, in list: ListState, library: Library) -> Effect {
        guard let row = list.rows.first(where: { $0.id == id }), let id = Int64(id) else { return .none }
        return .saving { try await library.marks.mark([id], read: row.isUnread) }
    }
}
