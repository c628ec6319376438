/// The elements that feeds and OPML files are read by.
///
/// An extension's elements go by their usual prefix, whichever the file chose, so `media:title` is never `title`.
enum XMLTag: String {
    case rss, channel, item, feed, entry, opml, outline, html
    case rdf = "rdf:rdf"
    case title, link, guid, id, description, summary, content, category, enclosure, author, name, icon
    case pubdate, published, issued, updated, modified
    case encoded = "content:encoded"
    case atomLink = "atom:link"
    case atomAuthor = "atom:author"
    case atomPublished = "atom:published"
    case atomUpdated = "atom:updated"
    case atomSummary = "atom:summary"
    case atomContent = "atom:content"
    case dcTitle = "dc:title"
    case dcCreator = "dc:creator"
    case dcDate = "dc:date"
    case dcIssued = "dc:issued"
    case dcModified = "dc:modified"
    case dcSubject = "dc:subject"
    case dcDescription = "dc:description"
    case mediaGroup = "media:group"
    case mediaContent = "media:content"
    case mediaThumbnail = "media:thumbnail"
    case mediaTitle = "media:title"
    case mediaDescription = "media:description"
    case mediaCredit = "media:credit"
    case itunesDuration = "itunes:duration"
    case itunesImage = "itunes:image"
    case itunesAuthor = "itunes:author"
    case itunesSummary = "itunes:summary"
    case other = ""

    /// The namespace of the root element is the file's own, and its elements take no prefix.
    init(name: String, prefix: String?, namespace: String?, rootNamespace: String?) {
        let usual: String? =
            if let namespace {
                Self.usualPrefix(of: namespace, isRoot: namespace == rootNamespace)
            } else {
                prefix
            }
        self = XMLTag(rawValue: (usual.map { "\($0):\(name)" } ?? name).lowercased()) ?? .other
    }

    private static func usualPrefix(of namespace: String, isRoot: Bool) -> String? {
        let address = namespace.lowercased().drop { $0 != "/" }
        let prefix = prefixes.first { address.hasPrefix($0.address) }?.prefix ?? "unknown"
        return prefix.isEmpty || (isRoot && prefix != "rdf") ? nil : prefix
    }

    private static let prefixes: [(address: String, prefix: String)] = [
        ("//purl.org/rss/1.0/modules/content", "content"), ("//purl.org/rss/1.0/modules", "unknown"),
        ("//purl.org/rss/1.0", ""), ("//my.netscape.com/rdf", ""), ("//channel.netscape.com/rdf", ""),
        ("//backend.userland.com/rss", ""), ("//www.w3.org/2005/atom", "atom"), ("//purl.org/atom/ns", "atom"),
        ("//www.w3.org/1999/02/22-rdf-syntax-ns", "rdf"), ("//purl.org/dc/", "dc"),
        ("//search.yahoo.com/mrss", "media"), ("//www.itunes.com/dtds/podcast", "itunes"),
    ]
}

/// What to do with the inside of an element.
enum XMLVisit {
    case skip
    /// Report each child, then the element's end.
    case children
    /// Report the text, with any child elements written back as tags.
    case text
    /// Report the inside as markup, in which text is escaped.
    case markup
}

/// Receives a document's elements from ``XMLReader``.
protocol XMLVisitor {
    mutating func start(_ tag: XMLTag, attributes: XMLAttributes) throws(FeedError) -> XMLVisit
    /// Ends an element visited as `.text` or `.markup`. The text is trimmed, and nil if empty.
    mutating func read(_ text: String?, of tag: XMLTag) throws(FeedError)
    /// Ends an element visited as `.children`.
    mutating func end(_ tag: XMLTag) throws(FeedError)
}
