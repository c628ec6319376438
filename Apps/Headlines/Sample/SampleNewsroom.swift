import HeadlinesFeeds
import HeadlinesLibrary
import HeadlinesMarkup
import SampleArt
import TandemAccounts
import TandemEssentials
import TandemHTTP

/// An invented newsroom that answers in process as NewsAPI, as RSS feeds, and as the pages and pictures behind them.
///
/// Its host ends in `.invalid`, which no name server answers for. Requests for any other host go to `outside`.
struct SampleNewsroom: HTTPTransport {
    static let host = "sample.invalid"
    static let site = "https://\(host)"

    let outside: any HTTPTransport
    let now: @Sendable () -> Date

    func send(_ request: HTTPRequest, maximumBodySize: Int) async throws -> HTTPResponse {
        guard request.url.host() == Self.host else {
            return try await outside.send(request, maximumBodySize: maximumBodySize)
        }
        let path = request.url.path().split(separator: "/").map(String.init)
        let story = path.last.flatMap { Int($0) }.flatMap { number in Story.all.first { $0.number == number } }
        switch (path.first, path.last, story) {
        case ("v2", "top-headlines", _):
            let category = request.query("category") ?? "general"
            return try articles(
                Story.all.filter { $0.desk.category.map { [$0, "general"].contains(category) } == true }, for: request)
        case ("v2", "everything", _):
            let words = (request.query("q") ?? "").lowercased().split(separator: " ")
            return try articles(Story.all.filter { words.allSatisfy($0.page.lowercased().contains) }, for: request)
        case ("feeds", let name, _):
            guard let desk = Desk.blogs.first(where: { $0.slug == name }) else { break }
            return HTTPResponse(body: Data(feed(of: desk).utf8))
        case ("stories", _, let story?):
            return HTTPResponse(headers: ["Content-Type": "text/html; charset=utf-8"], body: Data(story.page.utf8))
        case ("pictures", _, let story?):
            return HTTPResponse(body: SampleArt.landscape(seed: story.number))
        default: break
        }
        return HTTPResponse(status: 404)
    }

    func addresses(of host: String) async -> [String] { host == Self.host ? [] : await outside.addresses(of: host) }

    /// Stories are spread over the last two days, counted from the last full hour.
    private func date(of story: Story) -> Date {
        let hour = (now().timeIntervalSince1970 / 3600).rounded(.down) * 3600
        return Date(timeIntervalSince1970: hour - TimeInterval(story.number * (story.number + 12) * 60))
    }

    private func articles(_ stories: [Story], for request: HTTPRequest) throws -> HTTPResponse {
        let size = request.query("pageSize").flatMap { Int($0) } ?? 20
        let page = request.query("page").flatMap { Int($0) } ?? 1
        let articles = stories.dropFirst((page - 1) * size).prefix(size).map { story in
            let texts = [
                "author": story.desk.author, "title": story.title, "description": story.summary, "url": story.url,
                "urlToImage": story.picture, "publishedAt": date(of: story).formatted(.iso8601),
                "content": "\(story.paragraphs[0]) [+\(story.paragraphs.dropFirst().joined().count) chars]",
            ]
            var fields = texts.mapValues(JSONValue.string)
            fields["source"] = .object(["name": .string(story.desk.name)])
            return JSONValue.object(fields)
        }
        let reply: [String: JSONValue] = [
            "status": .string("ok"), "totalResults": .integer(stories.count), "articles": .array(articles),
        ]
        return HTTPResponse(body: try JSONEncoder().encode(reply))
    }

    private func feed(of desk: Desk) -> String {
        let items = Story.all.filter { $0.desk == desk }.map { story in
            """
            <item><title>\(HTMLText.escape(story.title))</title><link>\(story.url)</link><guid>\(story.url)</guid>
            <pubDate>\(date(of: story).formatted(.iso8601))</pubDate><dc:creator>\(desk.author)</dc:creator>
            <description>\(HTMLText.escape(story.summary))</description>
            <content:encoded>\(HTMLText.escape(story.html))</content:encoded></item>
            """
        }
        return """
            <rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/" \
            xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><title>\(desk.name)</title><link>\(Self.site)</link>
            \(items.joined(separator: "\n"))</channel></rss>
            """
    }
}

extension Library.Setup {
    /// The same setup on the sample newsroom, with a library of its own that starts out with the sample's feeds.
    package var sample: Library.Setup {
        var setup = self
        setup.folder = folder.appending(path: "sample")
        setup.secrets = InMemorySecretStore()
        setup.transport = transport.map { SampleNewsroom(outside: $0, now: now) }
        setup.newsURL = URL(address: SampleNewsroom.site + "/v2")
        setup.newsKey = Secret("sample")
        setup.initialFeeds = Desk.blogs.dropLast().map {
            OPML.Subscription(url: $0.feed, title: $0.name, folder: $0.folder)
        }
        setup.starterFeeds = Desk.blogs.map { StarterFeed(title: $0.name, summary: "An invented blog", url: $0.feed) }
        return setup
    }
}
