import Foundation
import HeadlinesMarkup

/// Whether two bodies are one article in different markup, as after a site has moved, or two issues of a column.
enum Likeness {
    case same
    /// They may be: they are close, or there is too little to go by.
    case unsure
    case different

    /// `fewestWords` is how many words must be equal to prove anything.
    init(_ first: Document, _ second: Document, fewestWords: Int) {
        let wordings = [Wording(first.text), Wording(second.text)].sorted { $0.count < $1.count }
        let shorter = wordings[0]
        // One may be an excerpt, or have gained a footer.
        let missing = shorter.missing(from: wordings[1])
        // A report written to a pattern differs from yesterday's mostly in its numbers.
        let hasOtherNumbers = missing.contains { $0.contains(where: \.isNumber) }
        if Self.haveOtherPictures(first, second) || hasOtherNumbers || missing.count * 4 > shorter.count {
            self = .different
        } else {
            self = missing.isEmpty && shorter.count >= fewestWords ? .same : .unsure
        }
    }

    /// A picture that moves keeps its file's name.
    private static func haveOtherPictures(_ first: Document, _ second: Document) -> Bool {
        let names = [first, second].map { document in
            Set(document.images.compactMap { URL(string: $0)?.deletingPathExtension().lastPathComponent })
        }
        return !names[0].isEmpty && !names[1].isEmpty && names[0].isDisjoint(with: names[1])
    }
}
