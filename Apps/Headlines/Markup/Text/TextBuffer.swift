/// Collects a publisher's text, leaving out control characters.
struct TextBuffer {
    private(set) var bytes: [UInt8] = []
    private let collapsesSpace: Bool
    /// Whether the spaces that a browser does not collapse stay as they are.
    var keepsFixedSpaces = false

    /// With `collapsesSpace`, each run of white space becomes one space, and none comes first.
    init(collapsesSpace: Bool, capacity: Int = 0) {
        self.collapsesSpace = collapsesSpace
        bytes.reserveCapacity(capacity)
    }

    var string: String {
        bytes.string(0..<(collapsesSpace && bytes.last == 0x20 ? bytes.count - 1 : bytes.count))
    }

    /// Whether `text` surely holds no markup, reference, control character or extra white space.
    static func isCleanLine(_ text: String) -> Bool {
        text.utf8.withContiguousStorageIfAvailable { bytes in
            bytes.last != 0x20 && endOfOrdinaryRun(in: bytes, bytes.indices, followsSpace: true) == bytes.count
        } ?? false
    }

    mutating func appendSpace() {
        if !collapsesSpace || (bytes.last ?? 0x20) != 0x20 { bytes.append(0x20) }
    }

    /// Appends part of `source`, which is valid UTF-8 and is cut between characters.
    mutating func append(_ source: [UInt8], _ range: Range<Int>, decodingReferences: Bool) {
        var index = range.lowerBound
        while index < range.upperBound {
            let followsSpace = collapsesSpace && (bytes.last ?? 0x20) == 0x20
            let end = Self.endOfOrdinaryRun(in: source, index..<range.upperBound, followsSpace: followsSpace)
            if end > index {
                bytes.append(contentsOf: source[index..<end])
                index = end
            } else if decodingReferences, source[index] == "&", let found = CharacterReference(in: source, at: index) {
                for scalar in found.text.unicodeScalars { append(scalar) }
                index = found.end
            } else {
                var decoder = UTF8()
                var rest = source[index...].makeIterator()
                guard case .scalarValue(let scalar) = decoder.decode(&rest) else { return }
                index += UTF8.width(scalar)
                let isLoneReturn = scalar == "\r" && !source.has("\n", at: index)
                append(isLoneReturn ? "\n" : scalar)
            }
        }
    }

    /// Single spaces belong to a run, so that prose is copied a sentence at a time with no branch per word.
    private static func endOfOrdinaryRun<Bytes: Collection<UInt8>>(
        in source: Bytes, _ range: Range<Int>, followsSpace: Bool
    ) -> Int where Bytes.Index == Int {
        let kinds = Self.kinds
        var previous: UInt8 = followsSpace ? 1 : 0
        for index in range {
            let kind = kinds[Int(source[index])]
            if kind &+ previous > 1 { return index }
            previous = kind
        }
        return range.upperBound
    }

    /// For each byte: 0 if it is copied as it is, 1 for the space, 2 if it may start something that needs a look.
    private static let kinds: [UInt8] = (UInt8.min...UInt8.max).map { byte in
        switch byte {
        case 0x20: 1
        case ..<0x20, 0x26, 0x3C, 0x7F, 0xC2, 0xE2, 0xEF: 2
        default: 0
        }
    }

    private mutating func append(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        case 0xA0 where keepsFixedSpaces, 0x2002...0x2003 where keepsFixedSpaces:
            bytes += scalar.utf8
        case 0x09...0x0D, 0x20, 0x85, 0xA0, 0x2002...0x200A, 0x2028, 0x2029, 0x202F:
            if collapsesSpace {
                appendSpace()
            } else if scalar != "\r" {
                bytes.append(scalar == "\n" || scalar == "\t" ? UInt8(scalar.value) : 0x20)
            }
        case 0..<0x20, 0x7F...0x9F, 0xAD, 0x202D, 0x202E, 0xFFFE, 0xFFFF:
            break
        default:
            UTF8.encode(scalar) { bytes.append($0) }
        }
    }
}
