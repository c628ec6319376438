import HeadlinesMarkup

/// What an element says that its text is.
enum TextType {
    case plain, html, xhtml, unstated
    /// Something that cannot be shown as text, such as an inline picture.
    case binary

    init(_ attributes: XMLAttributes, isAtom: Bool) {
        guard attributes.count > 0, let type = attributes["type"]?.lowercased() else {
            self = isAtom ? .plain : .unstated
            return
        }
        let mode = attributes["mode"]
        switch type {
        case _ where mode == "base64": self = .binary
        case "xhtml", "application/xhtml+xml": self = mode == "escaped" ? .html : .xhtml
        case "html", "text/html": self = .html
        case _ where type.hasPrefix("text") || type == "plain": self = .plain
        default: self = isAtom ? .binary : .unstated
        }
    }

    func line(from text: String) -> String? {
        self == .html || self == .xhtml ? HTMLText.plain(text).trimmedOrNil : text.plainLine
    }

    /// Many feeds put HTML where they promise plain text, so an end tag outweighs the promise.
    func html(from text: String) throws(FeedError) -> String? {
        switch self {
        case .binary: nil
        case .plain where Array(text.utf8).position(of: "</", from: 0) == nil: try text.paragraphs()
        case .unstated where !text.utf8.contains(0x3C) && text.utf8.count <= Limit.plainTextBytes:
            // RSS does not say which it holds. With no tags it keeps its references, and blank lines part paragraphs.
            text.utf8.contains(0x0A) ? text.replacing("\n\n", with: "<br><br>") : text
        default: text
        }
    }
}
