import TandemEssentials

/// Reduces text to the words that are indexed and searched: lower case, with no accents.
///
/// SQLite's own tokenizers miss letters such as ł, and take a whole Chinese sentence for one word. So folding happens
/// here, and the index uses the plain `ascii` tokenizer, which any build of SQLite can check. Scripts written without
/// spaces are split into single characters, and a word in them is found as a phrase.
struct WordFolder {
    enum Kind {
        case separator
        case letters(String)
        case wordByItself(String)
    }

    struct Word {
        var text: String
        var range: Range<String.Index>
    }

    private var known: [Unicode.Scalar: Kind] = [:]

    /// Text for the index. ASCII passes as it is, since the tokenizer splits and lower-cases that.
    mutating func fold(_ text: String) -> String {
        var text = text
        // Or-ing the bytes is a loop that the compiler vectorizes.
        guard text.withUTF8({ $0.reduce(0, |) }) >= 0x80 else { return text }
        var folded: [UInt8] = []
        folded.reserveCapacity(text.utf8.count)
        for scalar in text.unicodeScalars {
            guard !scalar.isASCII else {
                folded.append(UInt8(scalar.value))
                continue
            }
            switch kind(of: scalar) {
            case .separator: folded.append(0x20)
            case .letters(let letters): folded += letters.utf8
            case .wordByItself(let word): folded += " \(word) ".utf8
            }
        }
        return String(decoding: folded, as: UTF8.self)
    }

    /// The words of `text`, as the index sees them, each with its place in the original.
    mutating func words(in text: String) -> [Word] {
        var words: [Word] = []
        var isInWord = false
        let scalars = text.unicodeScalars
        var start = scalars.startIndex
        while start < scalars.endIndex {
            let end = scalars.index(after: start)
            switch kind(of: scalars[start]) {
            case .separator:
                isInWord = false
            case .letters(let letters) where isInWord:
                words[words.count - 1].text += letters
                words[words.count - 1].range = words[words.count - 1].range.lowerBound..<end
            case .letters(let letters):
                isInWord = !letters.isEmpty
                if isInWord { words.append(Word(text: letters, range: start..<end)) }
            case .wordByItself(let word):
                words.append(Word(text: word, range: start..<end))
                isInWord = false
            }
            start = end
        }
        return words
    }

    private mutating func kind(of scalar: Unicode.Scalar) -> Kind {
        switch scalar {
        case "a"..."z", "0"..."9": return .letters(String(scalar))
        case "A"..."Z": return .letters(String(Unicode.Scalar(UInt8(scalar.value) | 0x20)))
        case _ where scalar.isASCII: return .separator
        default:
            if let kind = known[scalar] { return kind }
            let kind = Self.classify(scalar)
            known[scalar] = kind
            return kind
        }
    }

    private static func classify(_ scalar: Unicode.Scalar) -> Kind {
        if isIgnored(scalar) { return .letters("") }
        guard isWordPart(scalar) else { return .separator }
        switch scalar.value {
        case 0x3040...0x30FF, 0x3400...0x9FFF, 0xAC00...0xD7AF, 0x0E00...0x0EFF, 0x1000...0x109F, 0x1780...0x17FF,
            0x20000...0x3FFFF, 0x3005:
            return .wordByItself(String(scalar))
        case 0xF900...0xFAFF, 0xFF66...0xFF9F:
            return .wordByItself(scalar.decomposed)
        default:
            let parts = scalar.decomposed.lowercased().unicodeScalars
            return .letters(parts.filter { !isIgnored($0) && isWordPart($0) }.map { plain[$0] ?? String($0) }.joined())
        }
    }

    private static func isWordPart(_ scalar: Unicode.Scalar) -> Bool {
        let properties = scalar.properties
        return properties.isAlphabetic || properties.generalCategory == .decimalNumber
            || properties.generalCategory == .nonspacingMark
    }

    /// Accents, Hebrew and Arabic vowel marks, soft hyphens, joiners and variation selectors.
    private static func isIgnored(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar.value {
        case 0x0300...0x036F, 0x0591...0x05BD, 0x064B...0x0655, 0x00AD, 0x200C, 0x200D, 0xFE00...0xFE0F: true
        default: false
        }
    }

    /// Letters that Unicode does not decompose, as people type them without the right keyboard.
    private static let plain: [Unicode.Scalar: String] = [
        "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i",
        "ŧ": "t", "ŋ": "n", "ə": "e", "ς": "σ",
    ]
}
