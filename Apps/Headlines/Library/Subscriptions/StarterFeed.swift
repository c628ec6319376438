/// A feed offered on first run. None needs a key, and none is fetched unless it is chosen.
package struct StarterFeed: Equatable, Sendable {
    package let title: String
    package let summary: String
    package let url: String

    package init(title: String, summary: String, url: String) {
        self.title = title
        self.summary = summary
        self.url = url
    }

    package static let standard = [
        StarterFeed(title: "BBC News", summary: "World news", url: "https://feeds.bbci.co.uk/news/world/rss.xml"),
        StarterFeed(title: "NPR", summary: "News from the United States", url: "https://feeds.npr.org/1001/rss.xml"),
        StarterFeed(
            title: "Ars Technica", summary: "Technology", url: "https://feeds.arstechnica.com/arstechnica/index"),
        StarterFeed(
            title: "Quanta Magazine", summary: "Science and mathematics", url: "https://www.quantamagazine.org/feed/"),
        StarterFeed(title: "Swift.org", summary: "The Swift language", url: "https://www.swift.org/atom.xml"),
    ]
}
