/// Lays a table's cells out in columns, with a cell for each place that a wider or taller one covers.
struct TableGrid {
    private static let widestSpan = 64
    /// A taller cell's text is repeated in the rows below it up to this length, and is a ditto mark beyond.
    private static let longestRepeat = 200

    private(set) var rows: [TableRow] = []
    /// For each column, what covers it from above, and for how many more rows.
    private var covers: [Int: (cell: TableCell, rowCount: Int)] = [:]

    /// `admits` says whether the document has room for so many more bytes.
    mutating func addRow(_ contents: [(element: HTMLNode, spans: [Span])], rowsLeft: Int, admits: (Int) -> Bool) {
        var row = TableRow(isHeader: contents.allSatisfy { $0.element.name == "th" }, cells: [])
        for (element, spans) in contents {
            addCoveredCells(to: &row)
            var width = min(max(Int(element.attributes["colspan"] ?? "") ?? 1, 1), Self.widestSpan)
            let statedHeight = Int(element.attributes["rowspan"] ?? "") ?? 1
            var height = statedHeight == 0 ? rowsLeft : min(max(statedHeight, 1), rowsLeft)
            if !admits((width * height - 1) * (Self.longestRepeat + 50)) {
                width = 1
                height = 1
            }
            var cell = TableCell(spans: spans)
            if element.name == "th", !row.isHeader { cell.role = .header }
            if width > 1 { cell.columnSpan = width }
            if height > 1 { cell.rowSpan = height }
            for offset in 0..<width {
                if height > 1 { covers[row.cells.count] = (Self.covered(offset == 0 ? spans : []), height - 1) }
                row.cells.append(offset == 0 ? cell : Self.covered([]))
            }
        }
        addCoveredCells(to: &row)
        rows.append(row)
    }

    private mutating func addCoveredCells(to row: inout TableRow) {
        while let cover = covers[row.cells.count] {
            covers[row.cells.count] = cover.rowCount > 1 ? (cover.cell, cover.rowCount - 1) : nil
            row.cells.append(cover.cell)
        }
    }

    private static func covered(_ spans: [Span]) -> TableCell {
        let text = spans.text
        var cell = TableCell(spans: text.isEmpty ? [] : [Span(text: text.utf8.count <= longestRepeat ? text : "〃")])
        cell.role = .covered
        return cell
    }
}
