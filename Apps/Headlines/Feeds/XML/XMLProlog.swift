import HeadlinesMarkup

/// Whatever comes before a document's root element: declarations, comments, and a server's stray warnings.
struct XMLProlog {
    enum Entity {
        case text(ArraySlice<UInt8>)
        case external
    }

    /// Where the root element starts.
    private(set) var end = 0
    private(set) var entities: [String: Entity] = [:]

    private static let rootNames: Set = ["rss", "feed", "rdf", "opml", "entry"]
    private static let pageNames: Set = ["html", "head", "body", "meta", "script", "div", "p", "h1"]

    init(_ bytes: [UInt8]) throws(FeedError) {
        guard bytes.contains(where: { $0 > 0x20 }) else { throw .empty }
        var looksLikePage = false
        var strayTags = 0
        while let start = bytes.position(of: "<", from: end), strayTags < 64 {
            end = start + 1
            if bytes.has("<!--", at: start) {
                guard let close = bytes.position(of: "-->", from: start) else { throw .cutOff }
                end = close
            } else if bytes.has("<!entity", at: start) {
                try readEntity(bytes, from: start + 8)
            } else if bytes.has("<!doctype html", at: start) {
                throw .webPage
            } else if end < bytes.count, bytes[end].isLetter {
                let nameEnd = bytes.skipping(from: end, while: \.isNameByte)
                let name = bytes.lowercasedString((bytes[end..<nameEnd].lastIndex(of: 0x3A) ?? start) + 1..<nameEnd)
                if Self.rootNames.contains(name) {
                    end = start
                    return
                }
                if name == "html" { throw .webPage }
                looksLikePage = looksLikePage || Self.pageNames.contains(name)
                if nameEnd < bytes.count { strayTags += 1 }
            }
        }
        guard bytes.has("<", at: bytes.skipping(from: 0, while: \.isSpace)) else { throw .notAFeed }
        if looksLikePage { throw .webPage }
        throw strayTags == 0 ? .cutOff : .notAFeed
    }

    private mutating func readEntity(_ bytes: [UInt8], from start: Int) throws(FeedError) {
        guard entities.count < Limit.xmlNames else { throw .entityExpansion }
        let nameStart = bytes.skipping(from: start, while: \.isSpace)
        let nameEnd = bytes.skipping(from: nameStart, while: \.isNameByte)
        let valueStart = bytes.skipping(from: nameEnd, while: \.isSpace)
        guard valueStart < bytes.count, nameEnd > nameStart else { return }
        let name = bytes.string(nameStart..<nameEnd)
        let quote = bytes[valueStart]
        if quote == "\"" || quote == "'" {
            end = bytes.skipping(from: valueStart + 1) { $0 != quote }
            entities[name] = .text(bytes[valueStart + 1..<end])
        } else {
            entities[name] = .external
        }
    }
}

extension UInt8 {
    var isNameByte: Bool {
        isLetter || isDigit || self == ":" || self == "-" || self == "_" || self == "." || self >= 0x80
    }
}
