import CTandemMicroHTTPD
import Foundation
import TandemTerminal

extension Command {
    /// The command `serve [--port N] [--listen ADDRESS]`, which prints its address and serves until Ctrl-C or SIGTERM.
    ///
    /// It listens on 127.0.0.1, port 8080, by default; port 0 picks a free one. On any other address than 127.0.0.1 or
    /// ::1, a browser needs the token that is printed as part of the address. At the end it shuts the engine down.
    public static func serve(_ makeApp: @escaping @MainActor (Arguments) async throws -> WebApp) -> Command {
        Command(
            "serve [--port N] [--listen ADDRESS]",
            "Use the app in a browser. With --listen 0.0.0.0, other devices can too, given the printed token"
        ) { arguments in
            let port = try arguments.number("--port", in: 0...65535) ?? 8080
            tandem_share_one_heap()
            let app = try await makeApp(arguments)
            do {
                try await serveUntilInterrupted(app, address: arguments["--listen"] ?? "127.0.0.1", port: port)
            } catch {
                await app.shutDown()
                throw error
            }
            await app.shutDown()
        }
    }

    @MainActor private static func serveUntilInterrupted(_ app: WebApp, address: String, port: Int) async throws {
        let server = try WebServer(app, address: address, port: port)
        let (interruptions, interrupt) = AsyncStream<Void>.makeStream()
        let sources = [SIGINT, SIGTERM].map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number)
            source.setEventHandler { @Sendable in
                interrupt.yield()
                exitIfStuck()
            }
            source.activate()
            return source
        }
        Terminal.output.write(Styled("\(app.title) is at ") + Styled(server.url, .bold) + " (Ctrl-C to stop)")
        if server.needsToken {
            Terminal.error.write(wrapping: "Anyone with this address can use the app, and traffic is not encrypted.")
        }
        for await _ in interruptions { break }
        for source in sources { source.cancel() }
        await server.stop()
    }

    /// An app's own code can hold the main actor for ever. Leaving abruptly loses nothing that was committed.
    private static func exitIfStuck() {
        Thread.detachNewThread {
            Thread.sleep(forTimeInterval: 15)
            Terminal.error.write("The app did not stop within 15 seconds, so it was ended.")
            _exit(1)
        }
    }
}
