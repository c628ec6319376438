import Foundation

/// A ``Site`` that is listening.
@MainActor
struct WebServer {
    let site: Site
    let needsToken: Bool
    /// What to open in a browser.
    let url: String

    private let http: HTTPServer
    private let sweeper: Task<Void, any Error>

    init(_ app: WebApp, address: String, port: Int) throws {
        let site = Site(app)
        let address = address == "localhost" ? "127.0.0.1" : address
        self.site = site
        needsToken = !["127.0.0.1", "::1"].contains(address)
        http = try HTTPServer(address: address, port: port, token: needsToken ? makeToken() : nil) {
            await site.respond(to: $0)
        }
        let host = ["0.0.0.0", "::"].contains(address) ? HTTPServer.ownAddress : address
        url =
            "http://\(host.contains(":") ? "[\(host)]" : host):\(http.gate.port)/"
            + (http.gate.token.map { "?token=\($0)" } ?? "")
        sweeper = Task {
            while true {
                try await Task.sleep(for: .seconds(5))
                site.tabs.sweep()
            }
        }
    }

    func stop() async {
        sweeper.cancel()
        site.tabs.closeForGood()
        await http.stop()
    }
}
