import Foundation
import HeadlinesMarkup
import Testing

struct DocumentTests {
    private func document(_ html: String) -> Document {
        Document(html: html, base: URL(string: "https://example.com/post/"))
    }

    private func paragraph(_ text: String) -> Block { .paragraph(spans: [Span(text: text)]) }

    @Test func inlineStylesBecomeSpans() {
        let blocks = document(
            "<h2>Title</h2><p> A <b>bold <i>move</i></b>,<br> <a href='x?utm_term=1'><code>y</code></a> ")
        let spans = [
            Span(text: "A "), Span(text: "bold ", isBold: true), Span(text: "move", isBold: true, isItalic: true),
            Span(text: ",\n"), Span(text: "y", isCode: true, link: "https://example.com/post/x"),
        ]
        #expect(blocks.blocks == [.heading(level: 2, spans: [Span(text: "Title")]), .paragraph(spans: spans)])
    }

    @Test func onlyWebAndMailLinksSurvive() {
        let spans = [Span(text: "a"), Span(text: "b", link: "mailto:ann@example.com")]
        let html = "<a href='javascript:x()'>a</a><a href='MAILTO:ann@example.com'>b</a><script>c</script><p hidden>d"
        #expect(document(html).blocks == [.paragraph(spans: spans)])
    }

    @Test func endTagsMayBeLeftOut() {
        let inner = Block.list(isOrdered: false, start: 1, items: [ListItem(blocks: [paragraph("c")])])
        let items = [ListItem(blocks: [paragraph("b"), inner]), ListItem(blocks: [paragraph("d")])]
        #expect(
            document("<p>a<ol start=3><li>b<ul><li>c</ul><li>d</ol><hr>e<br><br>f").blocks == [
                paragraph("a"), .list(isOrdered: true, start: 3, items: items), .rule, paragraph("e"), paragraph("f"),
            ])
    }

    @Test func codeKeepsItsLayout() {
        let html = "<blockquote><pre>\n<code>if a &lt; b {\r\n\t<b>go</b>\n}</code>\n</pre></blockquote>"
        #expect(document(html).blocks == [.quote(blocks: [.code(text: "if a < b {\n\tgo\n}")])])
    }

    @Test func dataTablesStayAndLayoutTablesDissolve() {
        func cells(_ texts: String...) -> [TableCell] { texts.map { TableCell(spans: [Span(text: $0)]) } }
        let rows = [
            TableRow(isHeader: true, cells: cells("a", "b")), TableRow(isHeader: false, cells: cells("1", "2")),
        ]
        let data = "<table><caption>Sums</caption><tr><th>a<th>b<tr><td>1<td>2</table>"
        #expect(
            document("<table><tr><td>Intro<td>\(data)</table>").blocks == [
                paragraph("Intro"), paragraph("Sums"), .table(rows: rows),
            ])
    }

    @Test(arguments: [
        "<img src='blank.gif' data-src='real.jpg' width=1>",
        "<img src='data:image/gif;base64,R0' srcset='small.jpg 300w, real.jpg 1400w, huge.jpg 4000w'>",
        "<img srcset='small.jpg, real.jpg 2x'>",
        "<picture><source type='image/avif' srcset='a.avif'><source srcset='real.jpg'><img></picture>",
        "<img src='spacer.gif'><noscript><img src='real.jpg'></noscript>",
        "<img data-src='real.jpg'><noscript><img src='real-fallback.jpg'></noscript>",
        "<img src='real.jpg'><img src='t.png' style='width: 1px'><img src='/pixel.gif?id=1'>",
    ])
    func theRealPictureIsFound(html: String) {
        #expect(document(html).blocks == [.image(url: "https://example.com/post/real.jpg", alt: "", caption: [])])
    }

    @Test func figuresAndMediaAreTyped() {
        let html = """
            <figure><img src=a.jpg alt="A heron"><figcaption>At dawn</figcaption></figure>
            <video><source src=v.mp4>No support</video><iframe src="//example.org/e" title="Talk"></iframe>
            """
        #expect(
            document(html).blocks == [
                .image(url: "https://example.com/post/a.jpg", alt: "A heron", caption: [Span(text: "At dawn")]),
                .media(kind: .video, url: "https://example.com/post/v.mp4", title: ""),
                .media(kind: .embed, url: "https://example.org/e", title: "Talk"),
            ])
    }

    @Test(arguments: ["<blockquote>", "<ul><li>", "<table><tr><td>", "<figure>", "<b>"])
    func deepNestingIsFlattenedOnASmallStack(tags: String) async throws {
        let html = String(repeating: tags + "x ", count: 2000)
        let flattened = await withCheckedContinuation { continuation in
            let thread = Thread { continuation.resume(returning: Document(html: html, base: nil)) }
            thread.stackSize = 512 << 10
            thread.start()
        }
        #expect(flattened.text.count { $0 == "x" } == 2000)
        #expect(try JSONDecoder().decode(Document.self, from: JSONEncoder().encode(flattened)) == flattened)
    }

    @Test func textPastTheLimitOnTagsIsKept() {
        #expect(document("first" + String(repeating: "</i>", count: 400_001) + "<p>last").text == "first last")
    }

    @Test(arguments: 0..<4) func jumbledMarkupLosesNoText(seed: UInt64) {
        let names = "p b a ul li table tr td th caption pre h2 figure figcaption blockquote picture br img div"
            .split(separator: " ")
        var state = seed
        func random(below limit: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % limit
        }
        for _ in 0..<100 {
            let parts = (0..<40).map { _ in
                let name = names[random(below: names.count)]
                return ["<\(name)>", "<\(name) src=i.png>", "</\(name)>", "§"][random(below: 4)]
            }
            let html = parts.joined()
            #expect(document(html).text.count { $0 == "§" } == parts.count { $0 == "§" }, "\(html)")
        }
    }

    @Test func aMailAddressIsEscapedAndLimitedLikeAnyOther() {
        let span = Span(text: "a", link: "mailto:%22Ann%22%20%3Cann@example.com%3E")
        #expect(document("<a href='mailto:\"Ann\" <ann@example.com>'>a").blocks == [.paragraph(spans: [span])])
        #expect(document("<a href='mailto:\(String(repeating: "a", count: 5000))'>a").blocks == [paragraph("a")])
    }

    @Test func aLongLinkAroundManyParagraphsDoesNotMultiply() throws {
        let address = "https://example.com/" + String(repeating: "a", count: 4000)
        let read = document("<a href='\(address)'>" + String(repeating: "<p>x", count: 10_000))
        #expect(read.blocks.count == 10_000)
        #expect(read.blocks.first == .paragraph(spans: [Span(text: "x", link: address)]))
        #expect(read.blocks.count { $0 != paragraph("x") } == (8 << 20) / address.utf8.count)
    }

    @Test func anAttributeIsCutAtItsLimit() {
        let blocks = document("<img src=a.png alt='\(String(repeating: "a", count: 1 << 20))'>").blocks
        let alt = String(repeating: "a", count: 32 << 10)
        #expect(blocks == [.image(url: "https://example.com/post/a.png", alt: alt, caption: [])])
    }
}
