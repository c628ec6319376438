import TandemEssentials

/// The pages of a database file, read without SQLite, which stops at the first one that is damaged.
///
/// The format is described at sqlite.org/fileformat2.html. Nothing in the file is trusted.
struct Pages {
    let size: Int
    /// The bytes of a page that SQLite uses.
    let usableSize: Int
    private(set) var count: Int

    private let file: Data
    private var log = Data()
    /// Where the log has its last committed version of each page.
    private var logOffsets: [Int: Int] = [:]

    /// The file by itself. A missing one has no pages.
    init(of url: URL) throws {
        file = url.byteCount ?? 0 > 0 ? try Data(contentsOf: url, options: .alwaysMapped) : Data()
        let header = [UInt8](file.prefix(100))
        let statedSize = header.number(at: 16, width: 2).map { $0 == 1 ? 65536 : $0 } ?? 0
        let hasHeader = header.starts(with: "SQLite format 3\0".utf8) && header.count == 100
        let isStated = hasHeader && statedSize >= 512 && statedSize.nonzeroBitCount == 1
        size = isStated ? statedSize : Draft.usualPageSize
        usableSize = size - (isStated && header[20] <= 32 ? Int(header[20]) : 0)
        count = (file.count + size - 1) / size
    }

    /// The same pages with a write-ahead log's commits laid over them, or nil if it has none.
    func applying(log url: URL) throws -> Pages? {
        guard url.byteCount ?? 0 > 0 else { return nil }
        var pages = self
        pages.log = try Data(contentsOf: url, options: .alwaysMapped)
        let header = [UInt8](pages.log.prefix(32))
        guard header.count == 32, header.number(at: 8, width: 4) == size else { return nil }
        var uncommitted: [Int: Int] = [:]
        let frameSize = 24 + size
        for start in stride(from: 32, through: pages.log.count - frameSize, by: frameSize) {
            let frame = [UInt8](pages.log[start..<start + 24])
            // A frame with another salt is left from an earlier use of the log.
            guard frame[8..<16] == header[16..<24], let number = frame.number(at: 0, width: 4) else { continue }
            uncommitted[number] = start + 24
            let isCommit = frame.number(at: 4, width: 4) != 0
            guard isCommit else { continue }
            pages.logOffsets.merge(uncommitted) { _, newer in newer }
            uncommitted = [:]
        }
        guard !pages.logOffsets.isEmpty else { return nil }
        pages.count += pages.logOffsets.count
        return pages
    }

    /// The page with this number, counted from 1. A page that was cut is padded with zeros.
    subscript(number: Int) -> [UInt8]? {
        if let offset = logOffsets[number] { return [UInt8](log[offset..<offset + usableSize]) }
        let start = (number - 1) * size
        guard number >= 1, start < file.count else { return nil }
        let bytes = [UInt8](file[start..<min(file.count, start + usableSize)])
        return bytes + repeatElement(0, count: usableSize - bytes.count)
    }

    /// The pages that hold no live rows, though they may still hold deleted ones.
    var free: Set<Int> {
        var free: Set<Int> = []
        var trunkNumber = self[1]?.number(at: 32, width: 4) ?? 0
        while let trunk = self[trunkNumber], free.insert(trunkNumber).inserted {
            guard let leafCount = trunk.number(at: 4, width: 4), leafCount < usableSize / 4 else { break }
            free.formUnion((0..<leafCount).compactMap { trunk.number(at: 8 + 4 * $0, width: 4) })
            trunkNumber = trunk.number(at: 0, width: 4) ?? 0
        }
        return free
    }
}

extension [UInt8] {
    /// An unsigned big-endian number of up to 7 bytes.
    func number(at offset: Int, width: Int) -> Int? {
        guard offset >= 0, offset + width <= count else { return nil }
        return self[offset..<offset + width].reduce(0) { $0 << 8 | Int($1) }
    }

    /// Reads one of SQLite's variable-length integers, and moves `offset` past it.
    func varint(at offset: inout Int) -> Int64? {
        var bits: UInt64 = 0
        for position in 1...9 {
            guard indices.contains(offset) else { return nil }
            let byte = self[offset]
            offset += 1
            if position == 9 { return Int64(bitPattern: bits << 8 | UInt64(byte)) }
            bits = bits << 7 | UInt64(byte & 0x7F)
            if byte < 0x80 { break }
        }
        return Int64(bitPattern: bits)
    }
}
