// The elements that hold blocks or lines of their own.
extension DocumentBuilder {
    func addCode(_ node: HTMLNode) {
        addCode(text: CodeListing.text(of: [node]))
        add(node.outermost { $0.name == "img" })
    }

    private func addCode(text whole: String) {
        var text = whole.replacing("\u{A0}", with: " ").drop { $0 == "\n" }
        while text.last?.isWhitespace == true { text.removeLast() }
        if !text.isEmpty { append(.code(text: String(text))) }
    }

    func addQuote(_ node: HTMLNode) {
        let quoted = collect(node.children)
        if !quoted.isEmpty { append(.quote(blocks: quoted)) }
    }

    func addDetails(_ node: HTMLNode) {
        let summary = node.children.first { $0.name == "summary" }
        let heading = collect(summary.map { [$0] } ?? []).spans
        let content = collect(node.children.filter { $0 !== summary })
        if content.isEmpty, !heading.isEmpty { append(.paragraph(spans: heading)) }
        guard !content.isEmpty else { return }
        let spans = heading.isEmpty ? [Span(text: "Details", isBold: true)] : heading
        var item = ListItem(blocks: [.paragraph(spans: spans)] + content)
        item.fold = node.attributes["open"] == nil ? .closed : .open
        append(.list(isOrdered: false, start: 1, items: [item]))
    }

    func addList(_ node: HTMLNode) {
        // Whatever stands between two items, often a nested list, belongs to the first.
        var groups: [[HTMLNode]] = [[]]
        for child in node.children {
            if child.name == "li" { groups.append([]) }
            groups[groups.count - 1].append(child)
        }
        var numbering = ListNumbering(node)
        var items: [ListItem] = []
        for group in groups {
            var item = ListItem(blocks: collect(group))
            if let element = group.first, element.name == "li", !element.isHidden, node.name == "ol" {
                item.marker = numbering.marker(of: element, at: items.count)
            }
            if !item.blocks.isEmpty { items.append(item) }
        }
        if !items.isEmpty { append(.list(isOrdered: node.name == "ol", start: numbering.start, items: items)) }
    }

    func addTable(_ node: HTMLNode) -> Bool {
        if let cells = CodeListing.codeCells(of: node) {
            addCode(text: cells.map { CodeListing.text(of: [$0]) }.joined())
            return true
        }
        guard let table = DataTable(node) else { return false }
        blocks += collect(table.surroundings)
        context.isInCell = true
        var grid = TableGrid()
        for (cells, rowsLeft) in table.rows {
            let contents = cells.map { (element: $0, spans: collect([$0]).spans) }
            grid.addRow(contents, rowsLeft: rowsLeft) { admits(bytes: $0) }
        }
        if grid.rows.contains(where: { $0.cells.contains { !$0.spans.isEmpty } }) { append(.table(rows: grid.rows)) }
        return true
    }
}
