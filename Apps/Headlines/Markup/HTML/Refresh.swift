import TandemEssentials

/// The redirect of a host that can send none: a `Refresh` header, or a page with `<meta http-equiv="refresh">`.
package enum Refresh {
    /// A longer wait is a page that means to be read first.
    private static let longestWait = 10.0
    /// A longer page has something to read, and its redirect is as a rule for browsers with no scripts.
    private static let longestPage = 16 << 10

    /// Where a reply from `url` sends its reader at once, if that is another address.
    package static func target(ofPage page: Data, header: String?, at url: URL) -> URL? {
        guard page.count <= longestPage, let instruction = header ?? instruction(in: page),
            let match = instruction.wholeMatch(of: /(?i)\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?['"]?(.*?)['"]?\s*/),
            Double(match.1) ?? .infinity <= longestWait,
            let target = WebAddress.resolve(String(match.2), against: url).flatMap({ URL(address: $0) })
        else { return nil }
        return target.absoluteString == url.absoluteString ? nil : target
    }

    private static func instruction(in page: Data) -> String? {
        var scanner = HTMLScanner([UInt8](page))
        while let tag = scanner.nextTag(), !["rss", "feed", "rdf:rdf"].contains(tag.name) {
            guard tag.name == "meta" else { continue }
            let meta = scanner.attributes(of: tag)
            if meta["http-equiv"]?.lowercased() == "refresh" { return meta["content"].map { String($0.prefix(4096)) } }
        }
        return nil
    }
}
