import TandemEssentials

/// How dates are spelled in an API's JSON. Set it as ``HTTPClient/dateFormat``.
///
/// Every format also reads what ``usual`` reads, since an API seldom keeps to one spelling.
public struct JSONDateFormat: Sendable {
    private let read: @Sendable (JSONValue) -> Date?
    let write: @Sendable (Date) -> JSONValue

    /// Writes ISO 8601 in whole seconds, and reads the spellings that servers commonly send.
    ///
    /// These are ISO 8601 with or without a time, seconds, a fraction or a zone, and with a space for the `T`; the
    /// dates of HTTP; and seconds or milliseconds since 1970, for dates from March 1973 to 2286. A date with no zone is
    /// in UTC.
    public static let usual = JSONDateFormat(read: { _ in nil }, write: { .string($0.formatted(.iso8601)) })

    /// A whole number of seconds since 1970.
    public static let secondsSince1970 = since1970(unitsInASecond: 1)

    /// A whole number of milliseconds since 1970.
    public static let millisecondsSince1970 = since1970(unitsInASecond: 1000)

    /// Text in a pattern such as `dd.MM.yyyy HH:mm`.
    ///
    /// The letters `y`, `M`, `d`, `H`, `h`, `a`, `m`, `s`, `S`, `E`, `Z`, `X` and `x` mean what they do to
    /// `DateFormatter`, with English names. All that is in single quotes, or is no letter, stands for itself.
    ///
    /// - Precondition: It has no other letter outside quotes. For those, give ``init(read:write:)`` a `DateFormatter`.
    public static func pattern(_ pattern: String, timeZone: TimeZone = .gmt) -> JSONDateFormat {
        let pattern = DatePattern(pattern, timeZone: timeZone)
        return JSONDateFormat(read: { $0.text.flatMap(pattern.date) }, write: { .string(pattern.text(for: $0)) })
    }

    /// Creates any other format. `read` returns nil for what it does not know.
    public init(read: @escaping @Sendable (JSONValue) -> Date?, write: @escaping @Sendable (Date) -> JSONValue) {
        self.read = read
        self.write = write
    }

    func date(from value: JSONValue) -> Date? { read(value) ?? Date(usualSpelling: value) }

    private static func since1970(unitsInASecond: Double) -> JSONDateFormat {
        JSONDateFormat(
            read: { value in
                guard let units = value.text.flatMap(Double.init), units.isFinite else { return nil }
                return Date(timeIntervalSince1970: units / unitsInASecond)
            },
            write: { date in
                let units = (date.timeIntervalSince1970 * unitsInASecond).rounded()
                return Int(exactly: units).map(JSONValue.integer) ?? .number(units)
            })
    }
}
