/// The words of a text, for telling how much of it another text has. Letter case and punctuation do not count.
struct Wording: Equatable {
    /// In scripts with no spaces, each character is a word. Web addresses are left out, since they change when a site moves.
    let words: [Substring]

    init(_ text: String) {
        let pieces = text.lowercased().split(whereSeparator: \.isWhitespace).filter { !Self.isAddress($0) }
        words = pieces.flatMap { $0.split { !$0.isLetter && !$0.isNumber } }.flatMap { word in
            word.unicodeScalars.contains(where: \.properties.isIdeographic)
                ? word.indices.map { word[$0...$0] } : [word]
        }
    }

    var count: Int { words.count }

    /// Each run of three words, in order.
    var phrases: [ArraySlice<Substring>] { words.indices.dropLast(2).map { words[$0...$0 + 2] } }

    /// The words that `other` lacks, or has fewer times.
    func missing(from other: Wording) -> [Substring] {
        var stock = Stock(other.words)
        return words.filter { !stock.take($0) }
    }

    private static func isAddress(_ piece: Substring) -> Bool {
        piece.contains("/") && piece.dropLast().contains(".") && piece.allSatisfy(\.isASCII)
    }
}

/// What a text says, for asking whether it has some passage already.
struct Passages {
    private let words: Set<Substring>
    private let phrases: Set<ArraySlice<Substring>>

    init(_ text: String) {
        let wording = Wording(text)
        words = Set(wording.words)
        phrases = Set(wording.phrases)
    }

    /// It forgives a word that the passage breaks off in, and a correction here and there.
    func covers(_ passage: Wording) -> Bool {
        guard passage.count > 3 else { return words.isSuperset(of: passage.words) }
        let whole = passage.phrases.dropLast()
        return whole.count { !phrases.contains($0) } * 4 <= whole.count
    }
}

/// Things that can each be taken as many times as they were given.
struct Stock<Element: Hashable> {
    private var counts: [Element: Int]

    init(_ elements: [Element]) { counts = elements.reduce(into: [:]) { $0[$1, default: 0] += 1 } }

    /// Returns whether there was one left.
    mutating func take(_ element: Element) -> Bool {
        guard let count = counts[element], count > 0 else { return false }
        counts[element] = count - 1
        return true
    }
}
