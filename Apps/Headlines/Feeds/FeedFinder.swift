import HeadlinesMarkup
import TandemEssentials

/// Finds a site's feeds from one of its pages.
package enum FeedFinder {
    /// A feed that a page names.
    package struct Link: Equatable, Sendable {
        /// Absolute.
        package let url: String
        package let title: String?
        /// Whether the page says that it is a feed, as opposed to its address looking like one.
        package let isDeclared: Bool
        let type: String?

        package var isOfComments: Bool {
            "\(title ?? "") \(url)".lowercased().split { !$0.isLetter }.contains("comments")
        }

        /// What it is called, less the name and version of its format.
        fileprivate var subject: [Substring] {
            let name = (title ?? url).lowercased().replacing(/(rss|atom|feed) ?[\d.]+/, with: "")
            return name.split { !$0.isLetter && !$0.isNumber }.filter { !formatWords.contains($0) }
        }
    }

    /// The feeds that the page or its `Link` header links to, best first. None is guessed.
    ///
    /// Declared feeds come before ordinary links that look like feeds, and feeds of comments come last.
    package static func links(inPage data: Data, url: URL, charset: String?, linkHeader: String? = nil) -> [Link] {
        var scanner = HTMLScanner(Charset.utf8(fromPage: data.prefix(maximumBytes), charset: charset))
        var base = url
        var found: [Link] = []
        func add(_ link: HTMLAttributes, isDeclared: Bool) {
            let reference = (link["href"] ?? "").replacing(/^feed:(?=http)/, with: "")
                .replacing(/^feed:/, with: "\(url.scheme ?? "https"):")
            guard let address = WebAddress.resolve(reference, against: base),
                !found.contains(where: { $0.url == address })
            else { return }
            let title = link["title"].flatMap { String($0.prefix(200)).plainLine }
            found.append(Link(url: address, title: title, isDeclared: isDeclared, type: link["type"]?.lowercased()))
        }
        for link in links(inHeader: linkHeader ?? "").prefix(maximumLinks) where declaresFeed(link) {
            add(link, isDeclared: true)
        }
        while found.count < maximumLinks, let tag = scanner.nextTag() {
            guard ["link", "a", "base"].contains(tag.name) else { continue }
            let attributes = scanner.attributes(of: tag)
            guard let reference = attributes["href"] else { continue }
            if tag.name == "base" {
                base = WebAddress.resolve(reference, against: base).flatMap { URL(address: $0) } ?? base
            } else if declaresFeed(attributes) {
                add(attributes, isDeclared: true)
            } else if tag.name == "a", looksLikeFeed(reference) {
                add(attributes, isDeclared: false)
            }
        }
        func rank(_ link: Link) -> Int {
            let isElsewhere = !link.isDeclared && URL(address: link.url)?.host() != url.host()
            return (link.isDeclared ? 0 : 1) + (isElsewhere ? 1 : 0) + (link.isOfComments ? 4 : 0)
        }
        return found.sorted { rank($0) < rank($1) }
    }

    /// Those of `links` that a user might choose between: one format of each declared feed, and none of comments.
    package static func choices(among links: [Link]) -> [Link] {
        var chosen: [Link] = []
        var typesBySubject: [[Substring]: String?] = [:]
        for link in links where link.isDeclared && !link.isOfComments {
            let subject = link.subject
            let firstType = typesBySubject[subject, default: link.type]
            typesBySubject.updateValue(firstType, forKey: subject)
            if link.type == firstType { chosen.append(link) }
        }
        return chosen
    }

    /// Where sites that name no feed usually have one: under the page, and then at the root.
    package static func usualAddresses(near page: URL) -> [String] {
        let path = page.path()
        let isFile = path.split(separator: "/").last?.contains(".") == true
        let folder = isFile || path.isEmpty || path.hasSuffix("/") ? "" : path + "/"
        var seen: Set<String> = []
        return [folder, "/"].flatMap { folder in
            usualNames.compactMap { WebAddress.resolve(folder + $0, against: page) }
        }
        .filter { seen.insert($0).inserted }
    }

    private static let maximumBytes = 4 << 20
    private static let maximumLinks = 50
    private static let feedTypes = ["rss+xml", "atom+xml", "rdf+xml", "feed+json"].map { "application/" + $0 }
    private static let feedNames: Set<Substring> = ["feed", "rss", "atom", "rss2"]
    private static let formatWords = feedNames.union(["json", "xml", "rdf", "index"])
    private static let usualNames = ["feed", "rss", "feed.xml", "rss.xml", "atom.xml", "index.xml", "feed.json"]

    /// Each link of a header such as `</all.xml>; rel="alternate"`, as the attributes of a `link` element.
    private static func links(inHeader header: String) -> [HTMLAttributes] {
        header.prefix(16 << 10).split(separator: "<").compactMap { link in
            let parts = link.split(separator: ">", maxSplits: 1)
            guard parts.count == 2 else { return nil }
            var attributes = HTMLAttributes()
            attributes.add("href", value: String(parts[0]))
            for match in parts[1].matches(of: /;\s*(\w+)\s*=\s*(?:"([^"]*)"|([^;,\s]*))/) {
                attributes.add(match.1.lowercased(), value: String(match.2 ?? match.3 ?? ""))
            }
            return attributes
        }
    }

    private static func declaresFeed(_ link: HTMLAttributes) -> Bool {
        let relations = (link["rel"] ?? "").lowercased().split(separator: " ")
        guard relations.contains("alternate") || relations.contains("feed") else { return false }
        let type = link["type"]?.lowercased().trimmedOrNil ?? ""
        if feedTypes.contains(where: type.hasPrefix) { return true }
        // Plain XML and JSON are as likely to be an API as a feed.
        guard !type.hasPrefix("text/html"), link["hreflang"] == nil else { return false }
        let title = (link["title"] ?? "").lowercased().split { !$0.isLetter }
        return looksLikeFeed(link["href"] ?? "") || title.contains(where: feedNames.contains)
    }

    private static func looksLikeFeed(_ reference: String) -> Bool {
        let address = reference.lowercased()
        if address.hasPrefix("feed:") || address.contains("?feed=") { return true }
        let path = address.prefix { $0 != "?" && $0 != "#" }.split(separator: "/")
        guard let parts = path.last?.split(separator: "."), let name = parts.first, let suffix = parts.last else {
            return false
        }
        let isInFeedsFolder = path.dropLast().contains { $0 == "feeds" || feedNames.contains($0) }
        return feedNames.contains(suffix) || path.last == "index.xml"
            || (feedNames.contains(name) && ["xml", "json", "php"].contains(suffix))
            || (isInFeedsFolder && ["xml", "default"].contains(suffix))
    }
}
