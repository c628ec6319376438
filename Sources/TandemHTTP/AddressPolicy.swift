import TandemEssentials

/// Which addresses a client may fetch. It is checked before each hop, redirects included.
///
/// A host name is resolved for the check and again by the transport, and URLSession cannot be held to the first
/// answer. So a name server that changes its answer between the two can get round the policy.
public enum AddressPolicy: Equatable, Sendable {
    /// Any http(s) address: for those that the user or the app chose.
    case any
    /// No loopback, link-local or private address, other than on the given host: for those that a publisher chose.
    case publicOnly(exceptHost: String? = nil)

    func allows(_ url: URL, resolver: any HTTPTransport) async -> Bool {
        guard ["http", "https"].contains(url.scheme?.lowercased()), let host = url.bareHost else { return false }
        guard case .publicOnly(let trusted) = self, host != trusted.map(URL.bareHost) else { return true }
        if let literal = IPAddress(host) { return literal.isPublic }
        if host == "localhost" || host.hasSuffix(".localhost") || host.contains(":") { return false }
        return await resolver.addresses(of: host).allSatisfy { IPAddress($0)?.isPublic ?? false }
    }
}

extension URL {
    var bareHost: String? { host(percentEncoded: false).flatMap { $0.isEmpty ? nil : Self.bareHost($0) } }

    static func bareHost(_ host: String) -> String {
        host.lowercased().trimming(where: "[].".unicodeScalars.contains)
    }
}
