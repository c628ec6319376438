extension Document {
    /// HTML that gives this document again, with every address absolute.
    package var html: String { html(of: blocks) }

    private func html(of blocks: [Block]) -> String { blocks.map(html(of:)).joined(separator: "\n") }

    private func html(of block: Block) -> String {
        switch block {
        case .heading(let level, let spans):
            return spans.html(in: "h\(level)")
        case .paragraph(let spans):
            return spans.html(in: "p")
        case .list(let isOrdered, let start, let items):
            if let item = items.first, let fold = item.fold {
                let summary = item.blocks[0].spans.html(in: "summary")
                return
                    "<details\(fold == .open ? " open" : "")>\(summary)\(html(of: Array(item.blocks.dropFirst())))</details>"
            }
            let inside = items.map { "<li\(attribute("data-marker", $0.marker))>\(html(of: $0.blocks))</li>" }.joined()
            return isOrdered ? "<ol start=\"\(start)\">\(inside)</ol>" : "<ul>\(inside)</ul>"
        case .quote(let blocks):
            return "<blockquote>\(html(of: blocks))</blockquote>"
        case .code(let text):
            return "<pre>\(HTMLText.escape(text))</pre>"
        case .table(let rows):
            return "<table role=\"table\">\(rows.map(\.html).joined())</table>"
        case .image(let url, let alt, let caption):
            var image = "<img\(attribute("src", url))\(attribute("alt", alt))>"
            if let link = files?[url]?.link { image = "<a\(attribute("href", link))>\(image)</a>" }
            return caption.isEmpty ? image : "<figure>\(image)\(caption.html(in: "figcaption"))</figure>"
        case .media(let kind, let url, let title):
            let name = kind == .embed ? "iframe" : kind.rawValue
            let poster = attribute("poster", files?[url]?.poster)
            return "<\(name)\(attribute("src", url))\(attribute("title", title))\(poster)></\(name)>"
        case .rule:
            return "<hr>"
        }
    }
}

private func attribute(_ name: String, _ value: String?) -> String {
    value.map { " \(name)=\"\(HTMLText.escape($0))\"" } ?? ""
}

extension TableRow {
    fileprivate var html: String {
        let inside = cells.filter { $0.role != .covered }.map { cell in
            let spanning =
                attribute("colspan", cell.columnSpan.map(String.init))
                + attribute("rowspan", cell.rowSpan.map(String.init))
            return cell.spans.html(in: isHeader || cell.role == .header ? "th" : "td", attributes: spanning)
        }
        return "<tr>\(inside.joined())</tr>"
    }
}

extension [Span] {
    fileprivate func html(in element: String, attributes: String = "") -> String {
        let writing = attribute("dir", first?.direction?.rawValue) + attribute("lang", first?.language)
        return "<\(element)\(attributes)\(writing)>\(html(language: first?.language))</\(element)>"
    }

    /// Neighbours share one link, so that a long address is not repeated for every change of style.
    private func html(language: String?) -> String {
        runs(by: \.link).flatMap { Array($0).runs(by: \.note) }.map { run in
            let inside = run.map { $0.html(language: language) }.joined()
            let note = run.first?.note.map { $0.html(language: language) }
            let attributes = attribute("href", run.first?.link) + attribute("data-note", note)
            return attributes.isEmpty ? inside : "<a\(attributes)>\(inside)</a>"
        }.joined()
    }
}

extension Span {
    fileprivate func html(language outerLanguage: String?) -> String {
        var html = HTMLText.escape(text).replacing("\n", with: "<br>")
        func wrap(in element: String, _ attributes: String = "") {
            html = "<\(element)\(attributes)>\(html)</\(element)>"
        }
        if let picture { html = "<img class=\"in-line\"\(attribute("src", picture))\(attribute("alt", text))>" }
        if isCode { wrap(in: "code") }
        if isItalic { wrap(in: "em") }
        if isBold { wrap(in: "strong") }
        if let decoration { wrap(in: decoration.element) }
        if let baseline { wrap(in: baseline.element) }
        if let isolation { wrap(in: isolation.element, attribute("dir", isolation.direction)) }
        if language != outerLanguage { wrap(in: "span", attribute("lang", language ?? "")) }
        return html
    }
}

extension Decoration {
    /// HTML's name for it.
    package var element: String {
        switch self {
        case .struck: "del"
        case .underlined: "u"
        case .highlighted: "mark"
        }
    }
}

extension Baseline {
    /// HTML's name for it.
    package var element: String { self == .raised ? "sup" : "sub" }
}

extension Isolation {
    /// HTML's name for it.
    package var element: String { self == .forcedLeftToRight || self == .forcedRightToLeft ? "bdo" : "bdi" }

    /// The value of that element's `dir`.
    package var direction: String {
        switch self {
        case .automatic: "auto"
        case .leftToRight, .forcedLeftToRight: "ltr"
        case .rightToLeft, .forcedRightToLeft: "rtl"
        }
    }
}
