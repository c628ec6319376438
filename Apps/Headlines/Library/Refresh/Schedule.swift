import Foundation
import TandemDatabase

/// How long a feed is left alone. These rates govern the refreshes that the user did not force.
enum Schedule {
    private static let hour: TimeInterval = 3600
    private static let day = 24 * hour

    /// The most of a `Retry-After` that is obeyed.
    static let longestPause = 2 * day

    /// Whether the time in `column` is still to be waited for. One further off than any wait was set by a wrong clock.
    static func isPending(_ column: SQL, at now: Date) -> SQL {
        "(coalesce(\(column), 0) > \(now) AND \(column) <= \(now + longestPause + hour))"
    }

    /// Hourly if the next request can be conditional, and otherwise daily; `max-age` can stretch it to a day.
    static func wait(after terms: FeedFetch.Terms) -> TimeInterval {
        let isConditional = terms.validators.etag != nil || terms.validators.lastModified != nil
        return isConditional ? min(day, max(hour, terms.maxAge ?? 0)) : day
    }

    /// Doubles with each failure in a row. A server that was never reached was not troubled, so it is tried sooner.
    static func wait(after failure: FeedFetch.Failure, inARow count: Int) -> TimeInterval {
        let factor = TimeInterval(1 << min(max(count - 1, 0), 10))
        return failure.isUnreachable ? min(hour, 60 * factor) : min(day, hour * factor)
    }
}
