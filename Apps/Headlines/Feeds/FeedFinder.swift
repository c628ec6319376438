import Foundation
import HeadlinesMarkup

/// Finds a site's feeds from one of its pages.
package enum FeedFinder {
    /// The absolute addresses of the feeds that the page links to, best first. None is guessed.
    ///
    /// Declared feeds come before ordinary links that look like feeds, and feeds of comments come last.
    package static func feedLinks(inPage data: Data, url: URL, charset: String?) -> [String] {
        let page = data.prefix(maximumBytes)
        var scanner = HTMLScanner(
            Charset.utf8(from: page, labels: [charset, Charset.label(after: "charset", in: page)]))
        var base = url
        var ranks: [String: Int] = [:]
        var found: [String] = []
        while found.count < maximumLinks, let tag = scanner.nextTag() {
            guard ["link", "a", "base"].contains(tag.name) else { continue }
            let attributes = scanner.attributes(of: tag)
            guard let reference = attributes["href"] else { continue }
            let isDeclared = declaresFeed(attributes)
            guard tag.name == "base" || isDeclared || (tag.name == "a" && looksLikeFeed(reference)),
                let address = WebAddress.resolve(reference, against: base)
            else { continue }
            if tag.name == "base" {
                base = URL(string: address) ?? base
            } else if ranks[address] == nil {
                let words = "\(attributes["title"] ?? "") \(address)".lowercased().split { !$0.isLetter }
                let isComments = words.contains("comments") || words.contains("comment")
                let isElsewhere = !isDeclared && URL(string: address)?.host() != url.host()
                var rank = isDeclared ? 0 : 1
                if isElsewhere { rank += 1 }
                if isComments { rank += 4 }
                ranks[address] = rank
                found.append(address)
            }
        }
        return found.sorted { ranks[$0, default: 0] < ranks[$1, default: 0] }
    }

    private static let maximumBytes = 4 << 20
    private static let maximumLinks = 50
    private static let feedTypes = ["rss+xml", "atom+xml", "rdf+xml", "feed+json"].map { "application/" + $0 }
    private static let feedNames: Set<Substring> = ["feed", "rss", "atom", "rss2"]

    private static func declaresFeed(_ link: HTMLAttributes) -> Bool {
        let relations = (link["rel"] ?? "").lowercased().split(separator: " ")
        guard relations.contains("alternate") || relations.contains("feed") else { return false }
        let type = link["type"]?.lowercased().trimmedOrNil ?? ""
        if feedTypes.contains(where: type.hasPrefix) { return true }
        // Plain XML and JSON are as likely to be an API as a feed.
        return !type.hasPrefix("text/html") && link["hreflang"] == nil && looksLikeFeed(link["href"] ?? "")
    }

    private static func looksLikeFeed(_ reference: String) -> Bool {
        let address = reference.lowercased()
        guard let file = address.prefix(while: { $0 != "?" && $0 != "#" }).split(separator: "/").last else {
            return address.contains("?feed=")
        }
        let parts = file.split(separator: ".")
        guard let name = parts.first, let suffix = parts.last else { return false }
        return feedNames.contains(suffix) || file == "index.xml"
            || (feedNames.contains(name) && ["xml", "json", "php"].contains(suffix))
    }
}
