import Foundation
import HeadlinesFeeds
import Testing

/// Something long that is stated once must not be paid for by every entry.
struct AmplificationTests {
    private let long = String(repeating: "a", count: 1 << 20)

    @Test func aLongAuthorIsNotCopiedIntoEveryEntry() {
        let text = "<feed><author><name>\(long)</name></author>\(String(repeating: "<entry/>", count: 100))</feed>"
        #expect(throws: FeedError.tooLarge) { try Feed(text) }
    }

    @Test func aLongFolderIsNotCopiedIntoEverySubscription() {
        let feeds = String(repeating: "<outline xmlUrl='a'/>", count: 100)
        #expect(throws: FeedError.tooLarge) {
            try OPML(data: Data("<opml><outline text='\(long)'>\(feeds)</outline></opml>".utf8))
        }
    }

    @Test func aNamespaceIsKnownByItsStart() throws {
        let unknown = (0..<9000).map { "<d:n\($0)/>" }.joined()
        let text = "<rss xmlns:d='http://purl.org/dc/\(long)'><item>\(unknown)<d:title>A</d:title></item></rss>"
        #expect(try Feed(text).items.map(\.title) == ["A"])
    }

    @Test func anOverlongFeedAddressIsNoBase() throws {
        let text = """
            {"version": "jsonfeed.org", "feed_url": "http://a.example/\(long)", "home_page_url": "http://b.example/",
             "items": [{"url": "one"}]}
            """
        #expect(try Feed(data: Data(text.utf8), url: nil, charset: nil).items.map(\.url) == ["http://b.example/one"])
    }

    @Test func anAuthorMadeOfFlagsIsRead() throws {
        let name = String(repeating: "🇫🇷", count: 100_000) + ">"
        #expect(try rssItem("<author>\(name)</author>").author?.utf8.count == name.utf8.count)
    }
}
