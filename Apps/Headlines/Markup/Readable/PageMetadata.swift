import Foundation

/// What a page says about itself.
struct PageMetadata {
    let title: String?
    let imageURL: String?
    /// The address that relative ones are resolved against.
    let base: URL?

    init(_ root: HTMLNode, url: URL?) {
        let tags = root.outermost { $0.name == "meta" }.map(\.attributes)
        func value(_ names: String...) -> String? {
            names.lazy.compactMap { name in
                tags.first { $0["property"] == name || $0["name"] == name }?["content"]?.trimmedOrNil
            }.first
        }
        let page = url ?? value("og:url").flatMap { WebAddress.resolve($0, against: nil) }.flatMap { URL(string: $0) }
        let declared = root.first { $0.name == "base" }?.attributes["href"]
        let base = declared.flatMap { WebAddress.resolve($0, against: page) }.flatMap { URL(string: $0) } ?? page
        self.base = base
        imageURL = value("og:image", "twitter:image").flatMap { WebAddress.resolve($0, against: base) }

        let headings = root.outermost { $0.name == "h1" }.prefix(8).map { HTMLText.line($0.innerText) }
        let stated = value("og:title", "twitter:title") ?? root.first { $0.name == "title" }?.text.trimmedOrNil
        guard let full = stated.map({ HTMLText.line(String($0.prefix(500))) }) else {
            title = headings.first?.trimmedOrNil
            return
        }
        // A heading that makes up most of the title is the title less the site's name.
        title = headings.first { $0.count * 2 > full.count && (full.hasPrefix($0) || full.hasSuffix($0)) } ?? full
    }
}
