import Foundation
import HeadlinesFeeds
import Testing

struct RefusalTests {
    @Test(arguments: [
        ("", FeedError.empty), ("\u{FEFF} \n", .empty), ("<!DOCTYPE html><p>Hi<br>", .webPage),
        ("<html><body>Hi</body></html>", .webPage), ("<h1>502 Bad Gateway</h1>", .webPage), ("Not found", .notAFeed),
        ("Write <p> here", .notAFeed),
        ("<urlset><url/></urlset>", .notAFeed), (#"{"error": "no"}"#, .notAFeed), ("[1]", .notAFeed),
        ("<opml><body/></opml>", .subscriptionList),
    ])
    func whatIsNoFeedIsNamed(text: String, error: FeedError) {
        #expect(throws: error) { try Feed(text) }
    }

    @Test(arguments: [
        "<?xml version='1.0'?><!-- a -->" + rss(item: "<title>Café &amp; <![CDATA[b]]></title><enclosure url='a'/>"),
        #"{"version": "https://jsonfeed.org/version/1", "items": [{"id": 1, "title": "\"Café\u00e9\" }"}]}"#,
    ])
    func aFeedCutAnywhereIsCutOff(text: String) {
        let data = Data(text.utf8)
        for length in 1..<data.count {
            #expect(throws: FeedError.cutOff, "\(length)") {
                try Feed(data: data.prefix(length), url: nil, charset: nil)
            }
        }
    }

    @Test(arguments: ["\n<rss><channel><!--\n-->\n<item></link></channel></rss>", "{\n\"a\": 1,\n\n\"b\" 2\n}"])
    func damageIsReportedWithItsLine(text: String) {
        #expect { try Feed(text) } throws: { "\($0)".hasPrefix("is malformed at line 4: ") }
    }

    @Test(arguments: [
        "<!DOCTYPE rss [<!ENTITY e 'x'>]>"
            + rss(
                item: "<title>&e;&#x41;</title><pubDate>5 Mar 24 9:00 +01</pubDate>"
                    + "<link>/a</link><description><![CDATA[<a href=b>é]]></description>"),
        #"{"version": "jsonfeed.org", "items": [{"title": "\ud83d\ude00</b>", "date_published": "20240305T09Z"}]}"#,
    ])
    func randomDamageGivesCleanTitlesOrANamedError(text: String) {
        var state: UInt64 = 1
        func random(below limit: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % limit
        }
        let noise = Array("<>&;#\"'=/\\[]{}:,-+09 \0\u{1B}é".utf8)
        for _ in 0..<2000 {
            var bytes = Array(text.utf8)
            for _ in 0...random(below: 3) { bytes[random(below: bytes.count)] = noise[random(below: noise.count)] }
            do {
                let titles = try Feed(data: Data(bytes), url: nil, charset: nil).items.compactMap(\.title)
                #expect(titles.joined().utf8.allSatisfy { $0 >= 0x20 }, "\(bytes)")
            } catch {
                #expect(error is FeedError, "\(bytes)")
            }
        }
    }

    @Test func externalEntitiesAreNeverLoaded() {
        let text = "<!DOCTYPE rss [<!ENTITY x SYSTEM 'file://\(#filePath)'>]>" + rss(item: "<title>&x;</title>")
        #expect(throws: FeedError.externalEntity) { try Feed(text) }
    }

    @Test func entitiesCannotMultiply() {
        let nested = "<!DOCTYPE rss [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]>" + rss(item: "<title>&b;</title>")
        #expect(throws: FeedError.entityExpansion) { try Feed(nested) }
        let long = "<!DOCTYPE rss [<!ENTITY a '\(String(repeating: "a", count: 20_000))'>]>"
        #expect(throws: FeedError.entityExpansion) {
            try Feed(long + rss(item: String(repeating: "&a;", count: 20_000)))
        }
    }

    @Test func deepNestingIsRefused() {
        let nest = String(repeating: "<outline>", count: 100_000)
        #expect(throws: FeedError.tooDeep) { try Feed(rss(item: nest)) }
        #expect(throws: FeedError.tooDeep) { try OPML(data: Data("<opml>\(nest)".utf8)) }
        #expect(throws: FeedError.tooDeep) { try Feed(String(repeating: "[", count: 100_000)) }
    }

    @Test func eachLimitOfSizeHasItsError() {
        #expect(throws: FeedError.tooLarge) { try Feed(data: Data(count: 33 << 20), url: nil, charset: nil) }
        #expect(throws: FeedError.articleTooLarge) {
            try rssItem("<description>\(String(repeating: "a", count: 17 << 20))</description>")
        }
        #expect(throws: FeedError.tooManyEntries) {
            try Feed("<rss>\(String(repeating: "<item/>", count: 100_001))</rss>")
        }
        #expect(throws: FeedError.tooComplex) { try rssItem("<a \((0..<50_000).map { "a\($0)='' " }.joined())/>") }
        for pattern in ["<nN/>", "<a nN=''/>", "<?nN?>", "<a xmlns:p='N'/>"] {
            let markup = (0..<20_000).map { pattern.replacing("N", with: String($0)) }.joined()
            #expect(throws: FeedError.tooComplex) { try rssItem(markup) }
        }
        let declaring = "<a \((0..<200).map { "xmlns:p\($0)='u' " }.joined())>"
        #expect(throws: FeedError.tooComplex) { try rssItem(declaring + declaring + "</a></a>") }
    }
}
