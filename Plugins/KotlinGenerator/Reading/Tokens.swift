/// A declaration as words and punctuation, in which the name of a type carries the ID of its symbol.
struct Tokens {
    struct Token {
        let text: String
        var id: String?
    }

    private var rest: ArraySlice<Token> = []

    init(_ fragments: [Symbol.Fragment]) {
        for fragment in fragments {
            if let id = fragment.preciseIdentifier {
                rest.append(Token(text: fragment.spelling, id: id))
                continue
            }
            let words = fragment.spelling.matches(of: #/"(?:[^"\\]|\\.)*"|[\p{L}\p{N}_]+|[^\s`]/#)
            rest += words.map { Token(text: String($0.output)) }
        }
    }

    mutating func next() -> Token? { rest.popFirst() }

    /// Consumes the next token if it is `text`.
    mutating func take(_ text: String) -> Bool {
        guard rest.first?.text == text else { return false }
        rest.removeFirst()
        return true
    }

    /// Consumes everything up to and including `text`, and returns whether it was there.
    @discardableResult
    mutating func skip(past text: String) -> Bool {
        rest = rest.drop { $0.text != text }
        return take(text)
    }

    /// Consumes `name:` or `_ name:` before an associated value, and returns the name by which it is coded.
    mutating func label() -> String? {
        let words = rest.prefix { $0.id == nil && $0.text.isIdentifier }
        guard !words.isEmpty, rest.dropFirst(words.count).first?.text == ":" else { return nil }
        rest.removeFirst(words.count + 1)
        return words.first.flatMap { $0.text == "_" ? nil : $0.text }
    }

    /// Consumes the rest of an associated value, such as its default, and returns whether another follows.
    mutating func finishValue() -> Bool {
        var depth = 0
        while let token = next() {
            if token.text == ",", depth == 0 { return true }
            if ["(", "[", "{"].contains(token.text) { depth += 1 }
            if [")", "]", "}"].contains(token.text) { depth -= 1 }
        }
        return false
    }
}
