/// Why a feed or an OPML file cannot be read. Each description follows a name: "example.com is empty".
package enum FeedError: Error, Equatable, CustomStringConvertible {
    case empty
    case webPage
    case notAFeed
    /// An OPML file was given in place of a feed.
    case subscriptionList
    case notOPML
    case cutOff
    case malformed(line: Int?, reason: String)
    case tooLarge
    case articleTooLarge
    case tooManyEntries
    case tooDeep
    case tooComplex
    case entityExpansion
    case externalEntity

    package var description: String {
        switch self {
        case .empty: "is empty"
        case .webPage: "is a web page, not a feed"
        case .notAFeed: "is not an RSS, Atom or JSON feed"
        case .subscriptionList: "is an OPML list of subscriptions, not a feed; import it instead"
        case .notOPML: "is not an OPML list of subscriptions"
        case .cutOff: "is cut off before its end"
        case .malformed(let line, let reason): "is malformed\(line.map { " at line \($0)" } ?? ""): \(reason)"
        case .tooLarge: "is larger than the limit of \(Limit.bytes >> 20) MB"
        case .articleTooLarge:
            "has an article over the limit of \(Limit.fieldBytes >> 20) MB "
                + "(\(Limit.plainTextBytes >> 20) MB if plain text)"
        case .tooManyEntries: "has more than the limit of \(Limit.entries) entries"
        case .tooDeep: "is nested too deeply (the limit is \(Limit.xmlDepth) levels in XML, \(Limit.jsonDepth) in JSON)"
        case .tooComplex: "has more attributes, names or values than any real feed"
        case .entityExpansion: "defines XML entities that expand too far to be read safely"
        case .externalEntity: "uses an external XML entity, which is never loaded"
        }
    }
}

/// Set above anything real, and low enough that no input costs more than 300 MB.
enum Limit {
    static let bytes = 32 << 20
    static let fieldBytes = 16 << 20
    static let plainTextBytes = 4 << 20
    static let entries = 100_000
    /// Categories, enclosures or authors of one item. Further ones are left out.
    static let itemParts = 64
    static let xmlDepth = 256
    static let xmlAttributes = 256
    static let xmlNames = 10_000
    static let jsonDepth = 64
    static let jsonValues = 1_500_000
}
