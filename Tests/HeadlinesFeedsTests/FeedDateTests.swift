import Foundation
import HeadlinesFeeds
import Testing

struct FeedDateTests {
    @Test(arguments: [
        "Tue, 05 Mar 2024 14:30:00 GMT", "Tue, 5 Mar 24 09:30 EST", "Tuesday, 05-Mar-24 15:30:00 CET",
        "5 March 2024 20:00:00 +0530", "Tue, 05 Mar 2024 16:30:00 GMT+2", "Tue, 05 Mar 2024 15:30:00 +0100 (CEST)",
        "Tue, 05 Mar 2024 15:30:00 0100", "Tue Mar  5 06:30:00 PST 2024", "Tue Mar 05 15:30:00 +0100 2024",
        "March 5th, 2024 at 2:30 p.m.", "Tue, Mar 5 2024 02:30:00 PM", "March 5, 2024 - 14:30",
        "mar, 05 mar 2024 15:30:00 +0100", "Di, 05 Mär 2024 15:30:00 MEZ", "5 марта 2024 17:30 MSK",
        "5 mars 2024 14h30", "2024-03-05T14:30:00Z", "2024-03-05t09:30:00.123456-05:00", "2024-03-05 14:30",
        "2024-03-06T00:30+10", "20240305T143000Z", "20240305143000", "2024/3/5 14:30:00", "05.03.2024 14:30",
        "2024年3月5日 14:30", "2024-03-05 15:30:00 Europe/Paris", "1709649000", "1709649000000",
    ])
    func everySpellingGivesTheSameMoment(text: String) throws {
        #expect(try FeedDate.parse(text) == date("2024-03-05T14:30:00Z"))
    }

    @Test(arguments: [
        ("2024-02-29", "2024-02-29T00:00:00Z"), ("2024-03", "2024-03-01T00:00:00Z"),
        ("12/31/1999 12:05 AM", "1999-12-31T00:05:00Z"), ("31/12/69", "2069-12-31T00:00:00Z"),
        ("mar, 16 ago 2022", "2022-08-16T00:00:00Z"), ("1 Jan 1900", "1900-01-01T00:00:00Z"),
    ])
    func missingPartsAreFilledIn(text: String, moment: String) throws {
        #expect(try FeedDate.parse(text) == date(moment))
    }

    @Test(arguments: [
        "", "yesterday", "2023-02-29", "2024-13-01", "0000-00-00 00:00:00", "01/02/2024", "2024-03-05T25:00:00Z",
        "2024-03-05T10:00+99999999999999999999", "99999999999999999999:1",
    ])
    func impossibleAndAmbiguousDatesAreNil(text: String) {
        #expect(FeedDate.parse(text) == nil)
    }
}
