/// Finds the rows in a file's pages: by walking each table's tree, and then among the pages that no tree led to.
struct RowFinder {
    /// A table or an index, as the file's own schema lists it.
    struct Tree {
        let name: String
        let table: String
        let rootPage: Int
    }

    let pages: Pages
    private(set) var trees: [Tree] = []
    /// The pages that are accounted for.
    private var claimed: Set<Int> = []

    init(_ pages: Pages) {
        self.pages = pages
        var entries: [StoredRow] = []
        walk(from: 1, accepting: TableShape.schema.matches) { entries.append(TableShape.schema.row(from: $0)) }
        trees = entries.compactMap { entry in
            guard case .text(let name) = entry["name"], case .text(let table) = entry["tbl_name"],
                case .integer(let page) = entry["rootpage"], page > 0, page <= pages.count
            else { return nil }
            return Tree(name: name, table: table, rootPage: Int(page))
        }
    }

    /// Visits the readable records in a table's tree, and returns whether that was all of them.
    @discardableResult
    mutating func walk(_ shape: TableShape, visit: (Record) throws -> Void) rethrows -> Bool {
        guard let tree = trees.first(where: { $0.name == shape.name }) else { return false }
        return try walk(from: tree.rootPage, accepting: shape.allows, visit: visit)
    }

    /// The IDs of the rows that an index lists, as far as it can be read.
    mutating func rowIDs(in index: Tree) -> [Int64] {
        var ids: [Int64] = []
        walk(from: index.rootPage, accepting: { $0.rowID == nil }) { record in
            if case .integer(let id) = record.values.last { ids.append(id) }
        }
        return ids
    }

    /// Visits the records on pages that no walk has reached, where they match just one of `shapes`.
    ///
    /// Those shapes must have been walked. Any other table's pages are left alone.
    mutating func visitStrays(of shapes: [TableShape], visit: (TableShape, Record) throws -> Void) rethrows {
        let walked = Set(shapes.map(\.name))
        for tree in trees where !walked.contains(tree.name) { claimPages(from: tree.rootPage) }
        let free = pages.free
        for number in stride(from: 2, through: pages.count, by: 1) {
            guard !claimed.contains(number), !free.contains(number) else { continue }
            // A page of a table with no row IDs cannot be told from a page of an index.
            guard let page = TreePage(number, of: pages), page.isKeyedByRowID else { continue }
            let records = page.records(in: pages).compactMap { $0 }
            let owners = shapes.filter { shape in records.count(where: shape.matches) * 2 > records.count }
            guard owners.count == 1, let owner = owners.first else { continue }
            for record in records where owner.matches(record) { try visit(owner, record) }
        }
    }

    @discardableResult
    private mutating func walk(from root: Int, accepting accepts: (Record) -> Bool, visit: (Record) throws -> Void)
        rethrows -> Bool
    {
        var isWhole = true
        var visited: Set<Int> = []
        var waiting = [root]
        while let number = waiting.popLast() {
            guard visited.insert(number).inserted, let page = TreePage(number, of: pages) else {
                isWhole = false
                continue
            }
            let records = page.records(in: pages)
            let accepted = records.compactMap { $0 }.filter(accepts)
            if accepted.count < records.count || accepted.contains(where: \.isPartial) { isWhole = false }
            // A page with none of this table's rows may have been written over with another's.
            if !accepted.isEmpty { claimed.insert(number) }
            try accepted.forEach(visit)
            waiting += page.children.reversed()
        }
        return isWhole
    }

    private mutating func claimPages(from root: Int) {
        var waiting = [root]
        while let number = waiting.popLast() {
            guard claimed.insert(number).inserted else { continue }
            waiting += TreePage(number, of: pages)?.children ?? []
        }
    }
}
