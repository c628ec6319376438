enum Spelling {
    /// A sentence, with a space before it, that offers the nearest candidate; or nothing if none is near.
    static func suggestion(for word: String, among candidates: some Sequence<String>) -> String {
        let typed = Array(word.lowercased().prefix(40))
        let scored = candidates.map { (distance(typed, Array($0)), $0) }
        guard let (distance, best) = scored.min(by: <), distance <= max(1, min(2, typed.count / 2)) else { return "" }
        return " Did you mean “\(best)”?"
    }

    /// Edits needed, where swapping two neighbours counts as one.
    private static func distance(_ first: [Character], _ second: [Character]) -> Int {
        var table = (0...first.count).map { row in (0...second.count).map { row + $0 } }
        for (row, letter) in first.enumerated() {
            for (column, other) in second.enumerated() {
                var best = min(table[row][column + 1], table[row + 1][column]) + 1
                best = min(best, table[row][column] + (letter == other ? 0 : 1))
                if row > 0, column > 0, letter == second[column - 1], other == first[row - 1] {
                    best = min(best, table[row - 1][column - 1] + 1)
                }
                table[row + 1][column + 1] = best
            }
        }
        return table[first.count][second.count]
    }
}
