import Foundation
import HeadlinesFeeds
import Testing

struct RepairTests {
    @Test(arguments: [
        ("Q&A &amp; more &lt;3", "Q&A & more <3"), ("Caf&eacute; &bogus; &amp;", "Café &bogus; &"),
        ("a\u{0}\u{B}b&#1;\u{FFFF}", "ab"), ("1 < 2 ]]> 0", "1 < 2 ]]> 0"), ("&#55357;&#56832;", "😀"),
        ("&nbsp;<![CDATA[R&D]]>", "R&D"),
    ])
    func strayCharactersAreMended(written: String, title: String) throws {
        #expect(try rssItem("<title>\(written)</title>").title == title)
    }

    @Test func pastedHTMLNeedNotBeWellFormed() throws {
        let item = try rssItem(
            "<description><p>One<br>two</description><enclosure url=/a.mp3?b&c type=\"audio/mpeg\"/>")
        #expect(item.summaryHTML == "<p>One<br>two")
        #expect(item.enclosures == [Enclosure(url: "https://example.com/a.mp3?b&c", type: "audio/mpeg")])
    }

    @Test(arguments: [
        ("\u{FEFF}\r\n <?xml version='1.0'?>", ""), ("<br /><b>Warning</b>: headers already sent\n", ""),
        ("<!DOCTYPE rss SYSTEM 'rss-0.91.dtd'>", ""), ("", "<script>stats()</script>\u{0}"),
    ])
    func whatSurroundsTheFeedIsIgnored(before: String, after: String) throws {
        let clean = rss(item: "<title>Café</title>")
        #expect(try Feed(before + clean + after) == Feed(clean))
    }

    @Test func simpleEntitiesAreExpanded() throws {
        let feed = try Feed("<!DOCTYPE rss [<!ENTITY co 'Lee &#38; Sön'>]>" + rss(item: "<title>&co;</title>"))
        #expect(feed.items.map(\.title) == ["Lee & Sön"])
    }

    @Test(arguments: [String.Encoding.utf16, .utf16BigEndian, .utf16LittleEndian, .utf32, .windowsCP1252])
    func everyOrdinaryEncodingGivesTheSameFeed(encoding: String.Encoding) throws {
        let long = String(repeating: "é", count: 3000)
        for text in [
            "<?xml version='1.0' encoding='UTF-8'?>" + rss(item: "<title>“\(long)”</title>"),
            #"{"version": "https://jsonfeed.org/version/1", "title": "“Café”", "items": []}"#,
        ] {
            #expect(try Feed(data: #require(text.data(using: encoding)), url: nil, charset: nil) == Feed(text))
        }
    }

    @Test(
        arguments: [
            ("koi8-r", nil, [0xED, 0xC9, 0xD2], "Мир"), ("utf-8", "windows-1251", [0xCC, 0xE8, 0xF0], "Мир"),
            ("gb2312", "utf-8", [0xD6, 0xD0, 0xFF], "中"), ("iso-8859-1", nil, [0xC3, 0xA9], "é"),
            ("utf-8", nil, [0xC3, 0xA9, 0x92], "é’"), ("nonsense", nil, [0xE9], "é"),
        ] as [(String, String?, [UInt8], String)])
    func labelsAreBelievedWhereTheyFit(declared: String, charset: String?, bytes: [UInt8], title: String) throws {
        let head = Data("<?xml version='1.0' encoding='\(declared)'?><rss><channel><title>".utf8)
        let data = head + bytes + Data("</title></channel></rss>".utf8)
        #expect(try Feed(data: data, url: nil, charset: charset).title == title)
    }
}
