import TandemEssentials

/// One page of a table or an index, with as many of its cells as can be read.
struct TreePage {
    /// Whether it belongs to a table with row IDs, and not to an index or a table without them.
    let isKeyedByRowID: Bool
    let isLeaf: Bool

    private let bytes: [UInt8]
    private let cellOffsets: [Int]
    private let lastChild: Int?

    /// Nil if the page is missing, or is not part of a tree.
    init?(_ number: Int, of pages: Pages) {
        guard let bytes = pages[number] else { return nil }
        let start = number == 1 ? 100 : 0
        let indexBranch: UInt8 = 2
        let tableBranch: UInt8 = 5
        let indexLeaf: UInt8 = 10
        let tableLeaf: UInt8 = 13
        guard [indexBranch, tableBranch, indexLeaf, tableLeaf].contains(bytes[start]) else { return nil }
        self.bytes = bytes
        isKeyedByRowID = [tableBranch, tableLeaf].contains(bytes[start])
        isLeaf = [indexLeaf, tableLeaf].contains(bytes[start])
        lastChild = isLeaf ? nil : bytes.number(at: start + 8, width: 4)
        let firstPointer = start + (isLeaf ? 8 : 12)
        guard let count = bytes.number(at: start + 3, width: 2), count <= bytes.count / 4 else { return nil }
        cellOffsets = (0..<count).compactMap { bytes.number(at: firstPointer + 2 * $0, width: 2) }
    }

    /// The pages below this one.
    var children: [Int] {
        guard let lastChild else { return [] }
        return cellOffsets.map { bytes.number(at: $0, width: 4) ?? 0 } + [lastChild]
    }

    /// The record of each cell that has one, or nil in its place if it cannot be read.
    func records(in pages: Pages) -> [Record?] {
        guard isLeaf || !isKeyedByRowID else { return [] }
        return cellOffsets.map { record(at: isLeaf ? $0 : $0 + 4, in: pages) }
    }

    private func record(at start: Int, in pages: Pages) -> Record? {
        var offset = start
        guard let stated = bytes.varint(at: &offset), (2...1 << 30).contains(stated) else { return nil }
        let size = Int(stated)
        let rowID = isKeyedByRowID ? bytes.varint(at: &offset) : nil
        let end = offset + sizeOnPage(of: size)
        guard end <= bytes.count else { return nil }
        var payload = Array(bytes[offset..<end])
        var next = bytes.number(at: end, width: 4) ?? 0
        var visited: Set<Int> = []
        while payload.count < size, visited.insert(next).inserted, let overflow = pages[next] {
            payload += overflow.dropFirst(4).prefix(size - payload.count)
            next = overflow.number(at: 0, width: 4) ?? 0
        }
        return Record(payload, statedSize: size, rowID: rowID)
    }

    /// How much of a record is on its own page, by the file format's formula. The rest is on overflow pages.
    private func sizeOnPage(of size: Int) -> Int {
        let usable = bytes.count
        let most = isKeyedByRowID ? usable - 35 : (usable - 12) * 64 / 255 - 23
        guard size > most else { return size }
        let least = (usable - 12) * 32 / 255 - 23
        let toFillLastPage = least + (size - least) % (usable - 4)
        return toFillLastPage <= most ? toFillLastPage : least
    }
}
