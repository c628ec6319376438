import Foundation

/// Decides from its head alone whether a request may be served, so that a refused one costs nothing.
struct Gate: Sendable {
    /// What a browser must present when the server listens beyond this machine.
    let token: String?
    let port: Int

    /// Cookies are shared by all the ports of a host.
    private var cookie: String { "tandem-\(port)" }

    /// The answer to give instead of serving `request`, or nil to serve it.
    func intercept(_ request: Request) -> Response? {
        let host = request.headers["host"]?.lowercased() ?? ""
        // A site that points its own name at this machine sends that name. It has no cookie to show.
        guard token != nil || Self.isLoopback(host) else {
            return Response(403, "This server does not answer to that name.")
        }
        let origin = request.headers["origin"]
        let isReading = request.method == "GET" || request.method == "HEAD"
        guard origin.map(["http://\(host)", "https://\(host)"].contains) ?? isReading else {
            return Response(403, "Requests from other sites are refused.")
        }
        guard isReading || request.method == "POST" else { return Response(405, "That method is not supported.") }
        if let token, let answer = requireToken(token, in: request) { return answer }
        guard request.headers["transfer-encoding"] == nil else {
            return Response(411, "The request must state its length.")
        }
        guard let length = Int(request.headers["content-length"] ?? "0"), length <= Limits.requestBytes else {
            return Response(413, "That is too much to send at once: the limit is \(Limits.requestBytes >> 20) MB.")
        }
        return nil
    }

    private func requireToken(_ token: String, in request: Request) -> Response? {
        if Self.matches(request.query["token"], token) {
            var response = Response(status: 303)
            response.headers["Location"] = "/"
            response.headers["Set-Cookie"] = "\(cookie)=\(token); Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax"
            return response
        }
        return Self.matches(request.cookie(named: cookie), token)
            ? nil : Response(403, "Open the whole address that the server printed, with its token.")
    }

    private static func isLoopback(_ host: String) -> Bool {
        ["127.0.0.1", "localhost", "[::1]"].contains { name in
            host == name || (host.hasPrefix(name + ":") && UInt16(host.dropFirst(name.count + 1)) != nil)
        }
    }

    /// Takes as long wherever the first difference lies.
    private static func matches(_ offered: String?, _ token: String) -> Bool {
        guard let offered, offered.utf8.count == token.utf8.count else { return false }
        return zip(offered.utf8, token.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
    }
}
