import Foundation
import HeadlinesMarkup
import Testing

extension ReadablePageTests {
    private func article(with middle: String, end: String = "") throws -> String {
        try page("<article>\(prose("heron"))\(middle)\(prose("otter"))\(end)</article>").text
    }

    @Test(arguments: [
        "<div class='code-toolbar'><pre><code>kept = 1</code></pre></div>",
        "<div class='part' id='later'><a href='#later'>The part that is kept</a></div>",
        "<p><a href='https://elsewhere.example/'>A source that is kept, on another site</a></p>",
        "<p>More than half were kept: see <a href='/list'>the list</a>.</p>",
        "<p>The council said that its newsletter will be kept, and asked us to subscribe.</p>",
    ])
    func whatBelongsToTheArticleStays(html: String) throws {
        #expect(try article(with: html, end: html).ranges(of: "kept").count == 2)
    }

    @Test(arguments: [
        "<p><b><a href='/other'>Stray: another story of this site's own</a></b></p>",
        "<p>Read more: <a href='https://elsewhere.example/'>Stray</a></p>",
        "<div class='author-box'>Stray is a writer.</div>",
        "<div><h3><a href='/other'>Stray story, with a teaser below</a></h3><p>It was, they say, a fine day.</p></div>",
        "<span class='sr-only'>Stray</span>",
        "<b>Tags <a rel=tag href='/t/1'>Stray</a>, <a rel=tag href='/t/2'>birds</a></b>",
    ])
    func whatTheSiteAddsGoes(html: String) throws { #expect(try !article(with: html).contains("Stray")) }

    @Test func theStoryUnderTheHeadlineBeatsALongerOne() throws {
        let page = try page(
            """
            <title>A heron returns</title><article><h1>A heron returns</h1><p class=lead>\(String(repeating: "Lead. ", count: 14))</p>
            <div>\(prose("heron", paragraphs: 7))</div></article><article><div>\(prose("otter", paragraphs: 14))</div></article>
            """)
        #expect(page.text.hasPrefix("Lead.") && page.text.contains("heron") && !page.text.contains("otter"))
    }

    @Test(arguments: ["part part--ads", "widget"])
    func partsThatHoldTheArticleBetweenThemStayWhateverTheyAreCalled(name: String) throws {
        let parts = (1...8).map { "<div class='\(name)'>\(prose("heron\($0)", paragraphs: 1))</div>" }
        let text = try page("<article>\(parts.joined())<div class=ad>Stray</div></article>").text
        #expect(text.ranges(of: "heron").count == 8 && !text.contains("Stray"))
    }

    @Test func theOpeningBeforeAFoldIsKept() throws {
        let rest = String(
            repeating: "<div class=line>It flew, they say, over the weir, and on to the sea.</div>", count: 30)
        let text = try page("<main><div class='line first'>It came at dawn.</div><div>\(rest)</div></main>").text
        #expect(text.hasPrefix("It came at dawn."))
    }

    @Test func aLabelWithNothingAfterItGoes() throws {
        let text = try article(with: "<p>It said:</p>", end: "<p>Share:</p><div class=share><a href=/x>Post</a></div>")
        #expect(text.contains("It said:") && text.hasSuffix("towpath."))
    }

    @Test func structuredDataServesWhenThatIsAllThereIs() throws {
        let data =
            #"<script type="application/ld+json">{"@graph": [{"articleBody": "One &amp; two.\nThree."}]}</script>"#
        #expect(try page(data + "<div id=app></div>").text == "One & two.\n\nThree.")
        #expect(try !page(data + prose("heron")).text.contains("Three"))
    }

    @Test func aCharsetIsFoundAfterALongHeadAndOnlyInAMetaElement() throws {
        let head = "<style>@charset 'big5';\(String(repeating: "p{}", count: 3000))</style><meta charset=koi8-r><p>"
        #expect(try ReadablePage(data: Data(head.utf8) + [0xED, 0xC9, 0xD2], url: nil, charset: nil).text == "Мир")
    }

    @Test(
        arguments: [
            ("/news/heron", "/news/heron/2", true), ("/news/heron", "?page=2", true), ("/a.html", "/a_2.html", true),
            ("/a/", "/a/page2/", true), ("/a", "?page=1", true), ("/a/page/1", "/a/page/2", true),
            ("/news/heron", "/news/otter", false), ("/comic/1", "/comic/2", false),
            ("/?p=1", "/?p=2", false), ("/heron/", "/heron/comment-page-2/", false), ("/heron/", "/heron-2/", false),
        ])
    func onlyTheSameArticlesAddressWithANumberIsItsNextPage(first: String, link: String, isNext: Bool) throws {
        let url = try #require(URL(string: "https://example.com" + first))
        let page = try ReadablePage(
            data: Data("<link rel=next href='\(link)'>\(prose("heron"))".utf8), url: url, charset: nil)
        #expect((page.address(ofPage: 2, first: url) != nil) == isNext)
    }
}
