/// A table that holds data, as opposed to one that lays out a page or a newsletter.
struct DataTable {
    /// The cells of each row.
    let rows: [[HTMLNode]]
    /// The caption, and any text that strayed outside the cells.
    let surroundings: [HTMLNode]

    /// Returns nil for a layout table: one with a single row or column, or with cells that hold more than text.
    init?(_ table: HTMLNode) {
        guard table.attributes["role"] != "presentation" else { return nil }
        let isCell = { (node: HTMLNode) in node.name == "td" || node.name == "th" }
        let hasHeader = table.first { $0.name == "th" } != nil
        let holdsLayout = table.first { node in
            Self.layoutNames.contains(node.name) || (node.name == "img" && !ImageSource.isIcon(node.attributes))
                || (!hasHeader && isCell(node) && node.outermost(where: \.isBlock).count > 2)
        }
        guard holdsLayout == nil else { return nil }
        rows = table.outermost { $0.name == "tr" }.map { $0.outermost(where: isCell) }.filter { !$0.isEmpty }
        let cells = table.outermost { isCell($0) || $0.isText || $0.name == "caption" }
        guard rows.count > 1, rows.contains(where: { $0.count > 1 }), rows.joined().count == cells.count(where: isCell)
        else { return nil }
        surroundings = cells.filter { !isCell($0) }
    }

    private static let layoutNames: Set = ["table", "pre", "blockquote", "h1", "h2", "h3", "iframe", "video", "audio"]
}
