import TandemDatabase
import TandemEssentials

/// Rules, ready to test articles. A text is read once, however many rules there are.
///
/// A rule matches whole words, in any letter case and with or without accents. A sign that touches one of its words, as
/// in `C++`, `#ad` or `.NET`, must be there too.
struct MuteList {
    /// What rules look at in an article.
    struct Subject {
        let title: String
        let summary: String?
        let author: String?
        let source: String?
        let url: String?
    }

    private struct Word {
        let text: String
        let signsBefore: [Unicode.Scalar]
        let signsAfter: [Unicode.Scalar]

        func matches(_ found: Word) -> Bool {
            text == found.text && found.signsBefore.starts(with: signsBefore)
                && found.signsAfter.starts(with: signsAfter)
        }
    }

    /// Rules by their first word.
    private typealias Index = [String: [(id: Int64, words: [Word])]]

    private static let signs = Set("+#@$%&/^[]()".unicodeScalars)

    private var indexes: [MuteRule.Kind: Index] = [:]

    init() {}

    /// All the stored rules.
    init(_ db: Connection) throws {
        let rules = try db.fetchAll("SELECT id, kind, text FROM muteRules") {
            (id: $0.int64(0), kind: MuteRule.Kind(rawValue: $0.string(1)), text: $0.string(2))
        }
        for case (let id, let kind?, let text) in rules { add(text, by: kind, id: id) }
    }

    var isEmpty: Bool { indexes.isEmpty }

    mutating func add(_ text: String, by kind: MuteRule.Kind, id: Int64) {
        let words = Self.words(in: text)
        if let first = words.first { indexes[kind, default: [:]][first.text, default: []].append((id, words)) }
    }

    /// The ID of the oldest rule that hides the article.
    func rule(matching article: Subject) -> Int64? {
        indexes.flatMap { kind, index in
            let texts: [String?] =
                switch kind {
                case .word: [article.title, article.summary]
                case .author: [article.author]
                case .source: [article.source, article.url.flatMap { URL(address: $0)?.host() }]
                }
            return texts.compactMap(\.self).flatMap { Self.rules(in: index, matching: $0) }
        }.min()
    }

    private static func rules(in index: Index, matching text: String) -> [Int64] {
        let found = SearchQuery.words(in: text)
        var ids: [Int64] = []
        for start in found.indices {
            for rule in index[found[start].word] ?? [] where start + rule.words.count <= found.count {
                let isMatch = zip(rule.words, found[start...]).allSatisfy { $0.matches(word($1, in: text)) }
                if isMatch { ids.append(rule.id) }
            }
        }
        return ids
    }

    private static func words(in text: String) -> [Word] { SearchQuery.words(in: text).map { word($0, in: text) } }

    /// The signs are listed from the word outward. A full stop counts only before a word.
    private static func word(_ found: (word: String, range: Range<String.Index>), in text: String) -> Word {
        let before = text.unicodeScalars[..<found.range.lowerBound].reversed().prefix {
            signs.contains($0) || $0 == "."
        }
        let after = text.unicodeScalars[found.range.upperBound...].prefix(while: signs.contains)
        return Word(text: found.word, signsBefore: Array(before), signsAfter: Array(after))
    }
}
