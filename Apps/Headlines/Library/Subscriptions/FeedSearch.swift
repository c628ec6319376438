import HeadlinesFeeds
import TandemEssentials
import TandemHTTP

/// The feed answered 401, so it can be added only with a user name and password.
package struct NeedsPassword: Error, CustomStringConvertible {
    /// The address that asks, with no password in it.
    package let address: String
    package let description: String
}

/// One of several feeds that a site has.
package struct OfferedFeed: Equatable, Sendable {
    package let title: String
    package let url: String
}

/// The site has several feeds, and the user is to choose.
package struct NeedsChoice: Error {
    package let feeds: [OfferedFeed]
}

/// Finds the feed at an address, or that of the site there.
struct FeedSearch {
    struct Found: Sendable {
        let url: URL
        let login: FeedLogin?
        let terms: FeedFetch.Terms
        let content: FeedFetch.Content
        /// The site's other feeds.
        var others: [OfferedFeed] = []
    }

    /// No more of a page's links than this are tried.
    private static let mostLinks = 6

    let http: HTTPClient
    let login: FeedLogin?
    /// Whether to throw ``NeedsChoice`` where a site has several feeds, and not to take the first.
    let asksWhich: Bool
    let now: @Sendable () -> Date

    func find(_ address: FeedAddress) async throws -> Found {
        var url = address.url
        do {
            let response = try await address.trying { candidate in
                url = candidate
                return try await fetch(url, from: url)
            }
            do {
                return try found(response, at: url, from: url)
            } catch FeedError.webPage {
                return try await feed(ofPage: response, at: url)
            }
        } catch let error where error is HTTPError || error is FeedError {
            throw failure(error, at: url)
        }
    }

    /// Tries the feeds that the page links to, then the usual places, and last its comments. If none works, the first
    /// link's fault is told.
    private func feed(ofPage page: HTTPResponse, at site: URL) async throws -> Found {
        let links = Self.links(in: page, at: site)
        var offered = FeedFinder.choices(among: links).map { OfferedFeed(title: $0.title ?? $0.url, url: $0.url) }
        if asksWhich, offered.count > 1 { throw NeedsChoice(feeds: offered) }
        let named = links.prefix(Self.mostLinks)
        let guesses = FeedFinder.usualAddresses(near: page.url ?? site)
        let addresses = named.filter { !$0.isOfComments }.map(\.url) + guesses + named.filter(\.isOfComments).map(\.url)
        var tried: Set<String> = []
        var firstFailure: (any Error)?
        for address in addresses where tried.insert(address).inserted {
            let isNamed = named.contains { $0.url == address }
            // A feed that only wants its password is better than any guess.
            if !isNamed, firstFailure is NeedsPassword { break }
            guard let url = try? FeedAddress(address).url else { continue }
            do {
                var found = try await candidate(at: url, from: site)
                found.others = offered.filter { $0.url != address }
                return found
            } catch let error where error is HTTPError || error is FeedError {
                let failure = failure(error, at: url)
                if failure is NeedsPassword, isNamed {
                    if !(firstFailure is NeedsPassword) { firstFailure = failure }
                } else if isNamed {
                    firstFailure = firstFailure ?? failure
                    offered.removeAll { $0.url == address }
                } else if let error = error as? HTTPError, [nil, 429].contains(error.response?.status) {
                    // A site that has stopped answering is not asked a dozen times more.
                    break
                }
            }
        }
        throw firstFailure
            ?? LibraryError("\(site.shown) is a web page that links to no feed. Give the feed's own address.")
    }

    /// The feed at `url` or, if that is a page about the site's feeds, the first that it declares.
    private func candidate(at url: URL, from site: URL) async throws -> Found {
        let response = try await fetch(url, from: site)
        do {
            return try found(response, at: url, from: site)
        } catch FeedError.webPage {
            let declared = Self.links(in: response, at: url).first { $0.isDeclared && !$0.isOfComments }
            guard let feed = declared.flatMap({ try? FeedAddress($0.url).url }), feed != url else {
                throw FeedError.webPage
            }
            return try found(await fetch(feed, from: site), at: feed, from: site)
        }
    }

    private static func links(in page: HTTPResponse, at url: URL) -> [FeedFinder.Link] {
        FeedFinder.links(
            inPage: page.body, url: page.url ?? url, charset: page.charset, linkHeader: page.headers["Link"])
    }

    private func login(for url: URL, from site: URL) -> FeedLogin? { site.sharesCredentials(with: url) ? login : nil }

    /// `site` is the address that the user chose.
    private func fetch(_ url: URL, from site: URL) async throws -> HTTPResponse {
        var client = http.forFeed(at: site)
        client.credential = login(for: url, from: site)?.credential
        return try await client.sendFollowingRefreshes(HTTPRequest(url: url))
    }

    private func found(_ response: HTTPResponse, at url: URL, from site: URL) throws -> Found {
        let login = login(for: url, from: site)
        let terms = FeedFetch.Terms(response, from: url, hasPassword: login != nil, now: now())
        return Found(url: url, login: login, terms: terms, content: try FeedFetch.Content(response))
    }

    private func failure(_ error: any Error, at url: URL) -> any Error {
        let problem = Problem(error, url: url, now: now())
        guard problem.reason == .unauthorized else { return problem.failureOfFeed }
        return NeedsPassword(address: url.absoluteString, description: problem.failureOfFeed.message)
    }
}
