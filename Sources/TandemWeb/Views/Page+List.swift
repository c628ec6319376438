import TandemScreens

extension Page {
    /// A list that scrolls without end in both directions and keeps its place, with its placeholders and errors.
    ///
    /// - Parameters:
    ///   - list: The window to draw.
    ///   - send: Wraps what the user does to the list in an Intent.
    ///   - open: The Intent for choosing the row with this ID. With it, `j` and `k` step through the rows.
    ///   - current: The ID of the row that is open.
    ///   - empty: What to show if there are no rows, such as ``HTML/empty(_:_:_:action:)``.
    ///   - accessory: A button at the end of a row.
    ///   - row: The content of a row, if not ``row(_:)``.
    public func list(
        _ list: ListState, send: @escaping (ListIntent) -> S.Intent, open: ((String) -> S.Intent)? = nil,
        current: String? = nil, empty: HTML, accessory: ((ListRow) -> HTML)? = nil, row: ((ListRow) -> HTML)? = nil
    ) -> HTML {
        canvas.listCount += 1
        let number = canvas.listCount == 1 ? "" : " \(canvas.listCount)"
        let retry = button("Try again", send(.retry))
        let scrolling = control("data-list", "list" + number) { $0["value"].map { send(.scrolled(to: $0)) } }
        let opening = open.map { open in control("data-open", "open" + number) { $0["value"].map(open) } } ?? .none
        let headings = list.headings()
        canvas.isInList = true
        let items = list.rows.map { item -> HTML in
            let content = row?(item) ?? self.row(item)
            let body: HTML =
                open == nil
                ? #"<div class="row">\#(content)</div>"#
                : #"<button class="row" \#(.current(item.id == current))>\#(content)</button>"#
            let unread = Attributes.flag("data-unread", item.isUnread)
            let element: HTML = #"<li data-key="\#(item.id)" data-row \#(unread)>\#(body)\#(accessory?(item))</li>"#
            let heading = headings[item.id].map {
                HTML.part("head\(number):\(item.id)", #"<li class="heading">\#($0)</li>"#)
            }
            return "\(heading)\(HTML.part("row\(number):\(item.id)", element))"
        }
        canvas.isInList = false
        var banner: HTML?
        if list.placeholder == nil { banner = list.refresh.failure.map { .banner(.warning, "\($0)", action: retry) } }
        let scroller: HTML = """
            <div class="scroll list" data-key="list\(number)" data-anchor="\(list.anchor)" \(scrolling) \
            \(opening) \(.flag("data-earlier", list.hasEarlier)) tabindex="\(open == nil ? 0 : -1)">\
            <ul>\(items)</ul><div class="list-end">\(end(of: list, send: send, empty: empty))</div></div>
            """
        return "\(banner)\(HTML.part("list" + number, scroller))"
    }

    /// Reports the rows of the view's list that the user scrolls out at the top. It draws nothing itself.
    public func onPassingRows(_ intent: @escaping (_ ids: [ListRow.ID]) -> S.Intent) -> HTML {
        let reports = control("data-passing", "passing") { intent(Array($0.keys)) }
        return "<template \(reports)></template>"
    }

    /// The same list with rows of the app's own type, which a `RowSource` keeps in the State.
    public func list<Row: Identifiable<String>>(
        _ list: ListState, rows: [Row], send: @escaping (ListIntent) -> S.Intent, open: ((String) -> S.Intent)? = nil,
        current: String? = nil, empty: HTML, row: @escaping (Row) -> HTML
    ) -> HTML {
        let rowsByID = Dictionary(rows.map { ($0.id, $0) }) { first, _ in first }
        return self.list(
            list, send: send, open: open, current: current, empty: empty, row: { rowsByID[$0.id].map(row) ?? "" })
    }

    /// What comes after the rows, or in their place.
    private func end(of list: ListState, send: (ListIntent) -> S.Intent, empty: HTML) -> HTML? {
        let retry = button("Try again", send(.retry))
        // Offline, the marks that the user sets can empty a list or fill one.
        if isKept { return #"<div data-when-empty hidden>\#(empty)</div>"# }
        switch (list.placeholder, list.more) {
        case (.loading, _):
            let blanks = [HTML](repeating: "<i></i>", count: 8)
            return #"<div class="skeleton" role="img" aria-label="Loading">\#(blanks)</div>"#
        case (.empty, _): return empty
        case (.failed(let message), _): return .empty(.warning, "Could not load", message, action: retry)
        case (nil, .failed(let message)): return "<p>\(message)</p>\(retry)"
        case (nil, .loading): return #"<span class="spinner" role="img" aria-label="Loading more"></span>"#
        case (nil, .idle):
            guard list.hasLater, let last = list.rows.last else { return nil }
            return button("Show more", send(.scrolled(to: last.id)))
        }
    }

    /// The usual content of a row: subtitle and time, title, detail, and picture.
    public func row(_ row: ListRow) -> HTML {
        let badge = row.badge.map { #" <span class="badge">\#($0)</span>"# as HTML }
        let unread: HTML = #"<span class="dot" role="img" aria-label="Unread"></span>"#
        let star: HTML = #"<span class="star" role="img" aria-label="Starred"></span>"#
        let unreadSign = sign(unread, RowMark(RowMark.read, of: row.id, isOn: !row.isUnread), when: false)
        let starSign = sign(star, RowMark(RowMark.starred, of: row.id, isOn: row.isStarred), when: true)
        return """
            <span class="row-text"><span class="row-meta">\(unreadSign)\
            <span class="row-subtitle" dir="auto">\(row.subtitle)</span>\(row.time.map { HTML.time($0) })\
            \(starSign)</span>\
            <span class="row-title" dir="auto">\(row.title)\(badge)</span>\
            <span class="row-detail" dir="auto">\(HTML.runs(row.detail))</span></span>\
            \(row.picture.map { #"<span class="picture">\#(image($0))</span>"# as HTML })
            """
    }

    /// An element that shows only while `mark` has the value `shown`.
    private func sign(_ element: HTML, _ mark: RowMark, when shown: Bool) -> HTML? {
        guard isKept else { return mark.isOn == shown ? element : nil }
        return showing(mark, hasBothLooks: true) { $0 == shown ? element : "<span hidden></span>" }
    }
}
