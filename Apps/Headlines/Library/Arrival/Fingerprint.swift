import TandemEssentials

/// A fast 64-bit hash for noticing change. It is stored, so unlike `Hasher` it is the same in every run and version.
///
/// This file reads bytes a word at a time, hence its pointers.
struct Fingerprint {
    private var state: UInt64 = 0x2545_F491_4F6C_DD1D

    /// Never zero, which stands for an absent value.
    var value: Int64 { Int64(bitPattern: state == 0 ? 1 : state) }

    static func of(_ text: String?) -> Int64 {
        guard let text, !text.isEmpty else { return 0 }
        var fingerprint = Fingerprint()
        fingerprint.add(text)
        return fingerprint.value
    }

    static func of(_ data: Data) -> Int64 {
        var fingerprint = Fingerprint()
        data.withUnsafeBytes { fingerprint.add(bytes: $0) }
        return fingerprint.value
    }

    mutating func add(_ text: String?) {
        var text = text ?? ""
        text.withUTF8 { add(bytes: UnsafeRawBufferPointer($0)) }
    }

    mutating func add(_ number: Int64) { mix(UInt64(bitPattern: number)) }

    private mutating func add(bytes: UnsafeRawBufferPointer) {
        var offset = 0
        while offset + 8 <= bytes.count {
            mix(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
            offset += 8
        }
        mix(bytes[offset...].reduce(0) { $0 << 8 | UInt64($1) })
        mix(UInt64(bytes.count))
    }

    private mutating func mix(_ word: UInt64) {
        let product = (state ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        state = product.high ^ product.low
    }
}
