import TandemEssentials

/// When a client repeats a request by itself.
///
/// Only requests that are safe to repeat are: those with an idempotent method or an `Idempotency-Key` field. They are
/// repeated after a cut-off reply, a 408, 502, 503 or 504, and a 429 that says how long to wait.
public struct RetryPolicy: Sendable {
    let limit: Int
    let firstDelay: Duration
    let longestDelay: Duration

    /// Creates a policy.
    ///
    /// - Parameters:
    ///   - limit: How many times a request may be repeated.
    ///   - firstDelay: The longest wait before the first repeat. It doubles each time, and up to half of it is taken
    ///     off at random.
    ///   - longestDelay: The longest that the client waits. A longer `Retry-After` fails the request at once.
    public init(limit: Int = 2, firstDelay: Duration = .milliseconds(400), longestDelay: Duration = .seconds(5)) {
        self.limit = limit
        self.firstDelay = firstDelay
        self.longestDelay = longestDelay
    }

    /// Repeats nothing.
    public static let never = RetryPolicy(limit: 0)

    /// How long to wait after `error`, or nil to give up.
    func delay(after error: HTTPError, repeats: Int) -> Duration? {
        guard repeats < limit else { return nil }
        let backoff = min(longestDelay, firstDelay * (1 << min(repeats, 20))) * Double.random(in: 0.5...1)
        guard let response = error.response else { return error.reason == .cutOff ? backoff : nil }
        guard [408, 429, 502, 503, 504].contains(response.status) else { return nil }
        let now = Date()
        guard let date = response.retryDate(now: now) else { return response.status == 429 ? nil : backoff }
        let asked = Duration.milliseconds(Int64((date.timeIntervalSince(now) * 1000).rounded()))
        return asked <= longestDelay ? max(asked, backoff) : nil
    }
}
