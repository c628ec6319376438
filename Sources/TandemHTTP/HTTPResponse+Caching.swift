import Foundation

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

    /// The character set that `Content-Type` names.
    public var charset: String? { parameter("charset", of: "Content-Type") }

    /// The time before which the server asks not to be called again, from either form of `Retry-After`.
    ///
    /// A date is taken relative to the reply's own `Date`, so that it does not matter if the two clocks differ.
    public func retryDate(now: Date) -> Date? {
        guard let value = headers["Retry-After"]?.trimmingCharacters(in: .whitespaces) else { return nil }
        if let seconds = Self.seconds(value) { return now.addingTimeInterval(seconds) }
        guard let date = Self.date(value) else { return nil }
        guard let sent = headers["Date"].flatMap(Self.date) else { return date }
        return now.addingTimeInterval(date.timeIntervalSince(sent))
    }

    private static func date(_ text: String) -> Date? {
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss zzz"
        return formatter.date(from: text)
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
