import Foundation
import HeadlinesFeeds
import Testing

struct JSONFeedTests {
    private func items(_ list: String) throws -> [FeedItem] {
        try Feed(#"{"version": "https://jsonfeed.org/version/1.1", "author": {"name": "Ed"}, "items": [\#(list)]}"#)
            .items
    }

    @Test func everyFieldIsRead() throws {
        let found = try items(
            """
            {"id": "7", "url": "/heron", "title": "Heron", "summary": "a < b", "content_text": "One\\n\\nTwo",
             "authors": [{"name": "Ann"}, {"name": "Bo"}], "tags": ["Birds"], "image": "h.jpg",
             "date_modified": "2024-03-05T10:00:00+01:00",
             "attachments": [{"url": "/a.mp3", "mime_type": "audio/mpeg", "title": "Call"}]}
            """)
        let item = try FeedItem(
            guid: "7", title: "Heron", url: "https://example.com/heron", author: "Ann, Bo", categories: ["Birds"],
            published: date("2024-03-05T09:00:00Z"), summaryHTML: "<p>a &lt; b</p>",
            contentHTML: "<p>One</p><p>Two</p>",
            imageURL: "https://example.com/blog/h.jpg",
            enclosures: [Enclosure(url: "https://example.com/a.mp3", type: "audio/mpeg", title: "Call")])
        #expect(found == [item])
    }

    @Test func wrongTypesCostNoItem() throws {
        let found = try items(
            """
            null, 3, {"id": 12345678901234567890, "title": 1984, "image": false, "tags": "Books", "authors": "Ann",
             "date_published": 1709629200, "attachments": {}}, {"id": 2, "title": null, "url": [], "authors": null}
            """)
        let first = try FeedItem(
            guid: "12345678901234567890", title: "1984", author: "Ann", categories: ["Books"],
            published: date("2024-03-05T09:00:00Z"))
        #expect(found == [first, FeedItem(guid: "2", author: "Ed")])
    }

    @Test func brokenStringsAreMended() throws {
        let found = try items("{\"title\": \"a\nb \\ud83d \\ud83d\\ude00 C:\\dir\\u0000\"}")
        #expect(found.map(\.title) == ["a b \u{FFFD} 😀 C:\\dir"])
    }
}
