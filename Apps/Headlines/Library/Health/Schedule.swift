import TandemDatabase
import TandemEssentials

/// How long a source is left alone. These rates govern the refreshes that the user did not force.
enum Schedule {
    private static let minute: TimeInterval = 60
    private static let hour = 60 * minute
    private static let day = 24 * hour

    static let betweenSyncs = 15 * minute
    /// The most of a `Retry-After` that is obeyed.
    static let longestPause = 2 * day

    /// Whether the source of a row of `health`, or of no row, is to be fetched.
    static func isDue(in mode: RefreshMode, at now: Date) -> SQL {
        let hasTimeCome: SQL = "NOT \(isPending("dueAt", at: now))"
        switch mode {
        case .forced:
            return "1"
        case .due:
            // One that keeps timing out would hold up every refresh.
            let mayBeBack: SQL =
                "reason = 'unreachable' OR (reason IN \(set: Problem.Reason.passing.map(\.rawValue)) AND failures < 3)"
            return "(\(hasTimeCome) OR \(mayBeBack))"
        case .scheduled:
            let isDeviceWaiting: SQL = """
                EXISTS (SELECT 1 FROM health AS own WHERE own.subject = 'device' AND \(isPending("own.dueAt", at: now)))
                """
            return "(\(hasTimeCome) AND NOT \(isDeviceWaiting))"
        }
    }

    /// Whether the time in `column` is still to be waited for. One further off than any wait was set by a wrong clock.
    static func isPending(_ column: SQL, at now: Date) -> SQL {
        "(coalesce(\(column), 0) > \(now) AND \(column) <= \(now + longestPause + hour))"
    }

    /// Hourly if the next request can be conditional, and otherwise daily. The server can stretch it to a day.
    static func wait(after terms: FeedFetch.Terms) -> TimeInterval {
        let isConditional = terms.validators.etag != nil || terms.validators.lastModified != nil
        let freshFor = (terms.lifetime ?? 0) - terms.age
        return isConditional ? min(day, max(hour, freshFor)) : day
    }

    /// Doubles with each failure in a row.
    static func wait(after problem: Problem, of subject: Health.Subject, inARow count: Int) -> TimeInterval {
        let factor = TimeInterval(1 << min(max(count - 1, 0), 10))
        return switch subject {
        case .device: min(10 * minute, minute * factor)
        case _ where problem.isPassing: min(hour, minute * factor)
        case .account: min(6 * hour, 5 * minute * factor)
        case .feed, .news: min(day, hour * factor)
        }
    }
}
