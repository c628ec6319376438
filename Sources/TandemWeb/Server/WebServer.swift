import TandemEssentials

/// A ``Site`` that is listening.
@MainActor
struct WebServer {
    let site: Site
    let address: ServerAddress
    let pairing: Pairing?

    private let http: HTTPServer
    private let sweeper: Task<Void, any Error>

    /// What to open in a browser.
    var url: String { address.origin + "/" + (pairing.map { "?token=\($0.token)" } ?? "") }

    init(_ app: WebApp, at wanted: ServerAddress, devices: Devices) throws {
        let listener = try HTTPServer.Listener(address: wanted.listening, port: wanted.port)
        var address = wanted
        address.port = listener.port
        self.address = address
        pairing = address.needsPairing ? try Pairing(devices: devices, address: address) : nil
        let site = Site(app, devices: devices, pairing: pairing)
        self.site = site
        http = try HTTPServer(listener, gate: Gate(address: address, pairing: pairing)) { await site.respond(to: $0) }
        sweeper = Task {
            while true {
                try await Task.sleep(for: .seconds(5))
                site.sweep()
            }
        }
    }

    func stop() async {
        sweeper.cancel()
        site.close()
        await http.stop()
    }
}
