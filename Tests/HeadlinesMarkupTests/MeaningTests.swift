import Foundation
import HeadlinesMarkup
import Testing

/// Whatever would change the sense if it were dropped.
struct MeaningTests {
    private static let base = URL(string: "https://example.com/post")

    private func document(_ html: String) -> Document { Document(html: html, base: Self.base) }

    private func spans(_ html: String) -> [HeadlinesMarkup.Span] {
        if case .paragraph(let spans) = document(html).blocks.first { spans } else { [] }
    }

    @Test(arguments: [
        ("10<sup>6</sup> litres", "10⁶ litres"), ("H<sub>2</sub>O", "H₂O"), ("e<sup>-<i>x</i></sup>", "e⁻ˣ"),
        ("2<sup>n/2</sup>", "2^(n/2)"), ("v<sub>max</sub>", "v_(max)"), ("2<sup>2<sup>3</sup></sup>", "2^(2³)"),
        ("the 4<sup>th</sup>", "the 4th"), ("x<span style='vertical-align: super'>2</span>", "x²"),
        ("<del>12</del><ins>9</ins>", "~~12~~9"), ("<s>not <b>now</b></s>", "~~not now~~"),
        ("<span style='text-decoration:line-through'>old</span>", "~~old~~"),
        ("<q>a <q>b</q></q>", "“a ‘b’”"), ("<q>“a”</q>", "“a”"),
        ("<ruby>東<rp>(<rt>とう<rp>)</rp>京<rt>きょう</ruby>", "東京(とうきょう)"),
    ])
    func plainTextIsMarked(html: String, text: String) {
        #expect(document(html).text == text)
        #expect(HTMLText.marked(html) == text)
        #expect(HTMLText.summary(html) == text)
    }

    @Test(arguments: [
        ("<mfrac><mn>1</mn><mn>2</mn></mfrac>", "1/2"), ("<msup><mn>3</mn><mn>4</mn></msup>", "3⁴"),
        ("<mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mrow><mn>2</mn><mi>c</mi></mrow></mfrac>", "(a + b)/(2c)"),
        ("<mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac>", "1(1/2)"), ("<mo>-</mo><msqrt><mn>2</mn></msqrt>", "-√2"),
        ("<msup><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></msup>", "(a+1)²"),
        ("<msup><mrow><mi>a</mi><mi>b</mi></mrow><mn>2</mn></msup>", "(ab)²"),
        ("<mroot><mi>x</mi><mn>3</mn></mroot>", "³√x"), ("<mi>sin</mi><mo>&ApplyFunction;</mo><mi>x</mi>", "sin x"),
        ("<munderover><mo>∑</mo><mrow><mi>i</mi><mo>=</mo><mn>0</mn></mrow><mi>n</mi></munderover>", "∑ᵢ₌₀ⁿ"),
        ("<mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts>", "¹⁴C"),
        (
            "<mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr><mtr><mtd><mn>3</mn></mtd></mtr></mtable>",
            "1, 2; 3"
        ),
        ("<msqrt><mn>2</mn></msqrt><mi>x</mi>", "(√2)x"),
        ("<semantics><mi>x</mi><annotation>\\x</annotation></semantics>", "x"),
    ])
    func aFormulaIsWrittenOut(mathML: String, text: String) {
        #expect(document("<math>\(mathML)</math>").text == text)
    }

