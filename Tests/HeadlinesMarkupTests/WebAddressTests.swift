import Foundation
import HeadlinesMarkup
import Testing

struct WebAddressTests {
    @Test(
        arguments: [
            (" HTTPS://example.org/a ", "https://example.org/a"),
            ("../up?x=1#y", "https://example.com/up?x=1#y"),
            ("//cdn.example.com/i.png", "https://cdn.example.com/i.png"),
            ("/caf%C3%A9 é", "https://example.com/caf%C3%A9%20%C3%A9"),
            ("https://example.org/a b\n\"c\u{9B}", "https://example.org/a%20b%22c%C2%9B"),
            ("javascript:alert(1)", nil), ("java\nscript:alert(1)", nil), ("data:text/html,x", nil),
            ("file:///etc/hosts", nil), ("http://", nil), ("http://a b/", nil), ("", nil),
        ] as [(String, String?)])
    func referencesResolveToWebAddressesOnly(reference: String, address: String?) {
        #expect(WebAddress.resolve(reference, against: URL(string: "https://example.com/blog/post")) == address)
    }

    @Test func aPasswordInTheBaseIsNotPassedOn() {
        let base = URL(string: "https://ann:secret@example.com/feed")
        #expect(WebAddress.resolve("/post", against: base) == "https://example.com/post")
    }

    @Test(arguments: [
        ("https://example.com/?utm_source=a&id=7&FBCLID=b#top", "https://example.com/?id=7#top"),
        ("https://example.com/a?utm_medium=rss#xtor=RSS-1", "https://example.com/a"),
        ("https://example.com/a?ref=main&source=7", "https://example.com/a?ref=main&source=7"),
    ])
    func trackingParametersAreDropped(address: String, clean: String) {
        #expect(WebAddress.withoutTracking(address) == clean)
    }

    @Test(arguments: [
        "http://example.com/Story", "https://WWW.Example.com:443/Story/", "https://example.com/Story/?utm_source=x",
        "https://example.com/Story#comments",
    ])
    func spellingsOfOneLinkShareAKey(address: String) {
        #expect(WebAddress.storyKey(address) == WebAddress.storyKey("https://example.com/Story"))
    }

    @Test(arguments: ["/story", "/Story?page=2", "/Story#entry-2", ":8080/Story"])
    func otherStoriesHaveOtherKeys(rest: String) {
        #expect(WebAddress.storyKey("https://example.com" + rest) != WebAddress.storyKey("https://example.com/Story"))
    }
}
