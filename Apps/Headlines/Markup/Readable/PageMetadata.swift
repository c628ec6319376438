import TandemEssentials

/// What a page says about itself.
struct PageMetadata {
    let title: String?
    /// The element that shows the title.
    let headline: HTMLNode?
    let summary: String?
    let imageURL: String?
    /// The address that relative ones are resolved against.
    let base: URL?
    let site: String?

    init(_ root: HTMLNode, url: URL?) {
        let head = root.outermost { ["meta", "link", "base", "title"].contains($0.name) }
        func value(_ names: String...) -> String? {
            names.lazy.compactMap { name in
                head.first { $0.attributes["property"] == name || $0.attributes["name"] == name }?
                    .attributes["content"]?.trimmedOrNil
            }.first
        }
        let canonical = head.first { $0.attributes["rel"] == "canonical" }?.attributes["href"]
        let stated = [value("og:url"), canonical].compactMap { WebAddress.resolve($0 ?? "", against: nil) }
        let page = url ?? stated.first.flatMap { URL(address: $0) }
        let declared = head.first { $0.name == "base" }?.attributes["href"]
        let base = declared.flatMap { WebAddress.resolve($0, against: page) }.flatMap { URL(address: $0) } ?? page
        self.base = base
        let files = head.compactMap {
            $0.name == "link" && $0.attributes["rel"] == "alternate" ? $0.attributes["href"] : nil
        }
        site = page?.host() ?? files.lazy.compactMap { URL(address: $0)?.host() }.first
        imageURL = value("og:image", "twitter:image").flatMap { WebAddress.resolve($0, against: base) }
        summary = value("og:description", "description").map { HTMLText.line(String($0.prefix(1000))) }

        let titles = [value("og:title", "twitter:title"), head.first { $0.name == "title" }?.text.trimmedOrNil]
            .compactMap { $0.map { HTMLText.line(String($0.prefix(500))) } }
        let headings = root.outermost { ["h1", "h2", "h3"].contains($0.name) }.prefix(200)
            .map { (node: $0, text: HTMLText.line(String($0.innerText.prefix(600)))) }
            .filter { !$0.text.isEmpty && $0.text != value("og:site_name") }
        headline = Self.headline(among: headings, titles: titles)
        let mains = headings.filter { $0.node.name == "h1" }.prefix(8).map(\.text)
        guard let full = titles.first else {
            title = mains.first
            return
        }
        // A heading that makes up most of the title is the title less the site's name.
        title = mains.first { $0.count * 2 > full.count && (full.hasPrefix($0) || full.hasSuffix($0)) } ?? full
    }

    /// The heading that has the most of the title's words, or else the only first-level one.
    private static func headline(among headings: [(node: HTMLNode, text: String)], titles: [String]) -> HTMLNode? {
        let wanted = titles.map(words(in:))
        var best: (node: HTMLNode, score: Double)?
        for (node, text) in headings {
            let own = words(in: text)
            let likenesses = wanted.map {
                2 * Double($0.intersection(own).count) / Double(max(1, $0.count + own.count))
            }
            let score = (likenesses.max() ?? 0) + (node.name == "h1" ? 0.25 : 0)
            if score > best?.score ?? 0.6 { best = (node, score) }
        }
        let mains = headings.filter { $0.node.name == "h1" && $0.node.first { $0.name == "a" } == nil }
        return best?.node ?? (mains.count == 1 ? mains[0].node : nil)
    }

    private static func words(in text: String) -> Set<[UInt8]> {
        Set(text.utf8.map(\.lowercased).split { $0 < 0x80 && !$0.isLetter && !$0.isDigit }.map(Array.init))
    }
}
