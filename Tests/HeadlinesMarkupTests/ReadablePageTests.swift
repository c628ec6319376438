import Foundation
import HeadlinesMarkup
import Testing

struct ReadablePageTests {
    private static let pages = URL(filePath: #filePath).appending(path: "../../../../shared/corpus/pages").standardized

    func prose(_ topic: String, paragraphs: Int = 3) -> String {
        String(
            repeating: "<p>The \(topic) was seen at dawn, at noon, and again at dusk, by all who walk the towpath.</p>",
            count: paragraphs)
    }

    func page(_ html: String) throws -> ReadablePage {
        try ReadablePage(data: Data(html.utf8), url: URL(string: "https://example.com/news/heron"), charset: nil)
    }

    @Test func furnitureIsLeftOut() throws {
        let page = try page(
            """
            <title>A heron returns | Weir</title><meta property="og:image" content="/lead.jpg">
            <nav><a href="/">Home</a></nav><div class="sidebar">\(prose("advert"))</div>
            <article><h1>A heron returns</h1>\(prose("heron", paragraphs: 8))<img data-src="h.jpg">
            <div class="shareBar">Share this</div><ul><li><a href="/a">Another story</a></ul></article>
            <div id="comments">\(prose("troll", paragraphs: 30))</div>
            """)
        #expect(page.title == "A heron returns")
        #expect(page.imageURL == "https://example.com/lead.jpg")
        #expect(page.text == Document(html: prose("heron", paragraphs: 8), base: nil).text)
        #expect(Document(html: page.document.html, base: nil).images == ["https://example.com/news/h.jpg"])
    }

    @Test func anArticleInPartsIsJoined() throws {
        func part(_ topic: String, _ count: Int) -> String {
            "<section><div><div><div class='copy'>\(prose(topic, paragraphs: count))</div></div></div></section>"
        }
        let text = try page("<main>\(part("heron", 9))<div class='ad'>Buy</div>\(part("otter", 2))</main>").text
        #expect(text.contains("heron") && text.contains("otter") && !text.contains("Buy"))
    }

    @Test(arguments: ["class='sidebar-layout'", "hidden"])
    func aMisleadingWrapperDoesNotCostTheArticle(attribute: String) throws {
        #expect(try page("<div \(attribute)>\(prose("heron", paragraphs: 8))</div>").text.contains("heron"))
    }

    @Test func theStoredHTMLGivesTheSameDocument() throws {
        let body = """
            \(prose("heron"))<h2 id="social-life">Social <i>life</i></h2><pre>a &lt; b\n  c</pre>
            <ol start=2><li>One<br>two</ol><blockquote>Said <a href="https://example.org/?a=1&b=2">she</a></blockquote>
            <table><tr class="header"><th>a<th>b<tr><td>1<td>2</table><hr>
            <audio src="https://example.org/a.mp3"></audio>
            """
        #expect(
            try Document(html: page("<article>\(body)</article>").document.html, base: nil)
                == Document(html: body, base: nil))
    }

    @Test func theDeclaredEncodingIsUsed() throws {
        let data = Data("<meta charset=windows-1251><p>".utf8) + [0xCC, 0xE8, 0xF0]
        #expect(try ReadablePage(data: data, url: nil, charset: nil).text == "Мир")
    }

    @Test func whatCannotBeReadSaysWhy() {
        #expect(throws: PageError.nothingToRead) { try page("<div id=app></div><script>start()</script>") }
        #expect(throws: PageError.notAPage) { try page("%PDF-1.7") }
        #expect(throws: PageError.tooLarge) { try ReadablePage(data: Data(count: 13 << 20), url: nil, charset: nil) }
    }

    @Test(.enabled(if: FileManager.default.fileExists(atPath: pages.path), "The page corpus is absent"))
    func realPagesMatchTheirExpectedText() throws {
        func words(_ text: String) -> [Substring: Int] {
            Dictionary(text.lowercased().split { !$0.isLetter && !$0.isNumber }.map { ($0, 1) }, uniquingKeysWith: +)
        }
        let scores = try FileManager.default.contentsOfDirectory(atPath: Self.pages.path).map { name in
            let source = try Data(contentsOf: Self.pages.appending(path: "\(name)/source.html"))
            let wanted = words(
                try String(contentsOf: Self.pages.appending(path: "\(name)/expected.txt"), encoding: .utf8))
            let found = words(try ReadablePage(data: source, url: nil, charset: nil).text)
            let shared = wanted.map { min($1, found[$0] ?? 0) }.reduce(0, +)
            return 2 * Double(shared) / Double(wanted.values.reduce(0, +) + found.values.reduce(0, +))
        }
        #expect(scores.reduce(0, +) / Double(scores.count) >= 0.97)
    }
}
