import Foundation
import TandemAccounts
import TandemHTTP
import TandemSync
import TandemTerminal
import TandemURLSession
import TandemWeb
import TicketsEngine
import TicketsWeb

@main
enum TicketsProgram {
    static func main() async {
        await Program(
            "tickets", version: "1.0.0", summary: "An offline client for the issues of one Gitea repository.",
            options: [
                "--data DIR": "Where the tickets are kept", "--sample": "Use the embedded sample repository",
                "--offline": "Make no request", "--json": "Print one JSON value",
            ],
            commands: accountCommands + readingCommands + editingCommands + waitingCommands + [
                .serve(dataFolder: dataFolder) { .tickets(try await makeEngine($0)) }, .devices(dataFolder: dataFolder),
            ],
            notes: "Edits are stored at once, and “sync” or “serve” sends them. An ID may also be a ticket’s number."
        ).main()
    }
}

private func dataFolder(_ arguments: Arguments) -> URL {
    let folder = arguments["--data"].map { URL(filePath: $0) } ?? .dataFolder(for: "tickets")
    return arguments.has("--sample") ? folder.appending(path: "sample") : folder
}

private func makeEngine(_ arguments: Arguments) async throws -> Tickets {
    let folder = dataFolder(arguments)
    if arguments.has("--sample") {
        let sample = Tickets.sample(folder: folder)
        if try await sample.account == nil {
            try await sample.signInToSample()
            _ = try await sample.account?.sync()
        }
        return sample
    }
    return Tickets(
        folder: folder, transport: arguments.has("--offline") ? OfflineTransport() : URLSessionTransport(),
        secrets: FileSecretStore(folder: folder.appending(path: "secrets")))
}

struct Failure: Error, CustomStringConvertible { let description: String }

extension Command {
    /// A command that closes the engine when it ends.
    static func withEngine(
        _ usage: String, _ summary: String, run: @escaping @MainActor (Tickets, Arguments) async throws -> Void
    ) -> Command {
        Command(usage, summary) { arguments in
            let engine = try await makeEngine(arguments)
            do {
                try await run(engine, arguments)
            } catch {
                await engine.shutDown()
                throw error
            }
            await engine.shutDown()
        }
    }

    /// A command that needs a user to be signed in.
    static func withAccount(
        _ usage: String, _ summary: String, run: @escaping @MainActor (Account, Arguments) async throws -> Void
    ) -> Command {
        withEngine(usage, summary) { engine, arguments in
            guard let account = try await engine.account else {
                throw Failure(description: "Nobody is signed in. Run “tickets login URL --repo OWNER/NAME”.")
            }
            do {
                try await run(account, arguments)
            } catch let failure as SyncFailure where failure.reason == .unauthorized {
                throw Failure(description: "\(failure.message) To give a new token, run “tickets login” again.")
            }
        }
    }
}
