import CTandemMicroHTTPD
import TandemEssentials
import TandemTerminal

extension Command {
    /// The command `serve`, for an app that stores nothing. Browsers stay paired only until it stops.
    public static func serve(_ makeApp: @escaping @MainActor (Arguments) async throws -> WebApp) -> Command {
        Command(serveUsage, serveSummary) { arguments in
            let folder = URL.temporaryDirectory.appending(path: "tandem-\(makeToken())")
            defer { try? FileManager.default.removeItem(at: folder) }
            try await serve(arguments, dataFolder: folder, makeApp)
        }
        .explained(serveDetails)
    }

    /// The command `serve`, which prints its address and serves until Ctrl-C or SIGTERM, and then shuts the engine down.
    ///
    /// It listens on 127.0.0.1, port 8080, by default; port 0 picks a free one. With another address, a certificate or a
    /// proxy, it serves only browsers that are paired. It remembers those in the folder `devices` inside `dataFolder`.
    public static func serve(
        dataFolder: @escaping @MainActor (Arguments) throws -> URL,
        _ makeApp: @escaping @MainActor (Arguments) async throws -> WebApp
    ) -> Command {
        Command(serveUsage, serveSummary) { try await serve($0, dataFolder: dataFolder($0), makeApp) }
            .explained(serveDetails)
    }

    private static let serveUsage = "serve [--port N] [--listen ADDRESS] [--cert FILE] [--key FILE] [--origin URL]"
    private static let serveSummary = "Use the app in a browser. With --listen 0.0.0.0, paired devices can too"
    private static let serveDetails = """
        A phone can keep the app for use offline only over HTTPS. There are two ways to that:
          --cert and --key name a certificate and its private key, both PEM.
          --origin gives the address of a proxy in front, such as https://news.example.com.
        """

    @MainActor private static func serve(
        _ arguments: Arguments, dataFolder: URL, _ makeApp: @MainActor (Arguments) async throws -> WebApp
    ) async throws {
        let address = try ServerAddress(
            listening: arguments["--listen"] ?? "127.0.0.1", port: arguments.number("--port", in: 0...65535) ?? 8080,
            certificate: certificate(in: arguments), origin: arguments["--origin"])
        tandem_share_one_heap()
        let app = try await makeApp(arguments)
        do {
            try await serveUntilInterrupted(app, at: address, devices: Devices(dataFolder: dataFolder))
        } catch {
            await app.shutDown()
            throw error
        }
        await app.shutDown()
    }

    private static func certificate(in arguments: Arguments) throws -> Certificate? {
        switch (arguments["--cert"], arguments["--key"]) {
        case (nil, nil): nil
        case (let file?, let keyFile?): try Certificate(file: file, keyFile: keyFile)
        default: throw UsageError("--cert and --key go together.")
        }
    }

    @MainActor private static func serveUntilInterrupted(_ app: WebApp, at address: ServerAddress, devices: Devices)
        async throws
    {
        let server = try WebServer(app, at: address, devices: devices)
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
        if address.needsPairing {
            let risk = address.isEncrypted ? "" : " Traffic is not encrypted, and phones can keep nothing offline."
            Terminal.error.write(wrapping: "Anyone with this address can pair a browser until the server stops.\(risk)")
            try showLink(of: devices)
        }
        for await _ in interruptions { break }
        for source in sources { source.cancel() }
        await server.stop()
    }

    /// An app's own code can hold the main actor for ever. Leaving abruptly loses nothing that was committed.
    private static func exitIfStuck() {
        DispatchQueue(label: "tandem.exit").asyncAfter(deadline: .now() + 15) {
            Terminal.error.write("The app did not stop within 15 seconds, so it was ended.")
            _exit(1)
        }
    }
}
