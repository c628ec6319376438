import TandemEssentials

/// MD5 (RFC 1321), which the Fever API prescribes for its key and Foundation lacks on Linux. It protects nothing.
enum MD5 {
    private static let shifts: [[UInt32]] = [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]]
    private static let sines = (1...64).map { UInt32(abs(sin(Double($0))) * 0x1p32) }

    /// The digest of the text's UTF-8, in lower-case hexadecimal.
    static func hex(of text: String) -> String {
        var message = Array(text.utf8) + [0x80]
        while message.count % 64 != 56 { message.append(0) }
        message += littleEndianBytes(UInt64(text.utf8.count) * 8)

        var state: SIMD4<UInt32> = [0x6745_2301, 0xEFCD_AB89, 0x98BA_DCFE, 0x1032_5476]
        for block in stride(from: 0, to: message.count, by: 64) {
            let words = stride(from: block, to: block + 64, by: 4).map { start in
                message[start..<start + 4].reversed().reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
            }
            state &+= mixed(state, with: words)
        }
        return (0..<4).flatMap { littleEndianBytes(state[$0]) }.map(\.hexadecimal).joined()
    }

    private static func mixed(_ state: SIMD4<UInt32>, with words: [UInt32]) -> SIMD4<UInt32> {
        var a = state[0]
        var b = state[1]
        var c = state[2]
        var d = state[3]
        for step in 0..<64 {
            let mix: UInt32
            let word: Int
            switch step / 16 {
            case 0:
                mix = (b & c) | (~b & d)
                word = step
            case 1:
                mix = (d & b) | (~d & c)
                word = 5 * step + 1
            case 2:
                mix = b ^ c ^ d
                word = 3 * step + 5
            default:
                mix = c ^ (b | ~d)
                word = 7 * step
            }
            let sum = a &+ mix &+ sines[step] &+ words[word % 16]
            let shift = shifts[step / 16][step % 4]
            let rotated = sum << shift | sum >> (32 - shift)
            a = d
            d = c
            c = b
            b &+= rotated
        }
        return [a, b, c, d]
    }

    private static func littleEndianBytes(_ value: some FixedWidthInteger) -> [UInt8] {
        stride(from: 0, to: value.bitWidth, by: 8).map { UInt8(truncatingIfNeeded: value >> $0) }
    }
}
