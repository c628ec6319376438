import Foundation
import HeadlinesFeeds
import Testing

struct OPMLTests {
    @Test func aRoundTripChangesNothing() throws {
        let list = OPML(subscriptions: [
            .init(
                url: "https://example.com/a?b=1&c=2", title: "\"Q&A\" <b>&amp;</b> 😀", siteURL: "https://example.com/"),
            .init(url: "https://example.com/b", title: "Łódź", folder: "Ann's / <Town>"),
            .init(url: "https://example.com/c", folder: "Ann's / <Town>"), .init(url: "https://example.com/d"),
        ])
        #expect(try OPML(data: Data(list.xml.utf8)) == list)
    }

    @Test func carelessExportsAreRead() throws {
        let text = """
            <OPML><Body><Outline TEXT="R&D"><outline text="The "Daily" One" XMLURL=" feed://example.com/a?b&c "/>
            <outline text="A note"/></Outline></Body></OPML>
            """
        let feed = OPML.Subscription(url: "http://example.com/a?b&c", title: "The \"Daily\" One", folder: "R&D")
        #expect(try OPML(data: Data(text.utf8)).subscriptions == [feed])
    }

    @Test(arguments: [
        ("<rss/>", FeedError.notOPML), ("<!doctype html>", .notOPML), ("a,b", .notOPML), ("<opml><body>", .cutOff),
    ])
    func otherFilesAreRefused(text: String, error: FeedError) {
        #expect(throws: error) { try OPML(data: Data(text.utf8)) }
    }

    @Test(arguments: [
        ("feed:", []), ("&#x7F;", []), ("feed: https://a.example", ["https://a.example"]),
        ("FEED:feed://a.example", ["http://a.example"]),
    ])
    func anAddressIsReadAsItWillBeExported(stated: String, addresses: [String]) throws {
        let list = try OPML(data: Data("<opml><outline xmlUrl='\(stated)'/></opml>".utf8))
        #expect(list.subscriptions.map(\.url) == addresses)
        #expect(try OPML(data: Data(list.xml.utf8)) == list)
    }
}
