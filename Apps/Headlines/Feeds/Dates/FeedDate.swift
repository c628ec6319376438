import HeadlinesMarkup
import TandemEssentials

/// Dates as feeds spell them.
package enum FeedDate {
    /// Reads RFC 822 and ISO 8601 with their common deviations, month names in several languages, and Unix time.
    ///
    /// A date with no zone is in UTC, and one with no time is at midnight. Returns nil for a day that does not exist,
    /// and for one such as `01/02/2024` that could be either of two.
    package static func parse(_ text: String) -> Date? { seconds(text).map { Date(timeIntervalSince1970: $0) } }

    /// The same, as seconds since 1970.
    static func seconds(_ text: String) -> TimeInterval? {
        guard text.utf8.count <= 128 else { return nil }
        var scanner = DateScanner(bytes: Array(text.utf8))
        return scanner.scan()
    }
}

/// The parts of a date, as found.
struct DateFields {
    /// The numbers outside the time and the zone, in the order written.
    var numbers: [(value: Int, digits: Int)] = []
    var namedMonth: Int?
    var hasDots = false
    var time: (hour: Int, minute: Int, second: Int)?
    var isAfternoon: Bool?
    /// Minutes east of UTC. A number outweighs a name, as in `GMT+2` or `+0200 (CEST)`.
    var offset: Int?
    var namedOffset: Int?

    var seconds: TimeInterval? {
        if numbers.count == 1, namedMonth == nil, numbers[0].digits == 10 || numbers[0].digits == 13 {
            return TimeInterval(numbers[0].value / (numbers[0].digits == 13 ? 1000 : 1))
        }
        var (hour, minute, second) = time ?? (0, 0, 0)
        if let isAfternoon, hour <= 12 { hour = hour % 12 + (isAfternoon ? 12 : 0) }
        guard let days, hour <= 24, minute < 60, second <= 60 else { return nil }
        minute -= offset ?? namedOffset ?? 0
        return TimeInterval(days * 86400 + hour * 3600 + minute * 60 + second)
    }

    private var day: (year: Int, month: Int, day: Int)? {
        guard let first = numbers.first, let last = numbers.last else { return nil }
        let century = last.value < 70 ? 2000 : 1900
        let lastAsYear = last.digits > 2 ? last.value : century + last.value
        switch (numbers.count, namedMonth) {
        case (1, let month?) where first.digits == 4: return (first.value, month, 1)
        case (2, let month?):
            return first.digits == 4 ? (first.value, month, last.value) : (lastAsYear, month, first.value)
        case (1, nil) where first.digits == 8: return (first.value / 10000, first.value / 100 % 100, first.value % 100)
        case (1, nil) where first.digits == 4: return (first.value, 1, 1)
        case (2, nil) where first.digits == 4: return (first.value, last.value, 1)
        case (3, nil):
            let middle = numbers[1].value
            if first.digits == 4 { return (first.value, middle, last.value) }
            if middle > 12 { return (lastAsYear, first.value, middle) }
            return hasDots || first.value > 12 || first.value == middle ? (lastAsYear, middle, first.value) : nil
        default: return nil
        }
    }

    /// Days since 1970. Years are counted from March, which puts the leap day last.
    private var days: Int? {
        guard let (year, month, day) = day, year >= 1000, year <= 9999, month >= 1, month <= 12 else { return nil }
        let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
        let february = isLeap ? 29 : 28
        let length = month == 2 ? february : 30 + (month + month / 8) % 2
        guard day >= 1, day <= length else { return nil }
        let years = month > 2 ? year : year - 1
        return years * 365 + years / 4 - years / 100 + years / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day - 719_469
    }
}
