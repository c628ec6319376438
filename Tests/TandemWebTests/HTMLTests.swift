import TandemWeb
import Testing

struct HTMLTests {
    @Test func textStaysTextInElementsAndAttributes() {
        let text = #"<b a="1" c='2'>&é"#
        let escaped = "&#60;b a=&#34;1&#34; c=&#39;2&#39;&#62;&#38;é"
        #expect(
            (#"<p title="\#(text)">\#(text)</p>"# as HTML).description == #"<p title="\#(escaped)">\#(escaped)</p>"#)
    }

    @Test func textCannotLeaveAnAttributeThatLacksQuotes() {
        let text = "a hidden"
        #expect(("<p title=\(text)>" as HTML).description == "<p title=a&#32;hidden>")
    }

    @Test func markupIsNotEscapedTwiceAndNilAddsNothing() {
        let items = ["a<", "b"].map { text -> HTML in "<li>\(text)</li>" }
        let (noText, noMarkup): (String?, HTML?) = (nil, nil)
        #expect(("\(items)\(noText)\(noMarkup)\(3)" as HTML).description == "<li>a&#60;</li><li>b</li>3")
    }

    @Test(arguments: ["javascript:alert(1)", " JavaScript:alert(1)", "data:text/html,x", "//example.com", "/_/open"])
    func aLinkToAnythingButTheWebOrMailIsDropped(address: String) {
        #expect((#"<a href="\#(address)">"# as HTML).description == #"<a href="">"#)
    }

    @Test(arguments: ["https://example.com/a?b=c", "HTTP://example.com", "mailto:a@example.com"])
    func anOrdinaryLinkIsKept(address: String) {
        #expect((#"<a href="\#(address)">"# as HTML).description == #"<a href="\#(address)">"#)
    }
}
