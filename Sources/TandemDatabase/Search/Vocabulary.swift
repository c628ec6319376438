/// The distinct words of some folded texts, split and lower-cased as the index's tokenizer does it.
final class Vocabulary: Sendable {
    /// Sorted, which is the cheapest order to insert. Single letters and digits are left out.
    let words: [String]

    init(of texts: some Sequence<String>, keeping isWanted: (String) throws -> Bool) rethrows {
        // Nearly every word has been met before, so it is hashed as it is read, and becomes a string only if new.
        var seen = Set<UInt64>()
        var words: [String] = []
        for var text in texts {
            text.withUTF8 { bytes in
                var start = 0
                var hash = Self.emptyHash
                for position in 0...bytes.count {
                    if let letter = Self.letter(position < bytes.count ? bytes[position] : 0) {
                        hash = (hash ^ UInt64(letter)) &* 0x100_0000_01B3
                        continue
                    }
                    if position - start > 1, seen.insert(hash).inserted {
                        words.append(String(decoding: bytes[start..<position].compactMap(Self.letter), as: UTF8.self))
                    }
                    start = position + 1
                    hash = Self.emptyHash
                }
            }
        }
        self.words = try words.filter(isWanted).sorted()
    }

    /// The hash is FNV-1a.
    private static var emptyHash: UInt64 { 0xCBF2_9CE4_8422_2325 }

    private static func letter(_ byte: UInt8) -> UInt8? {
        if (byte | 0x20) &- 0x61 < 26 { byte | 0x20 } else if byte &- 0x30 < 10 || byte >= 0x80 { byte } else { nil }
    }
}
