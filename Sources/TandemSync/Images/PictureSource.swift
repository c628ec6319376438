import TandemEssentials
import TandemHTTP

/// Where a picture's bytes come from: its server or, for a `data:` address, the address itself.
struct PictureSource: Hashable, Sendable {
    let url: String
    let trustedHost: String?
    let referrer: String?

    /// What the picture is filed under. An embedded one is too long to be its own name.
    static func name(of url: String) -> String {
        guard url.hasPrefix("data:") else { return url }
        let hash = url.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        return "data:\(url.utf8.count)-\(String(hash, radix: 16))"
    }

    func bytes(by client: HTTPClient) async throws -> Data {
        if url.hasPrefix("data:"), let start = url.firstRange(of: ";base64,")?.upperBound {
            return Data(base64Encoded: String(url[start...])) ?? Data()
        }
        guard let address = URL(address: url) else { throw HTTPError(.refusedAddress) }
        var client = client
        client.addressPolicy = .publicOnly(exceptHost: trustedHost)
        for origin in origins(toName: address) {
            do {
                return try await client.send(HTTPRequest(url: address, headers: ["Referer": origin])).body
            } catch let error as HTTPError where [401, 403].contains(error.response?.status) {
                continue
            }
        }
        return try await client.send(HTTPRequest(url: address)).body
    }

    /// A browser names the site that shows the picture. Some servers take only their own, and some none but that.
    private func origins(toName address: URL) -> [String] {
        guard let site = referrer.flatMap(URL.init(address:)), let own = address.origin else { return [] }
        let leavesEncryption = site.scheme == "https" && address.scheme != "https"
        guard let theirs = site.origin, theirs != own, !leavesEncryption else { return [own] }
        return [theirs, own]
    }
}
