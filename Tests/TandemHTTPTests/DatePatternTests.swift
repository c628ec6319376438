import Foundation
import Testing

@testable import TandemHTTP

struct DatePatternTests {
    @Test(
        arguments: [
            "dd.MM.yyyy HH:mm", "yyyyMMdd'T'HHmmss", "EEE MMM d HH:mm:ss Z yyyy", "EEEE, d MMMM yy 'at' H:mm:ss.SSS",
            "M/d/y", "yyyy-MM-dd'T'HH:mm:ssXXX", "yyyy-MM-dd HH:mmZZZZZ", "d MMM ''yy, h 'o''clock' a X",
            "y-M-d hh:mm a xxx",
        ], [-12600, 0, 7200])
    func datesAreWrittenAndReadAsDateFormatterDoesIt(text: String, offset: Int) throws {
        let zone = try #require(TimeZone(secondsFromGMT: offset))
        let formatter = DateFormatter()
        formatter.locale = Locale(identifier: "en_US_POSIX")
        formatter.timeZone = zone
        formatter.dateFormat = text
        let pattern = DatePattern(text, timeZone: zone)
        for seconds in stride(from: 9e8 + 0.25, to: 1.8e9, by: 7_654_321) {
            let date = Date(timeIntervalSince1970: seconds)
            let written = formatter.string(from: date)
            #expect(pattern.text(for: date) == written)
            #expect(pattern.date(from: written) == formatter.date(from: written))
        }
    }

    @Test(arguments: [
        "31.02.2024 10:00", "05.03.2024 24:61", "05.03.2024", "05.03.2024 10:00 and more", "", "٠٥.03.2024 10:00",
    ])
    func whatDoesNotFitIsNoDate(text: String) { #expect(DatePattern("dd.MM.yyyy HH:mm").date(from: text) == nil) }
}