    @Test(arguments: [
        "<m:math><m:msup><m:mi>x</m:mi><m:mn>2</m:mn></m:msup></m:math>", "<script type='math/tex'>x²</script>",
        "<math><mi>x²</mi></math><span class='katex-html' aria-hidden='true'>x2</span>",
    ])
    func eachWayOfPublishingAFormulaShowsItOnce(html: String) { #expect(document(html).text == "x²") }

    @Test func directionAndLanguageReachTheText() {
        let spans = spans("<div dir=RTL lang=ar><p>Tide <span lang=en dir=ltr>app</span>")
        #expect(spans.map(\.direction) == [.rightToLeft, .rightToLeft])
        #expect(spans.map(\.language) == ["ar", "en"])
        #expect(spans.map(\.isolation) == [nil, .leftToRight])
    }

    @Test func whiteSpaceThatWasMeantStays() {
        #expect(document("<p>a<br>&nbsp; &nbsp;b&nbsp;c").text == "a\n\u{A0}\u{A0}b c")
        #expect(document("<div style='white-space:pre-wrap'>a\n  b</div>").text == "a\n\u{A0}\u{A0}b")
    }

    @Test func cellsStayUnderTheirHeadings() {
        let html = "<table><tr><th>a<th>b<th>c<tr><td rowspan=2>1<td colspan=2>2<tr><td>3<td>4</table>"
        guard case .table(let rows) = document(html).blocks.first else { return #expect(Bool(false)) }
        #expect(rows.map { $0.cells.map(\.spans.text) } == [["a", "b", "c"], ["1", "2", ""], ["1", "3", "4"]])
        #expect(rows[2].cells.map(\.role) == [.covered, nil, nil])
    }

    @Test(arguments: ["\n", "\r\n", "\r"])
    func everyKindOfLineEndPartsWords(end: String) {
        #expect(document("<p>a\(end)b</p><pre>c\(end)d</pre>").text == "a b\n\nc\nd")
    }

    @Test func aTallCellEndsWithItsPartOfTheTable() {
        let html = "<table><tbody><tr><th rowspan=0>a<td>1<tr><td>2</tbody><tfoot><tr><th>Sum<td>3</table>"
        #expect(document(html).text == "a\t1\n\t2\nSum\t3")
    }

    /// Writing a script twice at each level would never end.
    @Test(arguments: ["mover", "munder", "msup", "msubsup", "mfrac", "mroot", "mmultiscripts", "mfenced"])
    func aDeepFormulaIsWrittenOnce(element: String) {
        for (before, after) in [("<mi>y</mi>", ""), ("", "<mi>y</mi>")] {
            let opening = String(repeating: "<\(element)>\(before)", count: 60)
            let closing = String(repeating: "\(after)</\(element)>", count: 60)
            #expect(document("<math>\(opening)<mi>q</mi>\(closing)</math>").text.count { $0 == "q" } == 1)
        }
    }

    @Test(arguments: [
        ("reversed", ["3.", "2.", "1."]), ("type=A start=26", ["Z.", "AA.", "AB."]),
        ("style='list-style-type: lower-roman' start=8", ["viii.", "ix.", "x."]),
    ])
    func aListKeepsItsNumbering(attributes: String, markers: [String]) {
        guard case .list(_, let start, let items) = document("<ol \(attributes)><li>a<li>b<li>c").blocks.first else {
            return #expect(Bool(false))
        }
        #expect(items.enumerated().map { $1.marker ?? "\(start + $0)." } == markers)
    }

    @Test(arguments: [
        "<table><tr><td><pre>41\n42</pre><td><pre>a = 1\nb = 2</pre></table>",
        "<table><tr><td class=blob-num>41<td>a = 1<tr><td class=blob-num>42<td>b = 2</table>",
        "<pre><div><div class=gutter>41</div><div>a = 1</div></div><div><i aria-hidden=true>42</i>b = 2</div></pre>",
        "<pre class=line-numbers><table><tr><td class=rouge-gutter><pre>41</pre><td><pre>a = 1\nb = 2</pre></table></pre>",
    ])
    func lineNumbersAreNoPartOfCode(html: String) { #expect(document(html).blocks == [.code(text: "a = 1\nb = 2")]) }

    @Test func aTableOfNumberedCodesIsNoListing() {
        #expect(document("<table><tr><td>1<td><code>EPERM</code><tr><td>2<td>x</table>").text == "1\tEPERM\n2\tx")
    }

    @Test(arguments: ["#n", "https://example.com/post#n", "https://old.example.com/2020/post#n"])
    func aFootnoteIsInItsMark(link: String) {
        let html = "<p>Shut.<a id=m href='\(link)'>1</a><div><a id=n href=#m>1</a> Until May. <a href=#m>↩</a></div>"
        let mark = spans(html).last
        #expect(mark?.link == nil && mark?.baseline == .raised && mark?.note?.text == "1 Until May.")
        #expect(document(html).text == "Shut.¹\n\n1 Until May.")
    }

    @Test func aFootnoteThatIsNotHereStaysALink() {
        #expect(spans("Shut.<a href=#n>1</a>").last?.link == "https://example.com/post#n")
    }

    @Test func aSmallPictureStaysInItsLineAndATitleIsACaption() {
        #expect(
            spans("In Welsh <img src=f.png alt=cy height=12> too").map(\.picture) == [
                nil, "https://example.com/f.png", nil,
            ])
        #expect(document("<img src=strip.png alt='A joke' title='A joke'>").text == "A joke")
        #expect(document("<img src=IMG_12.png title='img 12'>").text == "")
    }

    @Test func anEmbeddedPictureIsKeptAndAPlaceholderIsNot() {
        func png(width: UInt8) -> String {
            let header: [UInt8] =
                [0x89, 0x50, 0x4E, 0x47] + [UInt8](repeating: 0, count: 15) + [width, 0, 0, 0, width]
            return "data:image/png;base64," + Data(header + [UInt8](repeating: 1, count: 60_000)).base64EncodedString()
        }
        #expect(document("<img src='\(png(width: 200))'>").images == [png(width: 200)])
        #expect(document("<img src='\(png(width: 1))'><img src='data:text/html,<b>x'>").blocks == [])
    }

    @Test func aDrawingKeepsItsShapesAndNothingThatRunsOrLoads() throws {
        let html = """
            <svg viewbox="0 0 400 200" width=400 onload="x()"><title>Plan</title><script>x()</script>
            <a href="javascript:x()"><rect width=9 style="fill:url(https://e.example/)" fill="url(#g)"></a>
            <image href="https://e.example/"/><use xlink:href="https://e.example/#a"/><svg><text>A &lt; B</text></svg></svg>
            """
        guard case .image(let url, "Plan", []) = document(html).blocks.first else { return #expect(Bool(false)) }
        let file = try #require(Data(base64Encoded: String(url.drop { $0 != "," }.dropFirst())))
        let expected = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200" width="400"><rect width="9" fill="url(#g)">\
            <use/><svg><text>A &lt; B</text></svg></rect></svg>
            """
        #expect(String(decoding: file, as: UTF8.self) == expected)
        #expect(document("<svg viewBox='0 0 512 512'><path d='M0 0'/></svg>").blocks == [])
    }

    @Test(arguments: [
        ("See https://a.example/x.", "https://a.example/x"), ("(https://a.example/y_(z))", "https://a.example/y_(z)"),
        ("見てhttps://a.example/x。", "https://a.example/x"),
    ])
    func aWrittenAddressIsALink(text: String, link: String) {
        #expect(spans(text).compactMap(\.link) == [link])
        #expect(document(text).text == text)
    }

    @Test func searchReadsWhatDescribesAPicture() {
        let text = HTMLText.searchable(
            "<img alt=heron title=weir><svg><text>sluice</text></svg><del>ten</del><ins>six</ins>")
        #expect(Set(text.split { !$0.isLetter }).isSuperset(of: ["heron", "weir", "sluice", "ten", "six"]))
    }

    @Test func aSavedArticleThatUsesEverythingIsReadBackTheSame() throws {
        let file = URL(filePath: #filePath).appending(path: "../../Fuzz/Seeds/html/everything.html").standardized
        let first = document(try String(contentsOf: file, encoding: .utf8))
        #expect(Document(html: first.html, base: nil) == first)
    }
}
