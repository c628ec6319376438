import HeadlinesMarkup

/// What becomes of a publisher's edit to a text that the user keeps. It may correct and add, but takes nothing away.
enum Revision: Equatable {
    /// The edit loses nothing.
    case accepted
    /// The edit is shown, followed by this HTML, which holds what it took out.
    case extended(String)
    /// The edit mostly takes away, so the stored text stays as it is.
    case refused

    /// Changing or removing up to this many words in a row is a correction.
    private static let longestCorrection = 6

    init(from stored: Document, to edited: Document) {
        let parts = stored.blocks.split(separator: .keptHeading, omittingEmptySubsequences: false)
        let lost = Self.blocks(parts.flatMap { $0 }, notIn: edited)
        let old = Wording(Document(blocks: Array(parts[0])).text)
        let new = Wording(edited.text)
        let goneCount = old.missing(from: new).count
        let isMostlyGone = goneCount > Self.longestCorrection && goneCount * 4 > old.count
        if lost.isEmpty, !isMostlyGone {
            self = .accepted
        } else if old == new || (new.count <= old.count && goneCount * 4 > old.count) {
            // With the same words, only pictures have gone or been swapped, as advertisements are on every fetch.
            self = .refused
        } else {
            // Many small cuts leave no one block that is lost.
            let kept = lost.isEmpty ? parts.flatMap { $0 } : lost
            self = .extended(stored.with(blocks: [.keptHeading] + kept).html)
        }
    }

    /// What to store, given the edited HTML. Nil to keep what is stored.
    func html(forEdit edited: String) -> String? {
        switch self {
        case .accepted: edited
        case .extended(let kept): edited + "\n" + kept
        case .refused: nil
        }
    }

    private static func blocks(_ blocks: [Block], notIn edited: Document) -> [Block] {
        let wording = Wording(edited.text)
        let files = Set(edited.images + edited.recordings)
        var words = Stock(wording.words)
        var phrases = Stock(wording.phrases)
        return blocks.filter { block in
            let part = Document(blocks: [block])
            let written = part.text
            if Teaser(written).isPointer, part.images.isEmpty { return false }
            let text = Wording(written)
            let missingWordCount = text.words.count { !words.take($0) }
            let gaps = text.phrases.map { phrases.take($0) }.split(separator: true)
            // A changed word spoils three phrases, and each one after it one more.
            let hasLongGap = gaps.contains { $0.count - 2 > longestCorrection }
            return hasLongGap || missingWordCount * 2 > text.count
                || !files.isSuperset(of: part.images + part.recordings)
        }
    }
}

extension Block {
    fileprivate static let keptHeading = Block.heading(level: 2, spans: [Span(text: "Kept from an earlier version")])
}
