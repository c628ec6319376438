/// What a simulated user types. Each is unique, and says which row it is for, so it can be followed anywhere.
struct Note: Hashable, CustomStringConvertible {
    /// Names a row on every device and on the server, whatever its IDs.
    typealias RowKey = Int

    let row: RowKey
    let device: Int
    /// Rises with each note of a run.
    let number: Int

    var description: String { "row\(row).device\(device).note\(number)" }
}

extension Note {
    /// Reads the note that a text begins with. An app may have added a marker after it.
    init?(_ text: String) {
        let word = text.prefix { !$0.isWhitespace }
        let numbers = word.split { !$0.isNumber }.compactMap { Int($0) }
        guard word.hasPrefix("row"), numbers.count == 3 else { return nil }
        self.init(row: numbers[0], device: numbers[1], number: numbers[2])
    }
}

/// One field of one row.
struct Cell: Hashable {
    let row: Note.RowKey
    let field: String
}
