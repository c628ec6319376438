/// How much text each element of a page holds, of what kind, and where.
final class PageSurvey {
    struct Measure {
        /// How much text comes before it.
        var start = 0
        /// Bytes that are not white space. Scripts with wider characters say more with each, so bytes compare fairly.
        var length = 0
        var linkLength = 0
        /// The part of that in links to other pages of the same site.
        var siteLinkLength = 0
        /// Commas and sentence ends, which prose has and menus lack.
        var pauses = 0
        /// The length of its paragraphs that are a sentence or more, and mostly not links.
        var runningText = 0
        var images = 0
        /// Whether it holds code, a formula, a quotation or a table with headings, which no site adds by itself.
        var isAuthored = false
        var hasBlocks = false
        /// Whether it begins with a line that is all a link to another of the site's pages.
        var opensWithSiteLink = false
        /// Whether it is a link to another story, with a line or two about that.
        var isTeaser = false

        var end: Int { start + length }
        var prose: Int { length - linkLength }
        var linkShare: Double { length == 0 ? 0 : Double(linkLength) / Double(length) }

        mutating func add(_ other: Measure) {
            length += other.length
            linkLength += other.linkLength
            siteLinkLength += other.siteLinkLength
            pauses += other.pauses
            runningText += other.runningText
            images += other.images
            isAuthored = isAuthored || other.isAuthored
        }
    }

    private let site: String?
    private var measures: [ObjectIdentifier: Measure] = [:]
    private var namings: [ObjectIdentifier: ElementNaming] = [:]
    /// Keeps every node alive, so that no identifier is used twice.
    private var surveyed: [HTMLNode] = []

    /// `site` is the page's host.
    init(_ root: HTMLNode, site: String?) {
        self.site = site.map { String($0.trimmingPrefix("www.")) }
        update(root)
    }

    subscript(node: HTMLNode) -> Measure { measures[ObjectIdentifier(node)] ?? Measure() }

    func naming(of node: HTMLNode) -> ElementNaming {
        guard node.attributes.count > 0 else { return [] }
        if let known = namings[ObjectIdentifier(node)] { return known }
        let naming = ElementNaming(of: node)
        namings[ObjectIdentifier(node)] = naming
        surveyed.append(node)
        return naming
    }

    /// Measures again, after elements have been removed.
    func update(_ root: HTMLNode) {
        measures.removeAll(keepingCapacity: true)
        _ = measure(root, at: 0)
    }

    private func measure(_ node: HTMLNode, at start: Int) -> Measure {
        var total = Measure(start: start)
        switch node.name {
        case "":
            total.length = node.text.utf8.count { !$0.isSpace }
            if total.length > 0 { total.pauses = node.text.unicodeScalars.count(where: Self.isPause) }
        case "img", "video", "audio", "iframe": total.images = 1
        case "pre", "math", "th", "blockquote": total.isAuthored = true
        default: break
        }
        var line = Measure()
        for child in node.children {
            let inner = measure(child, at: total.end)
            if total.length < 25, inner.opensWithSiteLink { total.opensWithSiteLink = true }
            total.add(inner)
            if child.isBlock || inner.hasBlocks { total.hasBlocks = true } else { line.add(inner) }
        }
        if node.isBlock, line.prose >= 80, line.linkShare < 0.3 { total.runningText += line.length }
        if node.name == "a", let target = node.attributes["href"] {
            let isInPage = target.hasPrefix("#") && target != "#"
            // Footnotes and a table of contents lead to the page itself, and are part of it.
            total.linkLength = isInPage ? total.length / 4 : total.length
            total.runningText = 0
            total.siteLinkLength = !isInPage && isOnSite(target) ? total.length : 0
        }
        if !total.hasBlocks { total.opensWithSiteLink = total.siteLinkLength >= 20 && total.prose < 3 }
        total.isTeaser = node.isBlock && total.hasBlocks && total.opensWithSiteLink && total.length < 500
        if total.isTeaser || (node.name == "li" && total.siteLinkLength > 20) { total.runningText = 0 }
        if total.length > 0 || total.images > 0 { measures[ObjectIdentifier(node)] = total }
        return total
    }

    private static func isPause(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "," || (scalar.value > 0x600 && "，、。،।".unicodeScalars.contains(scalar))
    }

    private func isOnSite(_ target: String) -> Bool {
        let bytes = Array(target.utf8.prefix(300))
        if ["pdf", "zip", "mp3"].contains(where: { target.hasSuffix("." + $0) }) || bytes.has("mailto:", at: 0) {
            return false
        }
        guard let slashes = bytes.position(of: "//", from: 0), slashes < 8 else { return true }
        let host = bytes.lowercasedString(slashes + 2..<bytes.skipping(from: slashes + 2) { $0 != "/" && $0 != ":" })
        return site.map(host.hasSuffix) ?? false
    }
}
