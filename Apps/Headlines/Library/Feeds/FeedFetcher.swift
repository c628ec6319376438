import TandemEssentials
import TandemHTTP
import TandemSync

/// Fetches and parses one feed.
struct FeedFetcher: Sendable {
    let http: HTTPClient
    let passwords: FeedPasswords
    let now: @Sendable () -> Date
    private let largeFetches = Turns()

    func fetch(_ feed: DueFeed) async -> FeedFetch {
        do {
            var client = http.forFeed(at: feed.url)
            client.credential = try await passwords.login(of: feed.id, at: feed.url, user: feed.user)?.credential
            let response = try await send(HTTPRequest(url: feed.url, validators: feed.terms.validators), by: client)
            let terms = FeedFetch.Terms(
                response, from: feed.url, hasPassword: feed.user != nil, previous: feed.terms, now: now())
            if response.isNotModified { return .success(terms, nil) }
            let fingerprint = Fingerprint.of(response.body)
            if fingerprint == feed.fingerprint { return .success(terms, nil) }
            return .success(terms, try FeedFetch.Content(response, fingerprint: fingerprint))
        } catch {
            let answered = (error as? HTTPError)?.response?.url ?? feed.url
            return .failure(Problem(error, url: feed.url, now: now()), host: answered.server)
        }
    }

    /// Two dozen replies at the full limit would not fit in a phone's memory. So the rare large feed is asked for
    /// again, alone.
    private func send(_ request: HTTPRequest, by client: HTTPClient) async throws -> HTTPResponse {
        var modest = client
        modest.maximumBodySize = 6 << 20
        do {
            return try await modest.sendFollowingRefreshes(request)
        } catch let error as HTTPError where error.reason == .tooLarge(limit: modest.maximumBodySize) {
            return try await largeFetches.take { try await client.sendFollowingRefreshes(request) }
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
