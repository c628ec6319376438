import ContactsEngine
import ContactsWeb
import Foundation
import TandemHTTP
import TandemTerminal
import TandemURLSession
import TandemWeb

@main
enum ContactsProgram {
    static func main() async {
        await Program(
            "contacts", version: "1.0.0", summary: "An offline mirror of a randomuser.me directory.",
            options: [
                "--data DIR": "Where the people are kept", "--sample": "Use the embedded sample directory",
                "--offline": "Make no request", "--json": "Print one JSON value",
            ],
            commands: [
                Command("sync [--max N]", "Fetch the whole directory, or at most N people (5,000)", run: sync),
                Command("list [--limit N]", "Print the stored people") { arguments in
                    let limit = try arguments.number("--limit") ?? .max
                    let people = try await withEngine(arguments) { try await $0.people(limit: limit) }
                    try show(people, arguments, ifNone: "Nobody is stored yet. Run “contacts sync”.")
                },
                Command("search WORDS... [--limit N]", "Find stored people by name, email or phone digits") {
                    arguments in
                    let typed = arguments.operands.joined(separator: " ")
                    let limit = try arguments.number("--limit") ?? .max
                    let people = try await withEngine(arguments) { try await $0.search(typed, limit: limit) }
                    try show(people, arguments, ifNone: "Nobody stored here matches.")
                },
                .serve(dataFolder: dataFolder) { .contacts(try makeEngine($0)) }, .devices(dataFolder: dataFolder),
            ],
            notes: "RANDOMUSER_URL is the directory's address (https://randomuser.me/api/1.4/)."
        ).main()
    }

    private static func dataFolder(_ arguments: Arguments) -> URL {
        let folder = arguments["--data"].map { URL(filePath: $0) } ?? .dataFolder(for: "contacts")
        return arguments.has("--sample") ? folder.appending(path: "sample") : folder
    }

    private static func makeEngine(_ arguments: Arguments) throws -> Contacts {
        let folder = dataFolder(arguments)
        let limit = try arguments.number("--max", in: 1...1_000_000) ?? 5000
        if arguments.has("--sample") { return .sample(folder: folder, limit: limit) }
        let baseURL = try ProcessInfo.processInfo.environment["RANDOMUSER_URL"].map { text in
            guard let url = URL(string: text), url.host() != nil else {
                throw UsageError("RANDOMUSER_URL must be an address such as https://randomuser.me/api/1.4/.")
            }
            return url
        }
        return Contacts(
            folder: folder, transport: arguments.has("--offline") ? OfflineTransport() : URLSessionTransport(),
            baseURL: baseURL, limit: limit)
    }

    private static func withEngine<Value: Sendable>(
        _ arguments: Arguments, _ work: @Sendable (Contacts) async throws -> Value
    ) async throws -> Value {
        let engine = try makeEngine(arguments)
        let result: Result<Value, any Error>
        do {
            result = .success(try await work(engine))
        } catch {
            result = .failure(error)
        }
        await engine.shutDown()
        return try result.get()
    }

    private static func sync(_ arguments: Arguments) async throws {
        struct Summary: Encodable {
            let people: Int
            let complete: Bool
        }
        defer { Terminal.error.clearProgress() }
        let most = try arguments.number("--max") ?? 5000
        let progress = try await withEngine(arguments) { engine in
            try await engine.sync { Terminal.error.showProgress("Syncing", done: $0.itemCount, of: most) }
        }
        Terminal.error.clearProgress()
        let summary = Summary(people: progress.itemCount, complete: progress.end == .complete)
        guard !arguments.has("--json") else { return try Terminal.output.write(json: summary) }
        let noun = summary.people == 1 ? "person" : "people"
        let count = arguments.has("--sample") ? "\(summary.people) sample \(noun)" : "\(summary.people) \(noun)"
        let caveat = summary.complete ? "" : " The end of the directory was not reached, so nobody was removed."
        Terminal.output.write(wrapping: "Synced \(count).\(caveat)")
    }

    private static func show(_ people: [Person], _ arguments: Arguments, ifNone notice: String) throws {
        guard !arguments.has("--json") else { return try Terminal.output.write(json: people) }
        guard !people.isEmpty else { return Terminal.error.write(wrapping: notice) }
        let nameWidth = min(40, people.map { Styled($0.name).width }.max() ?? 0)
        let emailWidth = min(60, people.map { Styled($0.email).width }.max() ?? 0)
        for person in people {
            Terminal.output.write(
                Styled(person.name.padded(to: nameWidth), .bold) + "  \(person.email.padded(to: emailWidth))  "
                    + Styled(person.phone.padded(to: Styled(person.phone).width), .dim))
        }
    }
}
