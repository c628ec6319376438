import TandemEssentials

/// Reads and writes dates by a pattern such as `dd.MM.yyyy HH:mm`. `DateFormatter` would link ICU.
///
/// ``JSONDateFormat/pattern(_:timeZone:)`` lists the letters.
struct DatePattern: Sendable {
    private enum Piece {
        case text(String)
        case field(letter: Character, width: Int)
    }

    private static let weekdays = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
    private static let months = """
        January February March April May June July August September October November December
        """.split(separator: " ").map(String.init)

    private let pieces: [Piece]
    private var calendar = Calendar.utc

    init(_ pattern: String, timeZone: TimeZone = .gmt) {
        pieces = pattern.matches(of: /''|'((?:[^']|'')*)'|([A-Za-z])\2*|./).map { match in
            guard let letter = match.2?.first else {
                return .text(String(match.1 ?? match.0).replacing("''", with: "'"))
            }
            // Going on would send the letter itself to the server, in every date.
            precondition(
                "yMdHhamsSEZXx".contains(letter), "A date's pattern cannot have “\(letter)”. Quote it if it is text.")
            return .field(letter: letter, width: match.0.count)
        }
        calendar.timeZone = timeZone
    }

    // MARK: Writing

    func text(for date: Date) -> String {
        let texts = pieces.map { piece in
            switch piece {
            case .text(let text): text
            case .field(let letter, let width): text(ofField: letter, width: width, for: date)
            }
        }
        return texts.joined()
    }

    private func text(ofField letter: Character, width: Int, for date: Date) -> String {
        func digits(_ number: Int, count: Int = width) -> String {
            String(repeating: "0", count: max(0, count - String(number).count)) + String(number)
        }
        func part(_ component: Calendar.Component) -> Int { calendar.component(component, from: date) }
        func name(_ whole: String) -> String { width > 3 ? whole : String(whole.prefix(3)) }
        switch letter {
        case "y": return digits(width == 2 ? part(.year) % 100 : part(.year))
        case "M": return width > 2 ? name(Self.months[part(.month) - 1]) : digits(part(.month))
        case "d": return digits(part(.day))
        case "H": return digits(part(.hour))
        case "m": return digits(part(.minute))
        case "s": return digits(part(.second))
        case "S": return String(digits(min(part(.nanosecond) + 500, 999_999_999), count: 9).prefix(width))
        case "E": return name(Self.weekdays[part(.weekday) - 1])
        case "h": return digits((part(.hour) + 11) % 12 + 1)
        case "a": return part(.hour) < 12 ? "AM" : "PM"
        default: return Self.text(ofOffset: calendar.timeZone.secondsFromGMT(for: date), letter: letter, width: width)
        }
    }

    /// `Z`, `+05`, `+0530` or `+05:30`, by Unicode's rules: `ZZZZZ`, `XXX` and `xxx` have a colon, and `X` drops `00`.
    private static func text(ofOffset seconds: Int, letter: Character, width: Int) -> String {
        func twoDigits(_ number: Int) -> String { number < 10 ? "0\(number)" : "\(number)" }
        let isISO = letter == "X" || (letter == "Z" && width == 5)
        if seconds == 0, isISO { return "Z" }
        let hours = (seconds < 0 ? "-" : "+") + twoDigits(abs(seconds) / 3600)
        let minutes = abs(seconds) / 60 % 60
        if letter != "Z", width == 1, minutes == 0 { return hours }
        let hasColon = width == 5 || (letter != "Z" && width == 3)
        return hours + (hasColon ? ":" : "") + twoDigits(minutes)
    }

    // MARK: Reading

    /// Nil unless all of `text` fits. What the pattern leaves out is as on 1 January 1970.
    func date(from text: String) -> Date? {
        var rest = text[...]
        var values: [Character: Int] = [:]
        for piece in pieces {
            switch piece {
            case .text(let expected):
                guard rest.hasPrefix(expected) else { return nil }
                rest = rest.dropFirst(expected.count)
            case .field(let letter, let width):
                guard let value = Self.readField(letter, width: width, from: &rest) else { return nil }
                values["Xx".contains(letter) ? "Z" : letter] = value
            }
        }
        guard rest.isEmpty else { return nil }
        if let hour = values["h"] {
            guard (1...12).contains(hour) else { return nil }
            values["H"] = hour % 12 + (values["a"] ?? 0)
        }
        let parts = DateComponents(
            year: values["y"] ?? 1970, month: values["M"] ?? 1, day: values["d"] ?? 1, hour: values["H"] ?? 0,
            minute: values["m"] ?? 0, second: values["s"] ?? 0)
        guard parts.isValidDate(in: .utc) else { return nil }
        let date = (values["Z"] == nil ? calendar : .utc).date(from: parts)
        return date?.addingTimeInterval(Double(values["S"] ?? 0) / 1e9 - Double(values["Z"] ?? 0))
    }

    private static func readField(_ letter: Character, width: Int, from rest: inout Substring) -> Int? {
        func take(upTo count: Int, where isWanted: (Character) -> Bool) -> Substring {
            let taken = rest.prefix(count).prefix(while: isWanted)
            rest = rest[taken.endIndex...]
            return taken
        }
        func number(ofName names: [String]) -> Int? {
            let word = take(upTo: 9, where: \.isLetter).lowercased()
            return names.firstIndex { word.count >= 3 && $0.lowercased().hasPrefix(word) }.map { $0 + 1 }
        }
        switch letter {
        case "E": return number(ofName: weekdays)
        case "M" where width > 2: return number(ofName: months)
        case "a": return ["am": 0, "pm": 12][take(upTo: 2, where: \.isLetter).lowercased()]
        case "Z", "X", "x": return seconds(ofOffset: take(upTo: 6) { $0.isLetter || $0.isNumber || "+-:".contains($0) })
        case "S":
            let digits = take(upTo: 9, where: \.isNumber)
            return Int(digits + String(repeating: "0", count: 9 - digits.count))
        case "y":
            let digits = take(upTo: width == 2 ? 2 : 4, where: \.isNumber)
            return Int(digits).map { digits.count > 2 ? $0 : $0 + ($0 < 70 ? 2000 : 1900) }
        default: return Int(take(upTo: 2, where: \.isNumber))
        }
    }

    private static func seconds(ofOffset text: Substring) -> Int? {
        if ["GMT", "UTC", "Z"].contains(text) { return 0 }
        guard let number = Int(text.filter { $0 != ":" }) else { return nil }
        if text.count == 3 { return number * 3600 }
        guard text.count >= 5 else { return nil }
        return number / 100 * 3600 + number % 100 * 60
    }
}
