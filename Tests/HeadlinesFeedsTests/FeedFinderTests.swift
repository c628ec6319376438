import Foundation
import HeadlinesFeeds
import Testing

struct FeedFinderTests {
    @Test func declaredFeedsComeFirstAndCommentsLast() throws {
        let page = """
            <base href="/blog/"><link rel="stylesheet" href="feed.css">
            <link rel="alternate" type="application/rss+xml" title="Comments Feed" href="c.xml">
            <link rel="alternate" type="application/json" href="/wp-json/posts/1">
            <a href="https://example.org/rss">A friend</a><a href="index.xml">RSS</a><a href="/feedback">Write</a>
            <LINK REL="Alternate" TYPE="application/atom+xml" HREF="posts?a=1&amp;b=2"><a href="posts?a=1&b=2">Again</a>
            """
        let url = try #require(URL(string: "https://example.com/"))
        #expect(
            FeedFinder.links(inPage: Data(page.utf8), url: url, charset: nil).map(\.url) == [
                "https://example.com/blog/posts?a=1&b=2", "https://example.com/blog/index.xml",
                "https://example.org/rss", "https://example.com/blog/c.xml",
            ])
    }
}
