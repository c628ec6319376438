import TandemEssentials

extension Date {
    /// Reads the spellings that ``JSONDateFormat/usual`` lists.
    init?(usualSpelling value: JSONValue) {
        guard let text = value.text else { return nil }
        var scanner = ISODateScanner(text)
        guard let date = scanner.date() ?? Self.since1970(text) ?? Self.http(text) else { return nil }
        self = date
    }

    /// The size of the number tells its unit. Outside these years, 1973 to 2286, it is more likely to be something
    /// else, such as 20240305.
    private static func since1970(_ text: String) -> Date? {
        guard let number = Double(text) else { return nil }
        if (1e8..<1e10).contains(number) { return Date(timeIntervalSince1970: number) }
        if (1e11..<1e13).contains(number) { return Date(timeIntervalSince1970: number / 1000) }
        return nil
    }

    private static func http(_ text: String) -> Date? {
        // Its formatter is slow to make, and the dates of HTTP all begin with the day of the week.
        let weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
        return weekdays.contains(where: text.hasPrefix) ? HTTPResponse.date(text) : nil
    }
}

/// Reads `2024-03-05T14:30:15.25+01:00`, of which all but the day may be missing.
private struct ISODateScanner {
    private var rest: Substring.UTF8View

    init(_ text: String) { rest = text[...].utf8 }

    mutating func date() -> Date? {
        guard let midnight = day() else { return nil }
        let hasTime = skip("T") || skip("t") || skip(" ")
        guard let time = hasTime ? time() : 0, let offset = zoneOffset(), rest.isEmpty else { return nil }
        return midnight.addingTimeInterval(time - offset)
    }

    private mutating func day() -> Date? {
        guard let year = number(digits: 4, in: 1...9999), skip("-"), let month = number(digits: 2, in: 1...12),
            skip("-"), let day = number(digits: 2, in: 1...31),
            let midnight = Calendar.utc.date(from: DateComponents(year: year, month: month, day: day))
        else { return nil }
        let isInItsMonth = day <= 28 || Calendar.utc.component(.day, from: midnight) == day
        return isInItsMonth ? midnight : nil
    }

    private mutating func time() -> TimeInterval? {
        guard let hour = number(digits: 2, in: 0...24), skip(":"), let minute = number(digits: 2, in: 0...59),
            let second = skip(":") ? number(digits: 2, in: 0...60) : 0
        else { return nil }
        return TimeInterval(hour * 3600 + minute * 60 + second) + fraction()
    }

    private mutating func fraction() -> TimeInterval {
        guard skip(".") || skip(",") else { return 0 }
        let digits = rest.prefix(while: Self.isDigit)
        rest = rest.dropFirst(digits.count)
        return Double("0." + String(decoding: digits, as: UTF8.self)) ?? 0
    }

    private mutating func zoneOffset() -> TimeInterval? {
        _ = skip(" ")
        if rest.isEmpty || skip("Z") || skip("z") { return 0 }
        let isNamed = skip("UTC") || skip("GMT")
        let isBehind = skip("-")
        guard isBehind || skip("+") else { return isNamed ? 0 : nil }
        guard let hours = number(digits: 2, in: 0...23) else { return nil }
        _ = skip(":")
        let minutes = number(digits: 2, in: 0...59) ?? 0
        skipZoneName()
        return TimeInterval((hours * 3600 + minutes * 60) * (isBehind ? -1 : 1))
    }

    /// Java follows the offset with `[Europe/Paris]`, and Go with ` CET`.
    private mutating func skipZoneName() {
        if skip("[") || skip(" ") { rest = rest.dropFirst(rest.count) }
    }

    private mutating func skip(_ text: String) -> Bool {
        guard rest.starts(with: text.utf8) else { return false }
        rest = rest.dropFirst(text.utf8.count)
        return true
    }

    private mutating func number(digits count: Int, in range: ClosedRange<Int>) -> Int? {
        let digits = rest.prefix(count)
        guard digits.count == count, digits.allSatisfy(Self.isDigit) else { return nil }
        let number = digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
        guard range.contains(number) else { return nil }
        rest = rest.dropFirst(count)
        return number
    }

    private static func isDigit(_ byte: UInt8) -> Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) }
}
