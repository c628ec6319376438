import HeadlinesMarkup

extension String {
    /// The plain text of a title or name, or nil if it has none.
    var plainLine: String? {
        let line = HTMLText.line(fromPossibleHTML: self)
        return line.isEmpty ? nil : line
    }

    /// The text of a title with marks for its markup, if it has markup whose loss would change its sense.
    func markedLine(besides plain: String?) -> String? {
        guard utf8.contains(0x3C), contains("</") else { return nil }
        let line = HTMLText.marked(self)
        return line.isEmpty || line == plain ? nil : line
    }

    /// HTML for a plain-text body. Escaping can make text six times as long, hence the limit.
    func paragraphs() throws(FeedError) -> String? {
        guard utf8.count <= Limit.plainTextBytes else { throw .articleTooLarge }
        return HTMLText.html(fromPlainText: self).trimmedOrNil
    }
}
