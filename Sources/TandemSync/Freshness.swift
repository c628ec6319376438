import TandemEssentials

/// How long a successful fetch makes another one needless. A forced refresh ignores it.
public struct Freshness: Equatable, Sendable {
    private let seconds: TimeInterval

    /// Every refresh fetches.
    public static let alwaysStale = Freshness(seconds: 0)

    /// Fresh for so many minutes after a fetch, across restarts.
    public static func minutes(_ minutes: Double) -> Freshness { Freshness(seconds: minutes * 60) }

    /// Whether to fetch. A fetch in the future, as after the clock was set back, counts as stale.
    func isStale(fetchedAt: Date?, now: Date) -> Bool {
        // A stored date may come back a fraction of a microsecond later than it was.
        guard let age = fetchedAt.map(now.timeIntervalSince), age > -0.001 else { return true }
        return max(age, 0) >= seconds
    }
}
