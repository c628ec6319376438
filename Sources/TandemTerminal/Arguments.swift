import TandemEssentials

/// One command of a program: its name, what it takes, and what it does.
public struct Command: Sendable {
    let name: String
    let usage: String
    let summary: String
    private(set) var details = ""
    let options: [String: Bool]
    let operandCounts: ClosedRange<Int>
    let run: @MainActor (Arguments) async throws -> Void

    /// Declares a command by its usage line, such as `add URL [--folder NAME] [--quiet]` or `read ID...`.
    ///
    /// The first word is the name. Other bare words are operands, of which `...` repeats the last and brackets make
    /// one optional. An option takes a value if a word follows it in its brackets.
    public init(_ usage: String, _ summary: String, run: @escaping @MainActor (Arguments) async throws -> Void) {
        let words = usage.split(separator: " ")
        var options: [String: Bool] = [:]
        var operands: [Substring] = []
        var isValueNext = false
        for word in words.dropFirst() {
            let bare = word.trimming(where: "[]".unicodeScalars.contains)
            if bare.hasPrefix("--") {
                isValueNext = !word.hasSuffix("]")
                options[bare] = isValueNext
            } else if isValueNext {
                isValueNext = false
            } else {
                operands.append(word)
            }
        }
        let most = operands.contains { $0.contains("...") } ? Int.max : operands.count
        operandCounts = operands.filter { !$0.hasPrefix("[") }.count...most
        name = String(words.first ?? "")
        self.usage = usage
        self.summary = summary
        self.options = options
        self.run = run
    }

    /// The same command, with more to say in its own help. Each line is wrapped by itself, and keeps its indent.
    public func explained(_ details: String) -> Command {
        var command = self
        command.details = details
        return command
    }
}

/// The command line was wrong. A program that throws this exits with status 2.
public struct UsageError: Error, CustomStringConvertible {
    /// What was wrong.
    public let description: String

    /// Creates the error.
    public init(_ description: String) { self.description = description }
}

/// What was typed after a program's name, checked against the command's usage line.
public struct Arguments: Sendable {
    /// The words that are not options, without the command's name.
    public internal(set) var operands: [String] = []
    var options: [String: String] = [:]

    /// Whether the option, such as `--force`, was given.
    public func has(_ option: String) -> Bool { options[option] != nil }

    /// The option's value, if it was given.
    public subscript(option: String) -> String? { options[option] }

    /// The option's value as a whole number, if it was given.
    ///
    /// - Throws: ``UsageError`` if it is not a number in `range`.
    public func number(_ option: String, in range: ClosedRange<Int> = 1...1_000_000_000) throws -> Int? {
        guard let text = options[option] else { return nil }
        guard let number = Int(text), range.contains(number) else {
            throw UsageError("\(option) takes a number from \(range.lowerBound) to \(range.upperBound), not “\(text)”.")
        }
        return number
    }

    /// `known` says of each option whether it takes a value.
    init(_ words: [String], known: [String: Bool]) throws {
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            guard word.hasPrefix("--") || word == "-h" else {
                operands.append(word)
                continue
            }
            let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            let name = word == "-h" ? "--help" : parts[0]
            guard let takesValue = known[name] else {
                throw UsageError("There is no option \(name).\(Spelling.suggestion(for: name, among: known.keys))")
            }
            guard takesValue || parts.count == 1 else { throw UsageError("\(name) takes no value.") }
            guard let value = takesValue ? parts.dropFirst().first ?? rest.popFirst() : "" else {
                throw UsageError("\(name) needs a value.")
            }
            options[name] = value
        }
    }
}
