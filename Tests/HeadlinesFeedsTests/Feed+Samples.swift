import Foundation
import HeadlinesFeeds
import Testing

extension Feed {
    init(_ text: String) throws {
        try self.init(data: Data(text.utf8), url: URL(string: "https://example.com/blog/feed"), charset: nil)
    }
}

func rss(item fields: String) -> String {
    """
    <rss version="2.0" xmlns:m="http://search.yahoo.com/mrss/" xmlns:dc="http://purl.org/dc/elements/1.1/"
      xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:a="http://www.w3.org/2005/Atom">
    <channel><title>Weir</title><item>\(fields)</item></channel></rss>
    """
}

func rssItem(_ fields: String) throws -> FeedItem { try #require(Feed(rss(item: fields)).items.first) }

func atomItem(_ fields: String) throws -> FeedItem {
    try #require(Feed("<feed xmlns='http://www.w3.org/2005/Atom'><entry>\(fields)</entry></feed>").items.first)
}

func date(_ text: String) throws -> Date { try Date(text, strategy: .iso8601) }
