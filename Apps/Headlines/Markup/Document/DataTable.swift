/// A table that holds data, as opposed to one that lays out a page or a newsletter.
struct DataTable {
    /// The cells of each row, and how many rows from there on its head, body or foot has.
    let rows: [(cells: [HTMLNode], rowsLeft: Int)]
    /// The caption, and any text that strayed outside the cells.
    let surroundings: [HTMLNode]

    /// Returns nil for a layout table: one with a single row or column, or with cells that hold more than text.
    init?(_ table: HTMLNode) {
        guard table.attributes["role"] != "presentation" else { return nil }
        let isCell = { (node: HTMLNode) in node.name == "td" || node.name == "th" }
        let hasHeader = table.first { $0.name == "th" } != nil
        let isDeclared = hasHeader || table.attributes["role"] == "table"
        let holdsLayout = table.first { node in
            if Self.layoutNames.contains(node.name) { return true }
            let isPicture = node.name == "img" && !ImageSource.isIcon(node.attributes)
            let holdsBlocks = isCell(node) && node.outermost(where: \.isBlock).count > 2
            return !isDeclared && (isPicture || holdsBlocks || ["pre", "blockquote", "h3"].contains(node.name))
        }
        guard holdsLayout == nil else { return nil }
        // The foot may be written before the body.
        let parts = table.children.filter { $0.name != "tfoot" } + table.children.filter { $0.name == "tfoot" }
        let groups = parts.filter { !$0.isText }.runs { $0.name == "tr" ? nil : ObjectIdentifier($0) }.map { run in
            run.flatMap { $0.name == "tr" ? [$0] : $0.outermost { $0.name == "tr" } }
                .map { (row: $0, cells: $0.outermost(where: isCell)) }.filter { !$0.cells.isEmpty }
        }
        rows = groups.flatMap { group in
            let shown = group.filter { !$0.row.isHidden }
            return shown.enumerated().map { ($1.cells, shown.count - $0) }
        }
        let cells = table.outermost { isCell($0) || $0.isText || $0.name == "caption" }
        let hasGrid = rows.count > 1 && rows.contains { $0.cells.count > 1 }
        guard hasGrid, groups.joined().flatMap(\.cells).count == cells.count(where: isCell)
        else { return nil }
        surroundings = cells.filter { !isCell($0) }
    }

    private static let layoutNames: Set = ["table", "h1", "h2", "iframe", "video", "audio"]
}
