import TandemEssentials
import TandemTerminal

/// Something that keeps the server from starting, or from storing what it must.
struct ServeError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }
}

/// Where the server listens, and by which names browsers may reach it.
struct ServerAddress: Sendable {
    private static let loopbackNames = ["127.0.0.1", "localhost", "::1"]

    let listening: String
    var port: Int
    let certificate: Certificate?
    /// The address of the proxy in front, such as `https://news.example`.
    private let proxyOrigin: String?
    private let ownName: String

    init(listening: String = "127.0.0.1", port: Int, certificate: Certificate? = nil, origin: String? = nil) throws {
        self.listening = listening == "localhost" ? "127.0.0.1" : listening
        self.port = port
        self.certificate = certificate
        proxyOrigin = try origin.map(Self.origin)
        let number = ["0.0.0.0", "::"].contains(listening) ? HTTPServer.ownAddress : self.listening
        ownName = certificate?.covers(number) == false ? certificate?.firstName ?? number : number
    }

    /// What to open in a browser, without a path.
    var origin: String {
        let host = ownName.contains(":") ? "[\(ownName)]" : ownName
        return proxyOrigin ?? "\(certificate == nil ? "http" : "https")://\(host):\(port)"
    }

    var isEncrypted: Bool { origin.hasPrefix("https:") }

    /// Whether it was told its names, by a certificate or a proxy's address. Otherwise any name may lead to it.
    var knowsItsNames: Bool { certificate != nil || proxyOrigin != nil }

    /// Whether it is meant for other devices too.
    var needsPairing: Bool { knowsItsNames || !Self.loopbackNames.contains(listening) }

    /// Whether the value of a Host header names this server.
    func isOwn(host: String) -> Bool {
        guard let name = Self.name(in: host) else { return false }
        if Self.loopbackNames.contains(name) || name == listening { return true }
        if let proxyOrigin { return name == Self.name(in: String(proxyOrigin.split(separator: "/")[1])) }
        return name == ownName || certificate?.covers(name) == true
    }

    /// Whether a request to `host` with this Origin header comes from the app's own page.
    func isOwn(origin: String, host: String) -> Bool {
        if origin == proxyOrigin { return true }
        guard knowsItsNames else { return origin == "http://\(host)" || origin == "https://\(host)" }
        if certificate != nil { return origin == "https://\(host)" }
        return origin == "http://\(host)" && Self.loopbackNames.contains(Self.name(in: host) ?? "")
    }

    /// A Host header without its port and brackets, or nil if it is malformed.
    static func name(in host: String) -> String? {
        guard let match = host.wholeMatch(of: /(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?/) else {
            return nil
        }
        return (match.1 ?? match.2).map(String.init)
    }

    /// As a browser writes it: in lower case, and without the usual port.
    private static func origin(_ typed: String) throws -> String {
        guard let match = typed.lowercased().wholeMatch(of: /(https?):\/\/([^\/]+)\/?/),
            name(in: String(match.2)) != nil
        else { throw UsageError("--origin takes an address with no path, such as https://news.example.com.") }
        let usualPort = match.1 == "https" ? ":443" : ":80"
        return "\(match.1)://\(match.2.hasSuffix(usualPort) ? match.2.dropLast(usualPort.count) : match.2)"
    }
}
