import TandemEssentials

/// The values of one row, as a page holds them.
struct Record {
    let rowID: Int64?
    private(set) var values: [StoredValue] = []
    /// Whether some of it was lost. Text is then cut where it stops making sense.
    private(set) var isPartial: Bool

    /// Nil unless the header accounts for exactly `statedSize` bytes, which garbage hardly ever does.
    init?(_ payload: [UInt8], statedSize: Int, rowID: Int64?) {
        self.rowID = rowID
        isPartial = payload.count < statedSize
        var offset = 0
        guard let headerSize = payload.varint(at: &offset), (2...statedSize).contains(Int(headerSize)) else {
            return nil
        }
        var valueStart = Int(headerSize)
        while offset < headerSize {
            guard let type = payload.varint(at: &offset), let size = Self.size(ofType: type),
                size <= statedSize - valueStart
            else { return nil }
            values.append(value(ofType: type, in: payload.dropFirst(valueStart).prefix(size)))
            valueStart += size
        }
        guard offset == headerSize, valueStart == statedSize else { return nil }
    }

    private static func size(ofType type: Int64) -> Int? {
        switch type {
        case 0...9: [0, 1, 2, 3, 4, 6, 8, 8, 0, 0][Int(type)]
        case 12...: Int(type - 12) / 2
        default: nil
        }
    }

    private mutating func value(ofType type: Int64, in bytes: ArraySlice<UInt8>) -> StoredValue {
        switch type {
        case 0: .null
        case 1...6: .integer(Self.signedNumber(in: bytes))
        case 7: .real(Double(bitPattern: UInt64(bitPattern: Self.signedNumber(in: bytes))))
        case 8, 9: .integer(type - 8)
        case _ where type.isMultiple(of: 2): .blob(Data(bytes))
        default: .text(text(in: bytes))
        }
    }

    private static func signedNumber(in bytes: ArraySlice<UInt8>) -> Int64 {
        let isNegative = bytes.first ?? 0 >= 0x80
        return bytes.reduce(isNegative ? -1 : 0) { $0 << 8 | Int64($1) }
    }

    /// Overwritten text shows as invalid UTF-8, or as a run of zeros.
    private mutating func text(in bytes: ArraySlice<UInt8>) -> String {
        let text = String(decoding: bytes, as: UTF8.self)
        let isValid = text.utf8.elementsEqual(bytes)
        guard !isValid || (bytes.contains(0) && text.contains("\0\0\0\0")) else { return text }
        isPartial = true
        return String(text.unicodeScalars.prefix { $0 != "\u{FFFD}" && $0 != "\0" })
    }
}
