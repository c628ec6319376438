import Foundation
import HeadlinesFeeds

/// Reads the input as a date. One that is understood is in range, and is read again from Foundation's spelling of it.
enum DatesTarget {
    /// From the year 1000 to 9999, with two days over for zones.
    private static let range = -30_610_400_000.0...253_402_480_000.0
    /// From 1583, before which Foundation's calendar is Julian, to the end of 9999.
    private static let comparable = -12_212_553_600.0..<253_402_300_800.0

    static func run(_ input: Data) throws {
        guard let date = FeedDate.parse(String(decoding: input, as: UTF8.self)) else { return }
        try require(range.contains(date.timeIntervalSince1970), "A date in range, not \(date)")
        guard comparable.contains(date.timeIntervalSince1970) else { return }
        let spelling = date.formatted(.iso8601)
        try require(FeedDate.parse(spelling) == date, "The same date from \(spelling)")
    }
}
