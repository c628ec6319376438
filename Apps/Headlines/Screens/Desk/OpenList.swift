import HeadlinesLibrary
import TandemEssentials

/// A list as the user sees it, in its order and with its filter. The articles that are opened from it step through it.
@MainActor
final class OpenList {
    let source: Source
    /// Nil until the user's choices have been read.
    var articles: ArticleList?
    /// Each article as it is opened, for the list to keep in view.
    let opened = Mailbox<Article>()
    let openedAt: Date

    private let library: Library

    init(_ source: Source, library: Library) {
        self.source = source
        self.library = library
        openedAt = library.now()
    }

    func load() async throws -> ArticleList {
        if let articles { return articles }
        let loaded = try await read()
        articles = articles ?? loaded
        return articles ?? loaded
    }

    private func read() async throws -> ArticleList {
        if source.isNews, let list = source.newsList(country: try await library.preferences.current().country) {
            return .news(list)
        }
        let choices = try await library.preferences.choices(for: source.listName)
        var query = source.query(now: library.now())
        query.isUnread = query.isUnread || choices.isUnreadOnly
        query.isOldestFirst = choices.isOldestFirst
        query.keepsReadSince = openedAt
        return .stored(query)
    }
}
