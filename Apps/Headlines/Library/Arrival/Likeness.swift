import HeadlinesMarkup
import TandemEssentials

/// Whether two bodies are one article in different markup, as after a site has moved, or two issues of a column.
enum Likeness {
    case same
    /// They may be: they are close, or there is too little to go by.
    case unsure
    case different

    /// A shorter text may well be the start of another by chance.
    private static let shortestExcerpt = 12

    init(_ first: Document, _ second: Document) {
        let wordings = [Wording(first.text), Wording(second.text)].sorted { $0.count < $1.count }
        let shorter = wordings[0]
        // One may be an excerpt, or have gained a footer.
        let missing = shorter.missing(from: wordings[1])
        // A report written to a pattern differs from yesterday's mostly in its numbers.
        let hasOtherNumbers = missing.contains { $0.contains(where: \.isNumber) }
        let files = [first, second].map { Set($0.images + $0.recordings) }
        // A file that moves keeps its name, but so may each day's comic.
        let names = files.map { Set($0.compactMap { URL(address: $0)?.deletingPathExtension().lastPathComponent }) }
        if Self.haveNothingInCommon(names) || hasOtherNumbers || missing.count * 4 > shorter.count {
            self = .different
            return
        }
        let isEnough = shorter.count >= Self.shortestExcerpt || (shorter.count > 0 && shorter == wordings[1])
        self = missing.isEmpty && isEnough && !Self.haveNothingInCommon(files) ? .same : .unsure
    }

    private static func haveNothingInCommon(_ sets: [Set<String>]) -> Bool {
        !sets[0].isEmpty && !sets[1].isEmpty && sets[0].isDisjoint(with: sets[1])
    }
}
