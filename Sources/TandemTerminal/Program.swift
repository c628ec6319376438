import TandemEssentials

/// A command-line program: it reads the arguments, prints help, runs a command and exits.
///
/// Options may come before or after the command. The exit status is 0 on success, 1 on failure and 2 on wrong usage.
public struct Program: Sendable {
    private let name: String
    private let version: String
    private let summary: String
    private let options: [(usage: String, summary: String)]
    private let commands: [Command]
    private let notes: String

    /// Describes a program.
    ///
    /// - Parameters:
    ///   - name: What the user types.
    ///   - version: What `--version` prints.
    ///   - summary: The first line of the help.
    ///   - options: Those that every command takes, such as `"--data DIR": "Where the data lives"`.
    ///   - commands: The commands, in the order of the help.
    ///   - notes: The end of the help.
    public init(
        _ name: String, version: String, summary: String, options: KeyValuePairs<String, String>, commands: [Command],
        notes: String = ""
    ) {
        self.name = name
        self.version = version
        self.summary = summary
        self.commands = commands
        self.notes = notes
        self.options =
            options.map { ($0.key, $0.value) } + [
                ("--help", "Show help, or after a command its own"), ("--version", "Show the version"),
            ]
    }

    /// Runs the command that the process was given, and exits.
    @MainActor public func main() async -> Never {
        do {
            try await run(Array(CommandLine.arguments.dropFirst()))
            exit(0)
        } catch let error as UsageError {
            Terminal.error.write("\(name): \(error) See “\(name) --help”.")
            exit(2)
        } catch {
            Terminal.error.write("\(name): \(error.wording)")
            exit(1)
        }
    }

    @MainActor private func run(_ words: [String]) async throws {
        let shared = Dictionary(
            uniqueKeysWithValues: options.map { (String($0.usage.prefix { $0 != " " }), $0.usage.contains(" ")) })
        let known = commands.reduce(shared) { $0.merging($1.options) { first, _ in first } }
        var arguments = try Arguments(words, known: known)
        if arguments.has("--version") { return Terminal.output.write("\(name) \(version)") }
        if arguments.operands.first == "help", arguments.operands.count > 1, arguments.operands[1] != "help" {
            arguments.operands.removeFirst()
            arguments.options["--help"] = ""
        }
        guard let typed = arguments.operands.first, typed != "help" else {
            let wasAsked = arguments.has("--help") || !arguments.operands.isEmpty
            printHelp(to: wasAsked ? .output : .error)
            if wasAsked { return } else { exit(2) }
        }
        guard let command = commands.first(where: { $0.name == typed }) else {
            throw UsageError(
                "There is no command “\(typed)”.\(Spelling.suggestion(for: typed, among: commands.map(\.name)))")
        }
        if arguments.has("--help") { return printHelp(for: command, to: .output) }
        arguments.operands.removeFirst()
        if let stray = arguments.options.keys.sorted().first(where: { shared[$0] == nil && command.options[$0] == nil })
        {
            throw UsageError("“\(command.name)” does not take \(stray).")
        }
        guard command.operandCounts.contains(arguments.operands.count) else {
            throw UsageError("The form is “\(name) \(command.usage)”.")
        }
        try await command.run(arguments)
    }

    private func printHelp(for command: Command, to terminal: Terminal) {
        terminal.write(wrapping: Styled("\(name) \(command.usage)"), prefix: "Usage: ")
        terminal.write(wrapping: command.summary)
        guard !command.details.isEmpty else { return }
        terminal.write("")
        for line in command.details.split(separator: "\n", omittingEmptySubsequences: false) {
            let indent = line.prefix { $0 == " " }
            terminal.write(wrapping: Styled(String(line.dropFirst(indent.count))), prefix: Styled(String(indent)))
        }
    }

    private func printHelp(to terminal: Terminal) {
        terminal.write(wrapping: summary)
        terminal.write("")
        terminal.write("Usage: \(name) [OPTIONS] COMMAND")
        for (title, rows) in [("Commands", commands.map { ($0.usage, $0.summary) }), ("Options", options)] {
            terminal.write("")
            terminal.write(Styled(title, .bold))
            for (usage, summary) in rows {
                let fits = usage.count <= 24
                if !fits { terminal.write(wrapping: Styled(usage), prefix: "  ") }
                terminal.write(wrapping: Styled(summary), prefix: Styled("  " + (fits ? usage : "").padded(to: 26)))
            }
        }
        for note in notes.split(separator: "\n") {
            terminal.write("")
            terminal.write(wrapping: String(note))
        }
    }
}

extension URL {
    /// Where an app called `name` keeps its data: under `XDG_DATA_HOME` on Linux, and Application Support elsewhere.
    public static func dataFolder(for name: String) -> URL {
        let environment = ProcessInfo.processInfo.environment
        #if os(Linux)
            let shared = environment["XDG_DATA_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
            let base = URL(filePath: shared ?? (environment["HOME"] ?? URL.homeDirectory.path) + "/.local/share")
        #else
            let base = environment["XDG_DATA_HOME"].map { URL(filePath: $0) } ?? .applicationSupportDirectory
        #endif
        return base.appending(path: name, directoryHint: .isDirectory)
    }
}
