import HeadlinesFeeds
import TandemEssentials
import TandemHTTP

/// What came of fetching a feed, worked out as far as can be without the database.
enum FeedFetch: Sendable {
    /// What a good reply says about the next request.
    struct Terms: Sendable {
        var validators = Validators()
        /// How long a reply stays fresh, and how much of that this one has spent in caches.
        var lifetime: TimeInterval?
        var age: TimeInterval = 0
        var movedTo: URL?
    }

    struct Content: Sendable {
        let title: String?
        let siteURL: String?
        let iconURL: String?
        let hasEnded: Bool
        let arrivals: [Arrival]
        let fingerprint: Int64
        let byteCount: Int

        /// - Throws: `FeedError`.
        init(_ response: HTTPResponse, fingerprint: Int64? = nil) throws {
            let feed = try Feed(data: response.body, url: response.url, charset: response.charset)
            title = feed.title
            siteURL = feed.siteURL
            iconURL = feed.iconURL
            hasEnded = feed.hasEnded
            arrivals = feed.items.map { Arrival($0, feedURL: response.url) }
            self.fingerprint = fingerprint ?? Fingerprint.of(response.body)
            byteCount = response.body.count
        }
    }

    /// With no content, the feed is as it was.
    case success(Terms, Content?)
    /// `host` is the one that answered, which after a redirect is not the feed's.
    case failure(Problem, host: String)

    var byteCount: Int {
        if case .success(_, let content?) = self { content.byteCount } else { 0 }
    }
}

extension FeedFetch.Terms {
    /// A 304 need not repeat what the last reply said.
    init(_ response: HTTPResponse, from url: URL, hasPassword: Bool, previous: Self = Self(), now: Date) {
        let kept = response.isNotModified ? previous : Self()
        validators.etag = response.validators.etag ?? kept.validators.etag
        validators.lastModified = response.validators.lastModified ?? kept.validators.lastModified
        // Sent back, a date in the future would make the server answer 304 until then.
        let sent = response.headers["Date"].flatMap(FeedDate.parse) ?? now
        if validators.lastModified.flatMap(FeedDate.parse) ?? .distantPast > sent + 60 { validators.lastModified = nil }
        lifetime = response.lifetime(now: now) ?? kept.lifetime
        age = response.age
        // Remembering a move to another origin would send the password there next time.
        movedTo = response.permanentURL.flatMap { !hasPassword || url.sharesCredentials(with: $0) ? $0 : nil }
    }
}
