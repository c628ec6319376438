/// What a user typed into a search field. It is all text: nothing in it is an operator, and nothing can be an error.
///
/// A match has every word, in any letter case and with or without accents. A word also matches longer ones that start
/// with it, and words in double quotes match only whole and side by side.
public struct SearchQuery: Equatable, Sendable {
    struct Phrase: Equatable {
        var words: [String]
        var endsInPrefix: Bool
    }

    let phrases: [Phrase]

    /// Reads the first 500 Unicode scalars of `typed`.
    ///
    /// - Parameters:
    ///   - typed: Anything.
    ///   - shortestPrefix: How many letters a word needs to match longer ones. 1 is slow on a large index.
    public init(_ typed: String, shortestPrefix: Int = 2) {
        var folder = WordFolder()
        // Counted in scalars, since one `Character` can hold any number of marks.
        let head = String(typed.unicodeScalars.prefix(500))
        let parts = head.split(omittingEmptySubsequences: false) { "\"“”„«»".contains($0) }
        phrases = parts.enumerated().flatMap { position, part in
            let isQuoted = position % 2 == 1
            let isClosed = isQuoted && position < parts.count - 1
            return (isQuoted ? [part] : part.split(whereSeparator: \.isWhitespace)).compactMap { piece -> Phrase? in
                let text = String(piece)
                let words = folder.words(in: text)
                guard let last = words.last else { return nil }
                let isOpenEnded = last.range.upperBound == text.endIndex || text.hasSuffix("*")
                let endsInPrefix = !isClosed && isOpenEnded && last.text.count >= shortestPrefix
                return Phrase(words: words.map(\.text), endsInPrefix: endsInPrefix)
            }
        }
    }

    /// Whether there is no word to look for.
    public var isEmpty: Bool { phrases.isEmpty }

    /// Whether `text` would be found by this query.
    public func matches(_ text: String) -> Bool {
        var folder = WordFolder()
        let words = folder.words(in: text)
        return !isEmpty && phrases.allSatisfy { !$0.ranges(in: words).isEmpty }
    }

    /// The words of `text` as search compares them, in lower case and with no accents, each with its place in `text`.
    public static func words(in text: String) -> [(word: String, range: Range<String.Index>)] {
        var folder = WordFolder()
        return folder.words(in: text).map { ($0.text, $0.range) }
    }

    /// A stretch of a snippet.
    public struct Run: Equatable, Sendable {
        /// The text, as in the original.
        public let text: String
        /// Whether it is something that the user looked for.
        public let isMatch: Bool
    }

    /// About `length` characters of `text`, around the first match or else from the start, with the matches marked.
    public func snippet(of text: String, length: Int = 160) -> [Run] {
        var folder = WordFolder()
        let words = folder.words(in: text)
        let matches = phrases.flatMap { $0.ranges(in: words) }.sorted { $0.lowerBound < $1.lowerBound }
        var start = text.startIndex
        if let first = matches.first, text[..<first.upperBound].count > length / 2, text.count > length {
            let earliest = text.index(first.lowerBound, offsetBy: -length / 4, limitedBy: start) ?? start
            start = words.first { $0.range.lowerBound >= earliest }?.range.lowerBound ?? first.lowerBound
        }
        var end = text.index(start, offsetBy: length, limitedBy: text.endIndex) ?? text.endIndex
        if end < text.endIndex,
            let word = words.last(where: { $0.range.upperBound <= end && $0.range.upperBound > start })
        {
            end = word.range.upperBound
        }
        var runs: [Run] = []
        var lead = start > text.startIndex ? "…" : ""
        for match in matches where match.lowerBound >= start && match.upperBound <= end {
            runs.append(Run(text: lead + String(text.unicodeScalars[start..<match.lowerBound]), isMatch: false))
            runs.append(Run(text: String(text.unicodeScalars[match]), isMatch: true))
            start = match.upperBound
            lead = ""
        }
        let rest = lead + String(text.unicodeScalars[start..<end]) + (end < text.endIndex ? "…" : "")
        return (runs + [Run(text: rest, isMatch: false)]).filter { !$0.text.isEmpty }
    }
}

extension SearchQuery.Phrase {
    fileprivate func ranges(in text: [WordFolder.Word]) -> [Range<String.Index>] {
        guard text.count >= words.count else { return [] }
        return (0...text.count - words.count).compactMap { start in
            let isMatch = words.indices.allSatisfy { offset in
                let found = text[start + offset].text.utf8
                let isPrefix = endsInPrefix && offset == words.count - 1
                return isPrefix ? found.starts(with: words[offset].utf8) : found.elementsEqual(words[offset].utf8)
            }
            return isMatch ? text[start].range.lowerBound..<text[start + words.count - 1].range.upperBound : nil
        }
    }
}
