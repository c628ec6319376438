import Foundation
import HeadlinesMarkup
import Testing

struct HTMLTextTests {
    @Test(arguments: [
        ("<p>One</p><p>two<br>three</p>", "One two three"),
        ("un<b>believ</b>able", "unbelievable"),
        ("  a \n\t b&nbsp; c  ", "a b c"),
        ("Caf&eacute; &mdash; &Lstrok;&oacute;d&zacute; &check; &#8364;&#x1F600;", "Café — Łódź ✓ €😀"),
        ("it&#146;s &#55357;&#56832; &#99999999999; &#xD800;", "it’s 😀 \u{FFFD} \u{FFFD}"),
        ("AT&T &unknown; &amp;lt; ?a=1&copy=2 &copy 2024", "AT&T &unknown; &lt; ?a=1&copy=2 © 2024"),
        ("1 < 2 and 3 > 2 <3", "1 < 2 and 3 > 2 <3"),
        ("a<script>if (1<2) '</p>'</SCRIPT><style>p{}</style><!-- <p>c</p> -->b", "ab"),
        (#"<a title="a > b" href='x'>link</a>"#, "link"),
        ("bell\u{7}\u{1B}[31m\u{9B}&#27;\u{202E}", "bell[31m"),
        ("cut <a href=\"x", "cut"),
        ("<![CDATA[<p>kept</p>]]>", "kept"),
    ])
    func plainTextKeepsOnlyTheWords(html: String, text: String) {
        #expect(HTMLText.plain(html) == text)
    }

    @Test func aSummaryIsCutAtAWord() {
        #expect(HTMLText.summary("<p>The quick, brown fox</p>", limit: 14) == "The quick…")
        #expect(HTMLText.summary("<p>The quick</p><p> </p>", limit: 9) == "The quick")
        #expect(HTMLText.summary("<b>日本</b><b>語の</b><b>文章</b>です", limit: 5) == "日本語の…")
        #expect(HTMLText.summary("👩‍👩‍👧<b>👩‍👩‍👧</b>", limit: 2) == "👩‍👩‍👧👩‍👩‍👧")
    }

    @Test func theFirstImageIsNeitherAPixelNorAnIcon() {
        let html = """
            <img src="/t.gif" width="1" height="1"><img class="wp-smiley" src="/smile.png">
            <img src="/badge.png" width="16"><IMG SRC="/photo.jpg?a=1&amp;b=2">
            """
        let base = URL(string: "https://example.com/post")
        #expect(HTMLText.firstImage(in: html, base: base) == "https://example.com/photo.jpg?a=1&b=2")
        #expect(HTMLText.firstImage(in: "<p>None</p>", base: base) == nil)
    }

    @Test func plainTextBecomesParagraphs() {
        let html = HTMLText.html(fromPlainText: "\na <b> & c\r\nd\r\n \r\ne\n")
        #expect(html == "<p>a &lt;b&gt; &amp; c<br>d</p><p>e</p>")
    }

    @Test func escapingCoversQuotesAndDropsControls() {
        #expect(HTMLText.escape("<a b=\"c\" d='&'>\u{0}") == "&lt;a b=&quot;c&quot; d=&#39;&amp;&#39;&gt;")
    }
}
