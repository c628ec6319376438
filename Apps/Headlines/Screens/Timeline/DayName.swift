import Foundation

/// The heading of a day in a list: "Today", "Yesterday", "Tuesday 5 March" or "5 March 2023".
enum DayName {
    private static let weekdays = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
    private static let months = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]
    /// Shifted to the user's zone first, every day is as long as the next.
    private static let calendar = {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        return calendar
    }()

    static func of(_ date: Date, now: Date, zone: TimeZone = .current) -> String {
        let day = dayNumber(of: date, in: zone)
        let age = dayNumber(of: now, in: zone) - day
        guard age > 1 else { return age == 1 ? "Yesterday" : "Today" }
        return name(ofDay: day, isRecent: age < 180)
    }

    /// A heading that is still true tomorrow.
    static func date(of date: Date, now: Date, zone: TimeZone = .current) -> String {
        let day = dayNumber(of: date, in: zone)
        return name(ofDay: day, isRecent: dayNumber(of: now, in: zone) - day < 180)
    }

    private static func name(ofDay day: Double, isRecent: Bool) -> String {
        let parts = calendar.dateComponents(
            [.year, .month, .day, .weekday], from: Date(timeIntervalSince1970: day * 86400))
        let name = "\(parts.day ?? 1) \(months[(parts.month ?? 1) - 1])"
        return isRecent ? "\(weekdays[(parts.weekday ?? 1) - 1]) \(name)" : "\(name) \(parts.year ?? 1970)"
    }

    private static func dayNumber(of date: Date, in zone: TimeZone) -> Double {
        ((date.timeIntervalSince1970 + Double(zone.secondsFromGMT(for: date))) / 86400).rounded(.down)
    }
}
