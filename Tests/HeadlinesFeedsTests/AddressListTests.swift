import Foundation
import Testing

@testable import HeadlinesFeeds

struct AddressListTests {
    static let urls = #"""
        # My feeds
        https://a.example/feed "Local news" "~The \"A\" paper" other

          http://b.example/rss?x=1#top !hidden tech # Read daily
        "query:Unread:unread = \"yes\""
        c.example/atom.xml
        Some words
        """#

    @Test(arguments: ["\n", "\r\n", "\r"], [String.Encoding.utf8, .utf16])
    func newsboatsFileGivesAddressesNamesAndFolders(lineEnd: String, encoding: String.Encoding) throws {
        let data = try #require(Self.urls.replacing("\n", with: lineEnd).data(using: encoding))
        let list = try #require(try AddressList(data: data))
        #expect(
            list.subscriptions == [
                .init(url: "https://a.example/feed", title: #"The "A" paper"#, folder: "Local news"),
                .init(url: "http://b.example/rss?x=1#top", folder: "tech"), .init(url: "c.example/atom.xml"),
            ])
        #expect(list.skipped.map(\.line) == [5, 7])
    }

    @Test(arguments: ["", "Dear reader.\nIt is late.", "<opml>\nhttps://a.example/feed\n</opml>", #"{"a.b": 1}"#])
    func otherFilesAreNoList(text: String) throws { #expect(try AddressList(data: Data(text.utf8)) == nil) }

    @Test func opmlKeepsTheUsersNamesAndLeavesOutWhatIsCommented() throws {
        let xml = """
            <opml><body><outline text="Mine" title="Theirs" xmlUrl="https://a.example/"/>
            <outline text="Off" isComment="true" xmlUrl="https://b.example/"/>
            <outline text="Old" isComment="TRUE"><outline xmlUrl="https://c.example/"/></outline>
            <outline text="Tech"><outline text="Apple"><outline title="D" xmlUrl="https://d.example/"/></outline></outline>
            </body></opml>
            """
        let opml = try OPML(data: Data(xml.utf8))
        #expect(opml.subscriptions.map(\.title) == ["Mine", "D"])
        #expect(opml.nestedFolders == ["Tech / Apple"])
    }
}
