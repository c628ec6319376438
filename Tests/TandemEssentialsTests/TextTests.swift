import Foundation
import Testing

@testable import TandemEssentials

/// Tests link the whole of Foundation, so ICU can say what each result should be.
struct TextTests {
    @Test func everyScalarIsDecomposedAsICUDoesIt() {
        let scalars = (0...0x2FFFF).compactMap(Unicode.Scalar.init).filter { !(0xAC00...0xD7A3).contains($0.value) }
        // A later ICU knows more scalars, and the table must not change with it.
        let known = scalars.filter { $0.properties.age.map { $0 <= (15, 0) } == true }
        let wrong = known.filter {
            !$0.decomposed.unicodeScalars.elementsEqual(
                String($0).decomposedStringWithCompatibilityMapping.unicodeScalars)
        }
        #expect(known.count > 100_000)
        #expect(wrong.isEmpty)
    }

    @Test(arguments: [
        "Bücher.example", "Bu\u{308}cher.example", "faß.ＤＥ。com", "例え.テスト", "한국.kr", "ПРИМЕР.рф", "bü_cher.example",
        "مثال.إختبار", "ελληνικά.gr", "भारत.example", "がっこう.jp", "soft\u{AD}hyphen-é.example", "ｶﾞｲﾄﾞ.jp", "tiếng-việt.vn",
        "😀.example",
    ])
    func aHostIsSpeltAsICUDoesIt(host: String) throws {
        let expected = try #require(URLComponents(string: "https://\(host)/")?.encodedHost)
        #expect(expected.contains("xn--"))
        #expect(HostName.ascii(host) == expected)
    }

    @Test(arguments: [
        "a b.example", "bü/cher.example", "bü／cher.example", "a\u{0}é", String(repeating: "é", count: 254),
    ])
    func whatCannotBeAHostIsRefused(host: String) { #expect(HostName.ascii(host) == nil) }

    @Test func anEscapedHostIsSpeltTooAndTheRestStays() {
        #expect(
            URL(address: "https://u:p@b%C3%BCcher.example:81/a%20b?q=%25#f")?.absoluteString
                == "https://u:p@xn--bcher-kva.example:81/a%20b?q=%25#f")
        #expect(URL(address: "http://[fe80::1%25eth0]/")?.absoluteString == "http://[fe80::1%25eth0]/")
    }

    @Test(arguments: ["", "a b/c?d=é&😀+~", "100%", "%41%c3%A9", "%4", "%ff", " \u{A0}a\n b\u{200B}\r\n"])
    func escapingAndTrimmingAgreeWithFoundation(text: String) {
        let plain = CharacterSet(charactersIn: "a"..."z").union(.init(charactersIn: "A"..."Z"))
            .union(.init(charactersIn: "0123456789~/"))
        #expect(text.percentEncoded(keeping: "~/") == text.addingPercentEncoding(withAllowedCharacters: plain))
        #expect(text.percentDecoded == text.removingPercentEncoding)
        #expect(text.trimmed == text.trimmingCharacters(in: .whitespacesAndNewlines))
    }

    @Test func aFileErrorIsPutInWords() {
        let error = #expect(throws: CocoaError.self) { try Data(contentsOf: URL(filePath: "/no/such/file")) }
        #expect(error?.wording == "/no/such/file could not be used. No such file or directory.")
    }
}
