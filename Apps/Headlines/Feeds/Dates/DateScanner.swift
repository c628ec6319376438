import HeadlinesMarkup
import TandemEssentials

/// Picks the numbers, words, time and zone out of a date, in whatever order they come.
struct DateScanner {
    private let bytes: [UInt8]
    private var position = 0
    private var fields = DateFields()
    /// A zone named as in `Europe/Paris`.
    private var region: String?

    init(bytes: [UInt8]) { self.bytes = bytes }

    /// Returns seconds since 1970.
    mutating func scan() -> TimeInterval? {
        fields.numbers.reserveCapacity(3)
        while position < bytes.count {
            let byte = bytes[position]
            if byte.isDigit {
                guard readNumberOrTime() else { return nil }
            } else if byte.isLetter || byte >= 0x80 {
                readWord()
            } else if byte == "+" || byte == "-", startsOffset {
                guard readOffset() else { return nil }
            } else {
                if byte == ".", fields.numbers.count == 1 { fields.hasDots = true }
                position += 1
            }
        }
        if let region, let zone = Zone.named(region),
            let local = fields.seconds.map(Date.init(timeIntervalSince1970:))
        {
            fields.namedOffset = zone.offset(local - Double(zone.offset(local))) / 60
        }
        return fields.seconds
    }

    private func hasDigit(after separator: Unicode.Scalar) -> Bool {
        position + 1 < bytes.count && bytes[position] == separator && bytes[position + 1].isDigit
    }

    private var hasWholeDay: Bool {
        fields.numbers.count + (fields.namedMonth == nil ? 0 : 1) >= 3 || fields.numbers.first?.digits == 8
    }

    private var startsOffset: Bool {
        (hasDigit(after: "+") || hasDigit(after: "-")) && (fields.time != nil || hasWholeDay)
    }

    private mutating func readNumber() -> (value: Int, digits: Int) {
        let start = position
        position = bytes.skipping(from: start, while: \.isDigit)
        return (bytes[start..<position].prefix(15).reduce(0) { $0 * 10 + Int($1 - 0x30) }, position - start)
    }

    /// Reads the number after `separator`, if one is there.
    private mutating func readNumber(after separator: Unicode.Scalar) -> Int? {
        guard hasDigit(after: separator) else { return nil }
        position += 1
        return readNumber().value
    }

    private mutating func readNumberOrTime() -> Bool {
        let number = readNumber()
        if number.digits == 14, fields.numbers.isEmpty {
            // A day and a time run together: take the day, and read the time again.
            fields.numbers.append((number.value / 1_000_000, 8))
            position -= 6
        } else if fields.time == nil, hasDigit(after: ":") || hasWholeDay {
            let separator: Unicode.Scalar =
                if hasDigit(after: ":") { ":" } else if hasDigit(after: "h") { "h" } else { "." }
            switch number.digits {
            case 6: fields.time = (number.value / 10000, number.value / 100 % 100, number.value % 100)
            case 4: fields.time = (number.value / 100, number.value % 100, 0)
            default: fields.time = (number.value, readNumber(after: separator) ?? 0, readNumber(after: separator) ?? 0)
            }
            _ = readNumber(after: ".") ?? (hasWholeDay ? readNumber(after: ",") : nil)
        } else if !hasWholeDay {
            fields.numbers.append(number)
        } else if number.digits == 4, fields.offset == nil {
            // An offset whose plus sign was lost.
            position -= 5
            return readOffset()
        }
        return true
    }

    private mutating func readOffset() -> Bool {
        let sign = bytes[position] == "-" ? -1 : 1
        position += 1
        let number = readNumber()
        let (hours, minutes) =
            number.digits > 2 ? (number.value / 100, number.value % 100) : (number.value, readNumber(after: ":") ?? 0)
        fields.offset = fields.offset ?? sign * (hours * 60 + minutes)
        return hours < 24 && minutes < 60
    }

    private mutating func readWord() {
        let start = position
        position = bytes.skipping(from: start) { $0.isLetter || $0 >= 0x80 }
        // Nearly every date starts with a short weekday and a comma, which is not worth looking up.
        if start == 0, position == 3, bytes.has(",", at: 3) { return }
        if fields.time != nil, bytes.has("/", at: position) {
            position = bytes.skipping(from: position) { $0.isLetter || $0 == "/" || $0 == "_" }
            region = bytes.string(start..<position)
            return
        }
        var word = bytes.lowercasedString(start..<position)
        if bytes.has(".m", at: position) { word += "m" }
        if word == "am" || word == "pm" {
            if fields.time != nil { fields.isAfternoon = word == "pm" }
        } else if fields.time != nil, let offset = DateWords.zoneOffsets[word] {
            fields.namedOffset = offset
        } else if !hasWholeDay, let month = DateWords.months[word] {
            // The later word wins, because a weekday comes first and "mar" is Tuesday in three languages.
            fields.namedMonth = month
        }
    }
}
