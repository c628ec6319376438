// Plain text has no raised or struck letters, and dropping those would change the sense: 10⁶ is not 106.
extension [Span] {
    /// The words, with marks for what plain text cannot draw.
    package var text: String { marked.map(\.text).joined() }

    /// The same spans, whose text now says what their baseline and a line through them did.
    package var marked: [Span] {
        guard contains(where: { $0.baseline != nil || $0.decoration == .struck }) else { return self }
        var spans: [Span] = []
        for run in runs(by: \.baseline) {
            guard let first = run.first, let baseline = first.baseline else {
                spans += run
                continue
            }
            let text = run.map(\.text).joined()
            var span = (run.first { $0.link != nil || $0.note != nil } ?? first).with(text: baseline.marking(text))
            span.baseline = nil
            spans.append(span)
        }
        return spans.runs { $0.decoration == .struck }.flatMap { run in
            guard run.first?.decoration == .struck else { return run }
            var run = run
            run[run.startIndex].text = "~~" + run[run.startIndex].text
            run[run.endIndex - 1].text += "~~"
            return run
        }
    }
}

extension Array {
    /// The stretches of neighbours that have the same `value`.
    package func runs<Value: Equatable>(by value: (Element) -> Value) -> [ArraySlice<Element>] {
        var runs: [ArraySlice<Element>] = []
        var start = startIndex
        for index in indices where index == endIndex - 1 || value(self[index]) != value(self[index + 1]) {
            runs.append(self[start...index])
            start = index + 1
        }
        return runs
    }
}

extension Baseline {
    private static let raisedForms = forms(
        of: "0123456789+-−–=()abcdefghijklmnoprstuvwxyzT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀ")
    private static let loweredForms = forms(
        of: "0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
    /// Endings that mean the same on the line, as in 4th and 1er.
    private static let endings: Set = ["st", "nd", "rd", "th", "er", "re", "ère", "ème", "me", "lle", "TM"]
    private static let signs = Set("®™©℠°ºª*†‡§¶′″'’,")

    private static func forms(of plain: String, _ moved: String) -> [Character: Character] {
        Dictionary(uniqueKeysWithValues: zip(plain, moved))
    }

    /// `text` in Unicode's raised or lowered letters if it has them all, or else as `^(text)` or `_(text)`.
    func marking(_ text: String) -> String {
        guard let inner = text.trimmedOrNil else { return text }
        let before = text.prefix(while: \.isWhitespace)
        let after = text.last?.isWhitespace == true ? " " : ""
        return before + markingTrimmed(inner) + after
    }

    private func markingTrimmed(_ text: String) -> String {
        let isReference = text.first == "[" && text.last == "]"
        if self == .raised, isReference || Self.endings.contains(text) || text.allSatisfy(Self.signs.contains) {
            return text
        }
        let forms = self == .raised ? Self.raisedForms : Self.loweredForms
        let moved = text.compactMap { forms[$0] }
        // A word in these letters is hard to read, and cannot be searched for.
        if moved.count == text.count, text.count(where: \.isLetter) <= 1 { return String(moved) }
        return (self == .raised ? "^" : "_") + (text.count == 1 ? text : "(\(text))")
    }
}
