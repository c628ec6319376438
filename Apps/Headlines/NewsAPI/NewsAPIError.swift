import TandemEssentials
import TandemHTTP

/// Why NewsAPI gave no usable answer. The message is ours and never quotes the server, which may echo the key.
package struct NewsAPIError: Error, Equatable, Sendable, CustomStringConvertible {
    /// The kinds of failure.
    package enum Kind: Equatable, Sendable {
        /// The key is missing, wrong or disabled.
        case unauthorized
        /// The key has made too many requests. The date is when to ask again, if the server said.
        case rateLimited(until: Date?)
        /// The request asks for more than the key's plan gives.
        case planLimit
        /// The server failed.
        case server
        /// The server did not accept the request's parameters or address.
        case badRequest
        /// The reply was a web page, cut off, or otherwise not NewsAPI's.
        case malformed
        /// There was no connection, or no answer in time.
        case offline
    }

    static let resultCap = "maximumResultsReached"

    /// What went wrong.
    package let kind: Kind
    /// What happened and what to do.
    package let description: String
    let code: String?

    init(_ error: HTTPError, now: Date) {
        code = error.response?.newsAPIProblem?.code
        (kind, description) =
            switch error.reason {
            case .status(let response): Self.explain(response, code: code, now: now)
            case .unreachable: (.offline, "NewsAPI could not be reached. Check the connection.")
            case .timedOut: (.offline, "NewsAPI took too long to answer. Try again later.")
            case .cutOff: (.malformed, "NewsAPI's reply was cut off. Try again.")
            case .malformed(let detail): (.malformed, "NewsAPI sent \(detail). Check its address, or try again later.")
            case .untrusted, .tooLarge, .tooManyRedirects, .refusedAddress: (.server, error.description)
            }
    }

    private static func explain(_ response: HTTPResponse, code: String?, now: Date) -> (Kind, String) {
        let status = response.status
        let isWebPage = response.body.first { $0 > 0x20 && $0 < 0x80 } == UInt8(ascii: "<")
        return switch (code, status) {
        case ("rateLimited", _), ("apiKeyExhausted", _), (_, 429):
            (
                .rateLimited(until: response.retryDate(now: now)),
                "NewsAPI's rate limit is reached: this key has made too many requests (429). Try again later."
            )
        case ("apiKeyDisabled", _):
            (.unauthorized, "NewsAPI has disabled this key. Check your account at newsapi.org.")
        case ("apiKeyMissing", _), ("apiKeyInvalid", _), (_, 401):
            (.unauthorized, "NewsAPI did not accept the key (401). Check it, or get one at newsapi.org/register.")
        case (resultCap, _), (_, 426):
            (.planLimit, "This key's NewsAPI plan does not reach that far (426). Ask for less, or upgrade the plan.")
        case _ where isWebPage:
            (.server, "NewsAPI answered \(status) with a web page instead of news. Check its address, or try later.")
        case ("unexpectedError", _), (_, 500...):
            (.server, "NewsAPI's server has a problem (\(status)). Try again later.")
        case ("parametersMissing", _):
            (.badRequest, "NewsAPI needs a country, a category or words to search for.")
        case (nil, _):
            (.badRequest, "NewsAPI answered \(status). Check its address.")
        default:
            (.badRequest, "NewsAPI did not accept the request (\(status)). Check the country, category or words.")
        }
    }
}

extension HTTPResponse {
    var newsAPIProblem: NewsAPI.Problem? { try? json() }
}
