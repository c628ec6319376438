import HeadlinesFeeds
import HeadlinesMarkup
import TandemEssentials
import TandemHTTP

/// Fetches the readable part of an article's page, and of its further pages.
struct PageFetch {
    private static let mostPages = 10

    private var client: HTTPClient

    /// `trustedHost` is the one host that may be private.
    init(trustedHost: String?, network: Network) {
        client = network.politeHTTP
        client.addressPolicy = .publicOnly(exceptHost: trustedHost)
        client.headers["Accept"] = "text/html, application/xhtml+xml, */*;q=0.8"
        client.maximumBodySize = 12 << 20
    }

    /// Nil if the page is not the article, or has no more of it. A further page that fails is left as a link.
    func article(at url: URL, check: PageCheck) async throws -> (document: Document, failure: HTTPError?)? {
        guard let (first, address) = try await readablePage(at: url), check.accepts(first) else { return nil }
        return try await whole(from: first, at: address)
    }

    /// Throws `HTTPError` or `PageError`.
    func page(at url: URL) async throws -> (page: ReadablePage, address: URL) {
        let response = try await client.sendFollowingRefreshes(HTTPRequest(url: url))
        guard !Self.isFeed(response) else { throw PageError.feed }
        let page = try ReadablePage(data: response.body, url: response.url, charset: response.charset)
        return (page, response.url ?? url)
    }

    /// An article's first page, with those that follow.
    func whole(from first: ReadablePage, at address: URL) async throws -> (document: Document, failure: HTTPError?) {
        var document = first.document
        var last = first
        for number in 2... {
            guard let next = last.address(ofPage: number, first: address) else { break }
            guard number <= Self.mostPages else { return (document.continued(at: next), nil) }
            do {
                guard let page = try await readablePage(at: next)?.page, Self.isSequel(page, of: first) else { break }
                let seen = Set(document.blocks.map(Self.key))
                document.blocks += page.document.blocks.filter { block in
                    let key = Self.key(of: block)
                    return key.count < 40 || !seen.contains(key)
                }
                document.addFiles(of: page.document)
                last = page
            } catch let error as HTTPError {
                return (document.continued(at: next), error)
            }
        }
        return (document, nil)
    }

    /// Nil for a video, a PDF or a page with no text.
    private func readablePage(at url: URL) async throws -> (page: ReadablePage, address: URL)? {
        do {
            return try await page(at: url)
        } catch is PageError {
            return nil
        }
    }

    /// Many feeds are served as HTML, so the stated type does not tell.
    private static func isFeed(_ response: HTTPResponse) -> Bool {
        (try? Feed(data: response.body, url: response.url, charset: response.charset)) != nil
    }

    /// Some sites answer any page number with the first page, or with another story.
    private static func isSequel(_ page: ReadablePage, of first: ReadablePage) -> Bool {
        let title = Wording(first.title ?? "")
        let hasTitle = page.title.map { title.missing(from: Wording($0)).count * 2 <= title.count } ?? true
        return hasTitle && page.text != first.text
    }

    /// Each page may repeat the summary and the picture.
    private static func key(of block: Block) -> String { Document(blocks: [block]).html }
}

extension Document {
    fileprivate func continued(at url: URL) -> Document {
        with(blocks: blocks + [.paragraph(spans: [Span(text: "Read the rest on the site", link: url.absoluteString)])])
    }
}
