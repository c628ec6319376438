import TandemEssentials

/// What a server gave to identify one version of a resource. Both values are echoed verbatim.
public struct Validators: Codable, Equatable, Sendable {
    /// The `ETag` field.
    public var etag: String?
    /// The `Last-Modified` field.
    public var lastModified: String?

    /// Creates validators from stored values.
    public init(etag: String? = nil, lastModified: String? = nil) {
        self.etag = etag
        self.lastModified = lastModified
    }
}

extension HTTPResponse {
    /// Whether a conditional request found the resource unchanged.
    public var isNotModified: Bool { status == 304 }

    /// The values that make the next request for this resource conditional.
    public var validators: Validators { Validators(etag: headers["ETag"], lastModified: headers["Last-Modified"]) }

    /// How many seconds the server says that this reply stays fresh.
    public var maxAge: TimeInterval? { parameter("max-age", of: "Cache-Control").flatMap(Self.seconds) }

    /// How many seconds this reply stays fresh in all: its ``maxAge``, or else the time from its `Date` to its `Expires`.
    public func lifetime(now: Date) -> TimeInterval? {
        if let maxAge { return maxAge }
        guard let expires = headers["Expires"] else { return nil }
        // One that is no date, such as 0, means that it has expired.
        guard let end = Self.date(expires) else { return 0 }
        return max(0, end.timeIntervalSince(headers["Date"].flatMap(Self.date) ?? now))
    }

    /// How many seconds of its ``lifetime(now:)`` this reply has spent in caches on its way.
    public var age: TimeInterval { headers["Age"].flatMap(Self.seconds) ?? 0 }

    /// The character set that `Content-Type` names.
    public var charset: String? { parameter("charset", of: "Content-Type") }

    /// The time before which the server asks not to be called again, from either form of `Retry-After`.
    ///
    /// A date is taken relative to the reply's own `Date`, so that it does not matter if the two clocks differ.
    public func retryDate(now: Date) -> Date? {
        guard let value = headers["Retry-After"]?.trimmed else { return nil }
        if let seconds = Self.seconds(value) { return now.addingTimeInterval(seconds) }
        guard let date = Self.date(value) else { return nil }
        guard let sent = headers["Date"].flatMap(Self.date) else { return date }
        return now.addingTimeInterval(date.timeIntervalSince(sent))
    }

    /// Reads the three forms of HTTP: `Sun, 06 Nov 1994 08:49:37 GMT`, `Sunday, 06-Nov-94 08:49:37 GMT` and
    /// `Sun Nov  6 08:49:37 1994`.
    static func date(_ text: String) -> Date? {
        let spacedOnce = text.split(separator: " ").joined(separator: " ")
        return datePatterns.lazy.compactMap { $0.date(from: spacedOnce) }.first
    }

    private static let datePatterns = ["E, d MMM y H:m:s Z", "E, d-MMM-y H:m:s Z", "E MMM d H:m:s y"].map {
        DatePattern($0)
    }

    private static func seconds(_ text: String) -> TimeInterval? {
        UInt64(text).map { TimeInterval(min($0, UInt64(Int32.max))) }
    }

    private func parameter(_ name: String, of field: String) -> String? {
        for part in (headers[field] ?? "").split(whereSeparator: { $0 == ";" || $0 == "," }) {
            let words = part.split { $0 == "=" || $0 == " " || $0 == "\"" || $0 == "'" }
            if words.count == 2, words[0].lowercased() == name { return String(words[1]) }
        }
        return nil
    }
}
