import Foundation
import HeadlinesFeeds
import Testing

struct EscapeTests {
    private let escaped = "&lt;p&gt;&amp;lt; &quot;é&quot; &apos;&#38;gt;&amp;amp;&lt;/p&gt;"
    private let decoded = "<p>&lt; \"é\" '&gt;&amp;</p>"

    @Test func textIsDecodedOnceWhereverItFallsInTheInput() throws {
        for padding in 0..<escaped.utf8.count {
            let item = try rssItem(
                String(repeating: " ", count: padding)
                    + "<description>\(String(repeating: escaped, count: 200))</description>")
            #expect(item.summaryHTML == String(repeating: decoded, count: 200))
        }
    }

    @Test func aCDATASectionIsNotDecoded() throws {
        let item = try rssItem("<description>\(escaped)<![CDATA[\(escaped)]]><![CDATA[]]>\(escaped)</description>")
        #expect(item.summaryHTML == decoded + escaped + decoded)
    }

    @Test func attributesAreDecodedOnce() throws {
        let item = try rssItem("<enclosure url='http://a.example/?a&amp;b&amp;c&amp;amp;d'/>")
        #expect(item.enclosures.map(\.url) == ["http://a.example/?a&b&c&amp;d"])
    }

    @Test func inlineXHTMLStaysEscaped() throws {
        let inside = "<p title=\"&lt;&quot;&amp;\">&lt;b&gt;&amp;lt;"
        let item = try atomItem("<content type='xhtml'>\(inside)<![CDATA[&lt;<]]></p></content>")
        #expect(item.contentHTML == inside + "&amp;lt;&lt;</p>")
    }

    @Test func aStrayDeleteCharacterLosesNoText() throws {
        #expect(try rssItem("<title>a&amp;b&amp;\u{7F}c\u{7F}</title>").title == "a&b&c")
    }
}
