import Foundation
import TandemAccounts
import TandemDatabase
import TandemHTTP
import TandemTesting

@testable import HeadlinesLibrary
@testable import HeadlinesScreens

/// An item of a test feed.
struct Item {
    var title: String?
    var link: String?
    var guid: String?
    var date: String? = "2024-03-05T09:00:00Z"
    var body = ""
    var extra = ""

    /// An item whose title, link and GUID all come from `name`.
    static func named(_ name: String, day: Int = 5, body: String = "", extra: String = "") -> Item {
        let slug = name.lowercased().replacingOccurrences(of: " ", with: "-")
        return Item(
            title: name, link: "https://example.com/\(slug)", guid: slug,
            date: String(format: "2024-03-%02dT09:00:00Z", day),
            body: body, extra: extra)
    }

    var xml: String {
        let fields = [
            ("title", title), ("link", link), ("guid isPermaLink='false'", guid), ("pubDate", date),
            ("description", body),
        ]
        let elements = fields.compactMap { name, text in
            text.map { "<\(name)><![CDATA[\($0)]]></\(name.prefix { $0 != " " })>" }
        }
        return "<item>\(elements.joined())\(extra)</item>"
    }
}

func rss(_ items: [Item], title: String = "Example", headers: HTTPHeaders = [:]) -> HTTPResponse {
    .text(
        "<rss version='2.0'><channel><title>\(title)</title>\(items.map(\.xml).joined())</channel></rss>",
        headers: headers)
}

func quirk(_ name: String) throws -> Data {
    try Data(
        contentsOf: URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../Fixtures/quirks/\(name)"))
}

/// A library in a scratch folder, on a test clock, and the invented web that it reads.
final class Newsstand: Sendable {
    private actor Web {
        var replies: [String: HTTPResponse] = [:]
        func set(_ reply: HTTPResponse?, at address: String) { replies[address] = reply }
    }

    static let address = "https://example.com/feed"

    let clock = TestClock()
    let folder = FileManager.default.temporaryDirectory.appending(path: "headlines-\(UUID())")
    let secrets = InMemorySecretStore()
    let transport: ScriptedTransport
    let setup: Library.Setup
    let library: Library
    private let web = Web()

    /// An address with nothing set cannot be reached.
    init(hosts: [String: [String]] = [:], configure: (inout Library.Setup) -> Void = { _ in }) {
        transport = ScriptedTransport(hosts: hosts) { [web] request in
            guard let reply = await web.replies[request.url.absoluteString] else { throw HTTPError(.unreachable) }
            return reply
        }
        var setup = Library.Setup(folder: folder, transport: transport, secrets: secrets)
        setup.now = { [clock] in clock.date }
        configure(&setup)
        self.setup = setup
        library = Library(setup)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func serve(_ reply: HTTPResponse?, at address: String = address) async { await web.set(reply, at: address) }

    @discardableResult
    func subscribe(_ reply: HTTPResponse, at address: String = address, folder: String? = nil) async throws -> Int64 {
        await serve(reply, at: address)
        return try await library.subscriptions.add(address, folder: folder).subscription.id
    }

    @discardableResult
    func refresh(to reply: HTTPResponse? = nil, _ mode: RefreshMode = .forced) async throws -> RefreshReport {
        if let reply { await serve(reply) }
        let report = try await library.refresher.refresh(mode)
        try await library.tidier.tidyUp()
        return report
    }

    func articles(_ query: ArticleQuery = ArticleQuery()) async throws -> [Article] {
        try await library.articles.list(query, limit: 1000)
    }
    func titles(_ query: ArticleQuery = ArticleQuery()) async throws -> [String] {
        try await articles(query).map(\.title)
    }
    func search(_ text: String) async throws -> [String] { try await titles(ArticleQuery(search: SearchQuery(text))) }
    func unreadTitles() async throws -> [String] { try await titles(ArticleQuery(isUnread: true)) }

    func id(of title: String) async throws -> Int64 {
        guard let article = try await articles().first(where: { $0.title == title }) else {
            throw LibraryError.noArticle(title)
        }
        return article.id
    }

    func feed() async throws -> Subscription {
        guard let feed = try await library.subscriptions.all().first else { throw LibraryError.noFeed }
        return feed
    }

    var requestedAddresses: [String] {
        get async { await transport.requests.map(\.url.absoluteString) }
    }

    func advance(hours: Double) { clock.advance(by: .seconds(hours * 3600)) }
}
