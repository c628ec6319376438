extension [Block] {
    /// HTML from which ``Document`` reads these blocks again.
    var html: String { map(\.html).joined(separator: "\n") }
}

extension Block {
    fileprivate var html: String {
        switch self {
        case .heading(let level, let spans):
            return "<h\(level)>\(spans.html)</h\(level)>"
        case .paragraph(let spans):
            return "<p>\(spans.html)</p>"
        case .list(let isOrdered, let start, let items):
            let inside = items.map { "<li>\($0.blocks.html)</li>" }.joined()
            return isOrdered ? "<ol start=\"\(start)\">\(inside)</ol>" : "<ul>\(inside)</ul>"
        case .quote(let blocks):
            return "<blockquote>\(blocks.html)</blockquote>"
        case .code(let text):
            return "<pre>\(HTMLText.escape(text))</pre>"
        case .table(let rows):
            return "<table>\(rows.map(\.html).joined())</table>"
        case .image(let url, let alt, let caption):
            let image = "<img src=\"\(HTMLText.escape(url))\" alt=\"\(HTMLText.escape(alt))\">"
            return caption.isEmpty ? image : "<figure>\(image)<figcaption>\(caption.html)</figcaption></figure>"
        case .media(let kind, let url, let title):
            let name = kind == .embed ? "iframe" : kind.rawValue
            return "<\(name) src=\"\(HTMLText.escape(url))\" title=\"\(HTMLText.escape(title))\"></\(name)>"
        case .rule:
            return "<hr>"
        }
    }
}

extension TableRow {
    fileprivate var html: String {
        let name = isHeader ? "th" : "td"
        return "<tr>\(cells.map { "<\(name)>\($0.spans.html)</\(name)>" }.joined())</tr>"
    }
}

extension [Span] {
    /// Neighbours share one link, so that a long address is not repeated for every change of style.
    fileprivate var html: String {
        var html = ""
        var link: String?
        for span in self {
            if span.link != link {
                if link != nil { html += "</a>" }
                if let address = span.link { html += "<a href=\"\(HTMLText.escape(address))\">" }
                link = span.link
            }
            var text = HTMLText.escape(span.text).replacing("\n", with: "<br>")
            if span.isCode { text = "<code>\(text)</code>" }
            if span.isItalic { text = "<em>\(text)</em>" }
            html += span.isBold ? "<strong>\(text)</strong>" : text
        }
        return link == nil ? html : html + "</a>"
    }
}
