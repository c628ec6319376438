import TandemEssentials

extension Canvas {
    /// The picture as an RGB PNG file.
    var png: Data {
        var pixels = RunDeflater()
        for row in rows {
            pixels.beginRow()
            var start = 0
            for run in row {
                pixels.add(run.colour, count: run.end - start)
                start = run.end
            }
        }
        let header = bigEndian(width) + bigEndian(rows.count) + [8, 2, 0, 0, 0]
        let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
        return Data(signature + chunk("IHDR", header) + chunk("IDAT", pixels.finish()) + chunk("IEND", []))
    }

    private func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
        let body = Array(name.utf8) + content
        let table = Self.checksumTable
        let checksum = body.reduce(0xFFFF_FFFF as UInt32) { table[Int(($0 ^ UInt32($1)) & 0xFF)] ^ ($0 >> 8) }
        return bigEndian(content.count) + body + bigEndian(~checksum)
    }

    private static let checksumTable: [UInt32] = (0..<256).map { byte in
        (0..<8).reduce(byte) { value, _ in value & 1 == 1 ? 0xEDB8_8320 ^ (value >> 1) : value >> 1 }
    }
}

private func bigEndian(_ value: some BinaryInteger) -> [UInt8] {
    [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) }
}

/// A zlib stream of one block in the fixed code, in which a run is one pixel and then copies of it.
private struct RunDeflater {
    private var bytes: [UInt8] = [0x78, 0x01]
    /// Bits that are not yet a whole byte, at first the header of a final block in the fixed code.
    private var pending = (bits: 0b011, count: 3)
    private var adler = (low: 1, high: 0)

    /// The fixed code of each symbol, reversed, since bytes fill from their low bit.
    private static let codes: [(bits: Int, count: Int)] = (0..<286).map { symbol in
        let (code, count) =
            switch symbol {
            case ..<144: (0x30 + symbol, 8)
            case ..<256: (0x190 + symbol - 144, 9)
            case ..<280: (symbol - 256, 7)
            default: (0xC0 + symbol - 280, 8)
            }
        return ((0..<count).reduce(0) { $0 << 1 | (code >> $1) & 1 }, count)
    }

    /// Writes the byte that says that a row has no filter.
    mutating func beginRow() {
        write(Self.codes[0])
        adler.high = (adler.high + adler.low) % 65521
    }

    mutating func add(_ colour: Colour, count: Int) {
        for component in [colour.red, colour.green, colour.blue] { write(Self.codes[component]) }
        var left = 3 * (count - 1)
        while left > 0 {
            copyPixel(length: min(left, 258))
            left -= 258
        }
        let sum = colour.red + colour.green + colour.blue
        let weighted = 3 * colour.red + 2 * colour.green + colour.blue
        adler.high =
            (adler.high + 3 * count * adler.low + 3 * sum * (count * (count - 1) / 2) + count * weighted) % 65521
        adler.low = (adler.low + count * sum) % 65521
    }

    mutating func finish() -> [UInt8] {
        write(Self.codes[256])
        write((0, 7))
        return bytes + bigEndian(UInt32(adler.high) << 16 | UInt32(adler.low))
    }

    private mutating func copyPixel(length: Int) {
        let excess = length - 3
        let extraBits = length == 258 ? 0 : max(0, Int.bitWidth - excess.leadingZeroBitCount - 3)
        write(Self.codes[length == 258 ? 285 : 257 + 4 * extraBits + excess >> extraBits])
        write((excess & (1 << extraBits - 1), extraBits))
        // A distance of three bytes.
        write((0b01000, 5))
    }

    private mutating func write(_ code: (bits: Int, count: Int)) {
        pending = (pending.bits | code.bits << pending.count, pending.count + code.count)
        while pending.count >= 8 {
            bytes.append(UInt8(pending.bits & 0xFF))
            pending = (pending.bits >> 8, pending.count - 8)
        }
    }
}
