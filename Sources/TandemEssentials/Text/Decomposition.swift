extension Unicode.Scalar {
    /// What the scalar is made of, by Unicode's NFKD: `e` and an accent for é, `fi` for ﬁ, `2` for ₂.
    ///
    /// A Korean syllable stays whole. Search indexes store the result, so it is the same on every system.
    package var decomposed: String { Decomposition.parts[self] ?? String(self) }
}

extension Character {
    /// The same character as one scalar, where Unicode has one for it.
    var composed: Character {
        guard unicodeScalars.count > 1 else { return self }
        // Characters are equal however they are composed, so the set finds the one that it holds.
        return Decomposition.composites.firstIndex(of: self).map { Decomposition.composites[$0] } ?? self
    }
}

enum Decomposition {
    static let parts: [Unicode.Scalar: String] = {
        var parts: [Unicode.Scalar: String] = [:]
        for entry in table.utf8.split(whereSeparator: { $0 <= UInt8(ascii: " ") }) {
            let numbers = entry.split(separator: UInt8(ascii: ",")).compactMap { UInt32(Substring($0), radix: 16) }
            let scalars = numbers.compactMap(Unicode.Scalar.init)
            parts[scalars[0]] = String(String.UnicodeScalarView(scalars.dropFirst()))
        }
        return parts
    }()

    fileprivate static let composites: Set<Character> = {
        let koreanSyllables = (0xAC00...0xD7A3).compactMap(Unicode.Scalar.init)
        let scalars = (parts.keys + koreanSyllables).filter { !$0.properties.isFullCompositionExclusion }
        return Set(scalars.map(Character.init))
    }()
}
