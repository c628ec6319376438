/// Reads the signs by which a feed says that its text is only the start of an article.
struct Teaser {
    private static let pointers = [
        "read more", "continue reading", "read the full", "read the rest", "read on", "full story", "weiterlesen",
        "mehr lesen", "lire la suite", "leer más", "seguir leyendo", "leia mais", "continua a leggere", "lees verder",
        "czytaj dalej", "читать далее", "続きを読む", "阅读全文",
    ]

    private let ending: String

    init(_ text: String) { ending = text.suffix(400).lowercased() }

    /// Whether the text stops in the middle, or ends by sending its reader to the page.
    var breaksOff: Bool {
        let end = ending.suffix(120)
        return ["…", "..."].contains(where: end.hasSuffix) || ["[…]", "[...]"].contains(where: end.contains)
            // WordPress puts a footer after its mark.
            || ["[…] the post", "[...] the post"].contains(where: ending.contains)
            || Self.pointers.contains(where: end.contains)
    }

    /// Whether the text says nothing but where the rest is.
    var isPointer: Bool {
        let isFooter = ending.hasPrefix("the post ") && ending.contains("appeared first on")
        let opensWithPointer = Self.pointers.contains {
            ending.hasPrefix($0) && ending.dropFirst($0.count).first?.isLetter != true
        }
        return isFooter || (ending.count < 120 && opensWithPointer)
    }
}
