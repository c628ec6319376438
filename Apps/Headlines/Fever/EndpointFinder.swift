import Foundation
import TandemHTTP

/// Finds a server's Fever API by asking at the usual places. It sends no key, since a guess may be another app's.
struct EndpointFinder {
    /// Where Miniflux and Coldsweat have it, and where FreshRSS does in its two layouts.
    private static let usualPaths = ["fever/", "api/fever.php", "p/api/fever.php"]

    let http: HTTPClient

    func endpoint(for typed: String) async throws -> URL {
        let candidates = Self.candidates(for: typed)
        guard let host = candidates.first?.host() else { throw FeverError.badAddress }
        var outage: HTTPError?
        for candidate in candidates {
            do {
                if let endpoint = try await probe(candidate) { return endpoint }
            } catch let error as HTTPError {
                guard let status = error.response?.status else { throw FeverError.request(error) }
                if status >= 500 || status == 429 { outage = outage ?? error }
            }
        }
        throw outage.map(FeverError.request) ?? FeverError.notFever(host: host)
    }

    /// The address that answered, so that later requests, which carry the key, meet no redirect.
    private func probe(_ url: URL) async throws -> URL? {
        let request = HTTPRequest(.post, url: url.appending(queryItems: [URLQueryItem(name: "api", value: "")]))
        let response = try await http.send(request)
        guard (try? response.json(Reply.Status.self)) != nil,
            var parts = URLComponents(url: response.url ?? url, resolvingAgainstBaseURL: true),
            url.scheme == "http" || parts.scheme == "https"
        else { return nil }
        parts.query = nil
        return parts.url
    }

    /// The address itself if it names the API, then the usual places below it and below each of its parents, since
    /// people paste the address of whichever page they have open.
    static func candidates(for typed: String) -> [URL] {
        let text = typed.trimmingCharacters(in: .whitespacesAndNewlines)
        guard var parts = URLComponents(string: text.contains("://") ? text : "https://\(text)"),
            let host = parts.host?.lowercased(), !host.isEmpty
        else { return [] }
        // The key is as good as the password, so it leaves this machine unencrypted only if the user says so.
        let isLocal = ["localhost", "127.0.0.1", "[::1]", "::1"].contains(host)
        parts.scheme = isLocal && !text.contains("://") ? "http" : parts.scheme?.lowercased()
        guard parts.scheme == "http" || parts.scheme == "https" else { return [] }
        (parts.user, parts.password, parts.query, parts.fragment) = (nil, nil, nil, nil)

        let steps = parts.path.split(separator: "/").prefix(4)
        let folders = (0...steps.count).reversed().map { "/" + steps.prefix($0).map { "\($0)/" }.joined() }
        let usual = folders.flatMap { folder in Self.usualPaths.map { folder + $0 } }
        let paths = parts.path.lowercased().contains("fever") ? [parts.path] + usual : usual + [parts.path]
        return paths.compactMap { path in
            parts.path = path
            return parts.url
        }
    }
}
