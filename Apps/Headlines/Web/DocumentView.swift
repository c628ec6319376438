import HeadlinesMarkup
import HeadlinesScreens
import TandemEssentials
import TandemScreens
import TandemWeb

/// Draws the typed document, so that none of a publisher's own markup reaches the page.
@MainActor
final class DocumentView {
    private let state: ArticleScreen.State
    private let article: ArticleContent
    private let page: Page<ArticleScreen>
    private var popoverCount = 0

    init(_ article: ArticleContent, state: ArticleScreen.State, page: Page<ArticleScreen>) {
        self.article = article
        self.state = state
        self.page = page
    }

    func blocks(_ blocks: [Block]) -> [HTML] { blocks.map(block) }

    private func block(_ block: Block) -> HTML {
        let direction = attribute("dir", block.direction?.rawValue)
        switch block {
        case .heading(let level, let text):
            // The article's title is the second level.
            let level = min(6, max(3, level + 1))
            return "<h\(level)\(writing(of: text))>\(spans(text))</h\(level)>"
        case .paragraph(let text):
            return "<p\(writing(of: text))>\(spans(text))</p>"
        case .list(let isOrdered, let start, let items):
            if let item = items.first, item.fold != nil { return details(item, direction: direction) }
            let items = items.map { "<li\(attribute("data-marker", $0.marker))>\(blocks($0.blocks))</li>" as HTML }
            return isOrdered ? #"<ol start="\#(start)"\#(direction)>\#(items)</ol>"# : "<ul\(direction)>\(items)</ul>"
        case .quote(let quoted):
            return "<blockquote\(direction)>\(blocks(quoted))</blockquote>"
        case .code(let text):
            return #"<pre tabindex="0" dir="ltr"><code>\#(text)</code></pre>"#
        case .table(let rows):
            return #"<div class="table" tabindex="0"\#(direction)><table>\#(rows.map(row))</table></div>"#
        case .image(let url, let alt, let caption):
            return figure(url, alt: alt, caption: caption)
        case .media(let kind, let url, let title):
            return media(kind, url: url, title: title)
        case .rule:
            return "<hr>"
        }
    }

    private func details(_ item: ListItem, direction: HTML?) -> HTML {
        guard case .paragraph(let summary) = item.blocks.first else { return "\(blocks(item.blocks))" }
        return """
            <details\(direction) \(.flag("open", item.fold == .open))><summary>\(spans(summary))</summary>\
            \(blocks(Array(item.blocks.dropFirst())))</details>
            """
    }

    private func row(_ row: TableRow) -> HTML {
        let cells = row.cells.filter { $0.role != .covered }.map { cell -> HTML in
            let tag: HTML = row.isHeader || cell.role == .header ? "th" : "td"
            let size = [
                attribute("colspan", cell.columnSpan.map(String.init)),
                attribute("rowspan", cell.rowSpan.map(String.init)),
            ]
            return "<\(tag)\(size.compactMap(\.self))\(writing(of: cell.spans))>\(spans(cell.spans))</\(tag)>"
        }
        return "<tr>\(cells)</tr>"
    }

    // MARK: Pictures and media

    private func figure(_ url: String, alt: String, caption: [HeadlinesMarkup.Span]) -> HTML {
        let id = makePopoverID()
        let image = page.image(article.picture(at: url), alt: alt)
        let link = article.document.files?[url]?.link.map {
            #" <a href="\#($0)" \#(.external)>\#(host(of: $0))</a>"# as HTML
        }
        let hasCaption = !caption.isEmpty || link != nil
        return """
            <figure \(.flag("data-drawing", url.hasPrefix("data:") || url.hasSuffix(".svg")))>\
            <button class="zoom" popovertarget="\(id)" aria-label="\(alt.isEmpty ? "Enlarge the picture" : "Enlarge: \(alt)")">\
            \(image)</button><p class="missing" aria-hidden="true">\(alt.isEmpty ? nil : "[\(alt)]")</p>\
            <div class="zoomed" id="\(id)" popover><button popovertarget="\(id)" aria-label="Close the picture" autofocus>\
            \(image)</button></div>\
            \(hasCaption ? "<figcaption\(writing(of: caption))>\(spans(caption))\(link)</figcaption>" as HTML : nil)</figure>
            """
    }

    private func media(_ kind: MediaKind, url: String, title: String) -> HTML {
        let details = article.document.files?[url]
        let poster = details?.poster.map(article.picture)
        guard kind != .embed else {
            return """
                <a class="embed" href="\(url)" \(.external)><span class="poster">\(poster.map { page.image($0) })\
                \(Icon.play)</span><span>\(title.isEmpty ? "Open" : title) · \(host(of: url))</span></a>
                """
        }
        let name = title.isEmpty ? kind.rawValue.capitalized : title
        let player = page.player(
            url, isVideo: kind == .video, label: name, poster: poster, from: state.playedSeconds?[url] ?? 0
        ) {
            .played(url: url, seconds: $0)
        }
        return """
            <figure class="media">\(player)<figcaption><a href="\(url)" \(.external)>\(name)</a>\
            \(details?.length.map { " · \($0)" })</figcaption></figure>
            """
    }

    private func host(of url: String) -> String { String((URL(address: url)?.host() ?? "Link").trimmingPrefix("www.")) }

    // MARK: Text

    private func spans(_ spans: [HeadlinesMarkup.Span]) -> [HTML] {
        spans.runs(by: \.isolation).map { run in
            let inside = Array(run).runs(by: \.note).map { annotated($0, language: spans.first?.language) }
            guard let isolation = run.first?.isolation else { return "\(inside)" }
            return #"<\#(isolation.element) dir="\#(isolation.direction)">\#(inside)</\#(isolation.element)>"#
        }
    }

    /// A footnote, or an abbreviation's meaning, opens beside its mark.
    private func annotated(_ run: ArraySlice<HeadlinesMarkup.Span>, language: String?) -> HTML {
        let inside = run.map { span($0, language: language) }
        guard let note = run.first?.note else { return "\(inside)" }
        guard run.first?.link == nil else { return #"<abbr title="\#(note.text)">\#(inside)</abbr>"# }
        let id = makePopoverID()
        return """
            <button class="note-mark" popovertarget="\(id)">\(inside)</button>\
            <span class="note" id="\(id)" role="note" popover\(writing(of: note))>\(spans(note))</span>
            """
    }

    private func span(_ span: HeadlinesMarkup.Span, language: String?) -> HTML {
        var html: HTML =
            span.picture.map {
                #"<span class="in-line" data-alt="\#(span.text)">\#(page.image(article.picture(at: $0), alt: span.text))</span>"#
            } ?? "\(span.text)"
        if span.isCode { html = "<code>\(html)</code>" }
        if span.isItalic { html = "<em>\(html)</em>" }
        if span.isBold { html = "<strong>\(html)</strong>" }
        for case let element? in [span.decoration?.element, span.baseline?.element] {
            html = "<\(element)>\(html)</\(element)>"
        }
        if span.language != language { html = #"<span lang="\#(span.language)">\#(html)</span>"# }
        return span.link.map { #"<a href="\#($0)" \#(.external)>\#(html)</a>"# } ?? html
    }

    private func writing(of spans: [HeadlinesMarkup.Span]) -> HTML {
        "\(attribute("dir", spans.first?.direction?.rawValue))\(attribute("lang", spans.first?.language))"
    }

    private func attribute(_ name: HTML, _ value: String?) -> HTML? { value.map { #" \#(name)="\#($0)""# } }

    private func makePopoverID() -> String {
        popoverCount += 1
        return "popover-\(state.id)-\(popoverCount)"
    }
}
