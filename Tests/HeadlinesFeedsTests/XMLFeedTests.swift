import Foundation
import HeadlinesFeeds
import Testing

struct XMLFeedTests {
    @Test func everyRSSFieldIsRead() throws {
        let item = try rssItem(
            """
            <title> Heron &amp;amp; otter </title><link>../heron</link><guid isPermaLink="false">7</guid>
            <author>ann@example.com (Ann Lee)</author><dc:creator>Bo</dc:creator><category>Birds</category>
            <category>Birds</category><pubDate>Tue, 05 Mar 2024 09:00:00 GMT</pubDate>
            <description>&lt;p&gt;Short&lt;/p&gt;</description>
            <content:encoded><![CDATA[<p>Long</p>]]></content:encoded>
            <enclosure url="a.mp3?x=1&amp;y=2" type="audio/mpeg"/>
            <m:group><m:thumbnail url="s.jpg" width="80"/><m:thumbnail url="l.jpg" width="800"/></m:group>
            """)
        #expect(
            try item
                == FeedItem(
                    guid: "7", title: "Heron & otter", url: "https://example.com/heron", author: "Ann Lee, Bo",
                    categories: ["Birds"], published: date("2024-03-05T09:00:00Z"), summaryHTML: "<p>Short</p>",
                    contentHTML: "<p>Long</p>", imageURL: "https://example.com/blog/l.jpg",
                    enclosures: [Enclosure(url: "https://example.com/blog/a.mp3?x=1&y=2", type: "audio/mpeg")]))
    }

    @Test func everyAtomFieldIsRead() throws {
        let item = try atomItem(
            """
            <id>urn:7</id><title type="html">&lt;i&gt;Heron&lt;/i&gt;</title><link rel="replies" href="c"/>
            <link type="application/pdf" href="h.pdf"/><link href="h"/><link rel="enclosure" href="h.png"/>
            <author><name>Ann</name><uri>https://example.org</uri></author><category term="b" label="Birds"/>
            <source><title>Other</title><id>urn:8</id></source><updated>2024-03-05T09:00:00Z</updated>
            <summary>a &lt; b</summary><content type="xhtml" xml:base="/2024/"><div
            xmlns="http://www.w3.org/1999/xhtml">1 &lt; 2<br/><img src="i.png"/></div></content>
            """)
        #expect(
            try item
                == FeedItem(
                    guid: "urn:7", title: "Heron", url: "https://example.com/blog/h", author: "Ann",
                    categories: ["Birds"], published: date("2024-03-05T09:00:00Z"), summaryHTML: "<p>a &lt; b</p>",
                    contentHTML: #"<div>1 &lt; 2<br><img src="i.png"></img></div>"#,
                    baseURL: "https://example.com/2024/", imageURL: "https://example.com/blog/h.png",
                    enclosures: [Enclosure(url: "https://example.com/blog/h.png")]))
    }

    @Test func rdfItemsStandBesideTheChannel() throws {
        let feed = try Feed(
            """
            <r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
            <channel><title>Weir</title><link>/</link></channel><image><title>Logo</title></image>
            <item r:about="urn:1"><title>One</title></item></r:RDF>
            """)
        #expect(
            feed == Feed(title: "Weir", siteURL: "https://example.com/", items: [FeedItem(guid: "urn:1", title: "One")])
        )
    }

    @Test func extensionsNeverReplaceCoreElements() throws {
        let item = try rssItem(
            """
            <m:title>Photo</m:title><x:title>Undeclared</x:title><title xmlns="urn:shop">Product</title>
            <a:link href="/other"/><title>Story</title><link>/story</link><a:updated>2025-01-01</a:updated>
            <pubDate>2024-03-05</pubDate>
            """)
        #expect(
            try item
                == FeedItem(title: "Story", url: "https://example.com/story", published: date("2024-03-05T00:00:00Z")))
    }

    @Test func aPermalinkStandsInForAMissingLink() throws {
        #expect(try rssItem("<guid>https://example.com/1</guid>").url == "https://example.com/1")
        #expect(try rssItem("<guid isPermaLink='false'>https://example.com/1</guid>").url == nil)
    }

    @Test(arguments: [
        ("&lt;b&gt;Big&lt;/b&gt; news", "Big news"), ("<b>Big</b> news", "Big news"),
        ("Why Vec&lt;T&gt; grows", "Why Vec<T> grows"), ("<![CDATA[It&#8217;s\n here]]>", "It’s here"),
    ])
    func titlesArePlainText(written: String, title: String) throws {
        #expect(try rssItem("<title>\(written)</title>").title == title)
    }

    @Test func anEntryInheritsTheFeedsAuthor() throws {
        let feed = try Feed("<feed><entry><id>1</id></entry><author><name>Ann</name></author></feed>")
        #expect(feed.items.map(\.author) == ["Ann"])
    }

    @Test func blankLinesPartADescriptionWithNoTags() throws {
        #expect(try rssItem("<description>a &amp;amp; b\n\nc</description>").summaryHTML == "a &amp; b<br><br>c")
    }
}
