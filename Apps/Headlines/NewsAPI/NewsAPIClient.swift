import TandemEssentials
import TandemHTTP

/// Asks NewsAPI for articles and publishers. Every method throws ``NewsAPIError`` or `CancellationError`.
package struct NewsAPIClient: Sendable {
    /// The categories of top headlines, the broadest first.
    package static let categories = [
        "general", "business", "technology", "science", "health", "sports", "entertainment",
    ]

    private var http: HTTPClient
    private let now: @Sendable () -> Date

    /// Creates a client of the service at `baseURL`, or of newsapi.org. The key travels in a header.
    package init(http: HTTPClient, baseURL: URL? = nil, key: Secret, now: @escaping @Sendable () -> Date = Date.init) {
        self.http = http
        self.http.baseURL = baseURL ?? NewsAPI.baseURL
        self.http.credential = NewsAPI.apiKey(key)
        self.now = now
    }

    /// One page of the current headlines. Pages count from 1.
    package func topHeadlines(
        country: String? = nil, category: String? = nil, page: Int = 1, pageSize: Int = 20
    ) async throws -> NewsPage {
        let endpoint = NewsAPI.topHeadlines(country: country, category: category, page: page, pageSize: pageSize)
        return try await articles(from: endpoint, page: page)
    }

    /// One page of NewsAPI's own search, newest first. Pages count from 1.
    package func everything(query: String, page: Int = 1, pageSize: Int = 20) async throws -> NewsPage {
        let endpoint = NewsAPI.everything(q: query, sortBy: .publishedAt, page: page, pageSize: pageSize)
        return try await articles(from: endpoint, page: page)
    }

    /// The publishers that headlines come from.
    package func sources(
        category: String? = nil, language: String? = nil, country: String? = nil
    ) async throws -> [NewsSource] {
        try await send(NewsAPI.sources(category: category, language: language, country: country))
            .sources.compactMap { $0.value.flatMap(NewsSource.init) }
    }

    private func articles(from endpoint: Endpoint<NewsAPI.ArticleList>, page: Int) async throws -> NewsPage {
        do {
            let list = try await send(endpoint)
            let articles = list.articles.compactMap { $0.value.flatMap(NewsArticle.init) }
            return NewsPage(articles: articles, sentCount: list.articles.count, total: list.totalResults)
        } catch let error as NewsAPIError where error.code == NewsAPIError.resultCap && page > 1 {
            return NewsPage(articles: [], sentCount: 0, total: nil, isCapped: true)
        }
    }

    private func send<Reply>(_ endpoint: Endpoint<Reply>) async throws -> Reply {
        // A proxy can pass an error's body on under the status 200.
        let http = http.intercepted { request, send in
            let response = try await send(request)
            if response.status == 200, response.newsAPIProblem != nil { throw HTTPError(.status(response)) }
            return response
        }
        do {
            return try await http.send(endpoint)
        } catch let error as HTTPError {
            throw NewsAPIError(error, now: now())
        }
    }
}
