import Foundation
import HeadlinesNewsAPI
import TandemHTTP
import TandemTesting
import TestSupport
import Testing

struct NewsAPIClientTests {
    let transport = ScriptedTransport()
    var client: NewsAPIClient {
        var http = HTTPClient(transport: transport)
        http.retryPolicy = .never
        return NewsAPIClient(http: http, key: Secret("hunter2"), now: { Date(timeIntervalSince1970: 0) })
    }

    func page(_ articles: String...) async throws -> NewsPage {
        await transport.reply(
            .text(#"{"status":"ok","totalResults":61,"articles":[\#(articles.joined(separator: ","))]}"#))
        return try await client.topHeadlines(country: "us", category: "science", page: 2, pageSize: 50)
    }

    func problem(_ status: Int, _ code: String, headers: HTTPHeaders = [:]) -> HTTPResponse {
        .text(#"{"status":"error","code":"\#(code)","message":"About hunter2."}"#, status: status, headers: headers)
    }

    @Test func readsAnArticleAndSendsTheKeyInAHeader() async throws {
        let page = try await page(
            """
            {"source":{"id":null,"name":"Lab Notes"},"author":"Ada","title":" Tides ","description":"Why they turn.",
             "url":"https://lab.example/tides","urlToImage":"//lab.example/a b.jpg",
             "publishedAt":"2024-08-10T00:52:11.0025483Z","content":"The moon… [+2829 chars]"}
            """)
        let article = try #require(page.articles.first)
        #expect(
            [article.title, article.source, article.author, article.summary, article.content] == [
                "Tides", "Lab Notes", "Ada", "Why they turn.", "The moon…",
            ])
        #expect(
            article.url == address("https://lab.example/tides")
                && article.imageURL == address("https://lab.example/a%20b.jpg"))
        #expect(article.published.map { Int($0.timeIntervalSince1970) } == 1_723_251_131)
        let request = try #require(await transport.requests.first)
        #expect(
            request.url
                == address("https://newsapi.org/v2/top-headlines?country=us&category=science&page=2&pageSize=50"))
        #expect(request.headers["X-Api-Key"] == "hunter2" && request.headers["User-Agent"] != nil)
    }

    @Test func placeholdersAndMalformedArticlesCostOnlyThemselves() async throws {
        let page = try await page(
            #"{"title":"[Removed]","url":"https://removed.com"}"#, #"{"title":5}"#, "null", "[]", "{}",
            #"{"title":"Kept","source":null,"author":"https://me.example","url":"javascript:x","publishedAt":"?"}"#,
            #"{"title":null,"description":"Only this.","author":"","publishedAt":"1970-01-01T00:00:00Z"}"#)
        #expect(page.articles.map(\.title) == ["Kept", "Only this."])
        #expect(page.articles.allSatisfy { $0.author == nil && $0.url == nil && $0.published == nil })
        #expect(page.sentCount == 7 && page.total == 61 && !page.isCapped)
    }

    @Test(arguments: [
        ("Short.", "Short."), ("See <a href=… [+9 chars]", "See …"), ("1 < 2… [+9 chars]", "1 < 2…"),
        ("[+9 chars]", nil),
    ])
    func truncationMarkIsRemoved(sent: String, content: String?) async throws {
        #expect(try await page(#"{"title":"T","content":"\#(sent)"}"#).articles.map(\.content) == [content])
    }

    @Test func resultCapEndsALaterPageQuietly() async throws {
        await transport.handle { _ in problem(426, "maximumResultsReached") }
        let page = try await client.everything(query: "C++ & tides", page: 6)
        #expect(page.isCapped && page.articles.isEmpty)
        #expect(await transport.requests.first?.query("q") == "C++ & tides")
        #expect(await failure(NewsAPIError.self) { try await client.everything(query: "tides") }?.kind == .planLimit)
    }

    @Test func eachFailureHasItsOwnMessageWithoutTheKey() async throws {
        let cases: [(HTTPResponse, NewsAPIError.Kind)] = [
            (problem(401, "apiKeyInvalid"), .unauthorized), (problem(200, "apiKeyDisabled"), .unauthorized),
            (problem(426, "parameterInvalid"), .planLimit), (problem(500, "unexpectedError"), .server),
            (
                problem(429, "rateLimited", headers: ["Retry-After": "60"]),
                .rateLimited(until: Date(timeIntervalSince1970: 60))
            ),
            (problem(400, "hunter2"), .badRequest), (.text("<html>hunter2", status: 502), .server),
            (.text("<html>hunter2"), .malformed), (.text(#"{"articles":[{"title":"hunter2"#), .malformed),
        ]
        var messages: Set<String> = []
        for (reply, kind) in cases {
            await transport.reply(reply)
            let error = try #require(await failure(NewsAPIError.self) { try await client.topHeadlines(country: "us") })
            #expect(error.kind == kind && !"\(error)".contains("hunter2"))
            messages.insert(error.description)
        }
        #expect(messages.count == cases.count)
        await transport.fail(.unreachable)
        #expect(await failure(NewsAPIError.self) { try await client.sources() }?.kind == .offline)
    }

    @Test func listsSources() async throws {
        await transport.reply(
            .text(#"{"status":"ok","sources":[{"id":"lab","name":"Lab","country":"us"},{"id":1},{}]}"#))
        #expect(try await client.sources(language: "en").map(\.name) == ["Lab"])
        #expect(
            await transport.requests.first?.url == address("https://newsapi.org/v2/top-headlines/sources?language=en"))
    }
}
