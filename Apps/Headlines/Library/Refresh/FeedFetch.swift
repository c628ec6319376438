import Foundation
import HeadlinesFeeds
import TandemHTTP

/// A feed as it stood before a fetch.
struct DueFeed: Sendable {
    let id: Int64
    let url: URL
    let title: String
    let user: String?
    let validators: Validators
    let fingerprint: Int64?
}

/// What came of fetching a feed, worked out as far as can be without the database.
enum FeedFetch: Sendable {
    /// What a good reply says about the next request.
    struct Terms: Sendable {
        var validators: Validators
        var maxAge: TimeInterval?
        var movedTo: URL?

        init(_ response: HTTPResponse, from url: URL, hasPassword: Bool, previous: Validators = Validators()) {
            validators = response.validators
            if response.isNotModified {
                validators.etag = validators.etag ?? previous.etag
                validators.lastModified = validators.lastModified ?? previous.lastModified
            }
            maxAge = response.maxAge
            // Remembering a move to another origin would send the password there next time.
            movedTo = response.permanentURL.flatMap { !hasPassword || url.sharesCredentials(with: $0) ? $0 : nil }
        }
    }

    struct Content: Sendable {
        let title: String?
        let siteURL: String?
        let arrivals: [Arrival]
        let fingerprint: Int64
        let byteCount: Int

        /// - Throws: `FeedError`.
        init(_ response: HTTPResponse, fingerprint: Int64? = nil) throws {
            let feed = try Feed(data: response.body, url: response.url, charset: response.charset)
            title = feed.title
            siteURL = feed.siteURL
            arrivals = feed.items.map { Arrival($0, feedURL: response.url) }
            self.fingerprint = fingerprint ?? Fingerprint.of(response.body)
            byteCount = response.body.count
        }
    }

    struct Failure: Sendable {
        let message: String
        var isUnreachable = false
        var isGone = false
        var retryAt: Date?
        /// The host that answered, which after a redirect is not the feed's.
        let host: String

        init(_ error: any Error, url: URL, now: Date) {
            let response = (error as? HTTPError)?.response
            isUnreachable = (error as? HTTPError)?.reason == .unreachable
            isGone = response?.status == 410
            retryAt = response.flatMap { PoliteTransport.pauseEnd(of: $0, now: now) }
            host = (response?.url ?? url).server
            message =
                switch (error, response?.status) {
                case (is FeedError, _): "\(url.shown) \(error)."
                case (_, 401): "\(url.shown) answered 401. It needs the right user name and password."
                case (_, 403): "\(url.shown) answered 403. It does not let this reader in."
                case (_, 404): "\(url.shown) answered 404. Check the address, or remove it."
                case (_, 410): "\(url.shown) answered 410: it is gone for good, and is no longer fetched. Remove it."
                default: "\(error)"
                }
        }
    }

    /// With no content, the feed is as it was.
    case success(Terms, Content?)
    case failure(Failure)

    var byteCount: Int {
        if case .success(_, let content?) = self { content.byteCount } else { 0 }
    }

    static func perform(_ feed: DueFeed, with library: Library) async -> FeedFetch {
        do {
            var client = library.politeHTTP.forFeed(at: feed.url)
            client.credential = try await library.login(of: feed.id, at: feed.url, user: feed.user)?.credential
            let request = HTTPRequest(url: feed.url, validators: feed.validators)
            let response = try await send(request, by: client, largeFetches: library.largeFetches)
            let terms = Terms(response, from: feed.url, hasPassword: feed.user != nil, previous: feed.validators)
            if response.isNotModified { return .success(terms, nil) }
            let fingerprint = Fingerprint.of(response.body)
            return .success(
                terms, fingerprint == feed.fingerprint ? nil : try Content(response, fingerprint: fingerprint))
        } catch {
            return .failure(Failure(error, url: feed.url, now: library.now()))
        }
    }

    /// Two dozen replies at the full limit would not fit in a phone's memory. So the rare large feed is asked for
    /// again, alone.
    private static func send(_ request: HTTPRequest, by client: HTTPClient, largeFetches: Turns) async throws
        -> HTTPResponse
    {
        var modest = client
        modest.maximumBodySize = 6 << 20
        do {
            return try await modest.send(request)
        } catch let error as HTTPError where error.reason == .tooLarge(limit: modest.maximumBodySize) {
            return try await largeFetches.run { try await client.send(request) }
        }
    }
}

extension HTTPClient {
    /// A feed's address is the user's choice, but where it redirects is the publisher's.
    func forFeed(at url: URL) -> HTTPClient {
        var client = self
        client.headers["Accept"] = "application/rss+xml, application/atom+xml, application/feed+json, */*;q=0.8"
        // A failing feed backs off by its schedule instead.
        client.retryPolicy = .never
        let isOnThisDevice = ["localhost", "127.0.0.1", "::1"].contains(url.host())
        client.addressPolicy = isOnThisDevice ? .any : .publicOnly(exceptHost: url.host())
        return client
    }
}
