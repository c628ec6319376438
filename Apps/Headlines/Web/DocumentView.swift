import HeadlinesMarkup
import TandemWeb

/// Draws the typed document, so that none of a publisher's own markup reaches the page.
struct DocumentView {
    let image: (_ url: String, _ alt: String) -> HTML

    func blocks(_ blocks: [Block]) -> [HTML] { blocks.map(block) }

    private func block(_ block: Block) -> HTML {
        switch block {
        case .heading(let level, let text):
            // The article's title is the second level.
            let level = min(6, max(3, level + 1))
            return "<h\(level)>\(spans(text))</h\(level)>"
        case .paragraph(let text):
            return "<p>\(spans(text))</p>"
        case .list(let isOrdered, let start, let items):
            let items = items.map { "<li>\(blocks($0.blocks))</li>" as HTML }
            return isOrdered ? #"<ol start="\#(start)">\#(items)</ol>"# : "<ul>\(items)</ul>"
        case .quote(let quoted):
            return "<blockquote>\(blocks(quoted))</blockquote>"
        case .code(let text):
            return #"<pre tabindex="0"><code>\#(text)</code></pre>"#
        case .table(let rows):
            return #"<div class="table" tabindex="0"><table>\#(rows.map(row))</table></div>"#
        case .image(let url, let alt, let caption):
            let caption: HTML? = caption.isEmpty ? nil : "<figcaption>\(spans(caption))</figcaption>"
            return "<figure>\(image(url, alt))\(caption)</figure>"
        case .media(let kind, let url, let title):
            let verb =
                switch kind {
                case .audio: "Listen"
                case .video: "Watch"
                case .embed: "Open the embedded item"
                }
            return #"<a class="media" href="\#(url)" \#(.external)>\#(Icon.play)\#(title.isEmpty ? verb : title)</a>"#
        case .rule:
            return "<hr>"
        }
    }

    private func row(_ row: TableRow) -> HTML {
        let tag: HTML = row.isHeader ? "th" : "td"
        return "<tr>\(row.cells.map { "<\(tag)>\(spans($0.spans))</\(tag)>" as HTML })</tr>"
    }

    private func spans(_ spans: [Span]) -> [HTML] {
        spans.map { span in
            var html: HTML = "\(span.text)"
            if span.isCode { html = "<code>\(html)</code>" }
            if span.isItalic { html = "<em>\(html)</em>" }
            if span.isBold { html = "<strong>\(html)</strong>" }
            return span.link.map { #"<a href="\#($0)" \#(.external)>\#(html)</a>"# } ?? html
        }
    }
}
