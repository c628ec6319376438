/// A time zone that needs no ICU. Without ICU, Foundation's `TimeZone` knows no names and takes the user to be in UTC.
package struct Zone: Sendable {
    /// How many seconds the zone's clocks are ahead of UTC at a moment.
    package let offset: @Sendable (Date) -> Int

    private static let day: TimeInterval = 86400

    package init(offset: @escaping @Sendable (Date) -> Int) { self.offset = offset }

    /// The user's zone: the one that the app's host has named, or else the C library's.
    package static let current = Zone { date in (ofHost.withLock { $0 } ?? system).offset(date) }

    /// A JVM knows its user's zone where native code may not.
    package static let ofHost = Locked<Zone?>(nil)

    private static let system = Zone { date in
        var seconds = time_t(exactly: date.timeIntervalSince1970.rounded(.down)) ?? 0
        var parts = tm()
        tzset()
        localtime_r(&seconds, &parts)
        return parts.tm_gmtoff
    }

    /// A zone such as `Europe/Paris`, or nil if this system does not know it.
    package static func named(_ name: String) -> Zone? {
        if let zone = TimeZone(identifier: name) { return Zone { zone.secondsFromGMT(for: $0) } }
        return ZoneFile.named(name).map { Zone(offset: $0.offset) }
    }

    /// How many days after 1 January 1970 the zone's calendar shows at a moment.
    package func dayNumber(of date: Date) -> Double {
        ((date.timeIntervalSince1970 + Double(offset(date))) / Self.day).rounded(.down)
    }

    /// The first moment of the day that `date` is in, or of a later one.
    package func startOfDay(for date: Date, daysLater: Int = 0) -> Date {
        let number = dayNumber(of: date) + Double(daysLater)
        let midnight = Date(timeIntervalSince1970: number * Self.day)
        // Where clocks change near midnight, one of these is wrong. Midnight may also come twice, or not at all.
        let candidates = [midnight - Self.day, midnight + Self.day].map { midnight - Double(offset($0)) }
        return candidates.filter { dayNumber(of: $0) >= number }.min() ?? midnight - Double(offset(date))
    }

    /// Such as `2024-03-05`.
    package func isoDay(of date: Date) -> String {
        (date + Double(offset(date))).formatted(.iso8601.year().month().day())
    }
}

extension Calendar {
    /// The Gregorian calendar in UTC, where every day is as long as the next.
    package static let utc = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()
}
