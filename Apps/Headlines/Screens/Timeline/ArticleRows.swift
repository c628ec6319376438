import HeadlinesLibrary
import TandemDatabase
import TandemEssentials
import TandemLists
import TandemScreens

extension ListSource {
    static func articles(_ query: ArticleQuery, engine: HeadlinesEngine) -> ListSource {
        let window = engine.library.articles.window(on: query)
        return ListSource(window, refresh: { try await engine.refresh(query.scope, force: $0) }) { article in
            var row = ListRow(article)
            if query.since == nil { row.section = DayName.of(article.place, now: engine.library.now()) }
            return row
        }
    }

    static func news(_ list: News.List, library: Library) -> ListSource {
        let pager = library.news.pager(for: list)
        return ListSource(library.news.window(of: pager), pager: pager, row: ListRow.init)
    }

    /// Search has to see what has just arrived, so its refresh is to finish the index.
    static func search(_ query: ArticleQuery, library: Library) -> ListSource {
        guard let search = query.search else {
            return ListSource(library.articles.window(on: query), row: ListRow.init)
        }
        let window = library.articles.window(on: query, showing: search)
        return ListSource(window, refresh: { _ in try await library.articles.finishIndexing() }, row: ListRow.init)
    }
}

extension ListRow {
    @Sendable init(_ article: Article) {
        let isUntitled = article.isUntitled || article.summary == article.title
        self.init(
            id: String(article.id), title: isUntitled ? article.summary ?? "" : article.title, subtitle: article.source,
            detail: isUntitled ? [] : article.summary.map { [TextRun($0)] } ?? [],
            picture: article.image.map {
                Picture(url: $0, trustedHost: article.trustedHost(forPictures: [$0]), referrer: article.url)
            },
            time: article.date, badge: article.recording,
            isUnread: !article.isRead, isStarred: article.isStarred)
    }

    @Sendable fileprivate init(_ found: Articles.Found) {
        self.init(found.article)
        title = found.article.title
        detail = found.snippet.map { TextRun($0.text, isHighlighted: $0.isMatch) }
    }
}

extension Desk {
    func toggleStar<S>(ofRow id: String) -> Effect<S> {
        Int64(id).map { id in save { try await $0.marks.toggleStar(of: id) } } ?? .none
    }

    func toggleRead<S>(ofRow id: String) -> Effect<S> {
        Int64(id).map { id in save { try await $0.marks.toggleRead(of: id) } } ?? .none
    }
}
