import TandemEssentials

/// The heading of a day in a list: "Today", "Yesterday", "Tuesday 5 March" or "5 March 2023".
enum DayName {
    private static let weekdays = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
    private static let months = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
        "December",
    ]

    static func of(_ date: Date, now: Date, zone: Zone = .current) -> String {
        let day = zone.dayNumber(of: date)
        let age = zone.dayNumber(of: now) - day
        guard age > 1 else { return age == 1 ? "Yesterday" : "Today" }
        return name(ofDay: day, isRecent: age < 180)
    }

    /// A heading that is still true tomorrow.
    static func date(of date: Date, now: Date, zone: Zone = .current) -> String {
        let day = zone.dayNumber(of: date)
        return name(ofDay: day, isRecent: zone.dayNumber(of: now) - day < 180)
    }

    private static func name(ofDay day: Double, isRecent: Bool) -> String {
        let parts = Calendar.utc.dateComponents(
            [.year, .month, .day, .weekday], from: Date(timeIntervalSince1970: day * 86400))
        let name = "\(parts.day ?? 1) \(months[(parts.month ?? 1) - 1])"
        return isRecent ? "\(weekdays[(parts.weekday ?? 1) - 1]) \(name)" : "\(name) \(parts.year ?? 1970)"
    }
}
