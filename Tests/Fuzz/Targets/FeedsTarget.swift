import Foundation
import HeadlinesFeeds

/// Reads the input as a feed and as OPML. Either may refuse it, but only with a ``FeedError``.
enum FeedsTarget {
    private static let url = URL(string: "https://example.com/news/feed.xml")

    static func run(_ input: Data) throws {
        // A feed from a file has no address of its own, and takes other paths.
        try unlessRefused { try check(Feed(data: input, url: input.count % 2 == 0 ? url : nil, charset: nil)) }
        var list: OPML?
        try unlessRefused { list = try OPML(data: input) }
        if let list { try check(list) }
    }

    private static func unlessRefused(_ read: () throws -> Void) throws {
        do { try read() } catch let error as FeedError { try requireText(error.description) }
    }

    private static func check(_ feed: Feed) throws {
        try requireText(feed.title)
        try requireAddress(feed.siteURL)
        for item in feed.items {
            let lines = [item.title, item.author] + item.categories + item.enclosures.flatMap { [$0.type, $0.title] }
            for line in lines { try requireText(line) }
            for address in [item.url, item.baseURL, item.imageURL] + item.enclosures.map(\.url) {
                try requireAddress(address)
            }
            try require(
                !(lines + [item.guid, item.summaryHTML, item.contentHTML]).contains(""), "No empty string in \(item)")
        }
    }

    private static func check(_ list: OPML) throws {
        for feed in list.subscriptions {
            for line in [feed.url, feed.title, feed.folder] { try requireText(line) }
            try requireAddress(feed.siteURL)
        }
        let again = try OPML(data: Data(list.xml.utf8))
        let (before, after) = (byFolder(list), byFolder(again))
        try require(before == after, "The same subscriptions after an export: \(before) and \(after)")
    }

    private static func byFolder(_ list: OPML) -> [String?: [OPML.Subscription]] {
        Dictionary(grouping: list.subscriptions, by: \.folder)
    }
}
