import TandemEssentials
import TandemHTTP

/// Finds a server's API by asking at the usual places. It sends no password, since a guess may be another app's.
package struct EndpointFinder {
    /// Returns the API's address if it is at or redirected from the given one. It may throw the reply's `HTTPError`.
    package typealias Probe = @Sendable (URL) async throws -> URL?

    private let api: String
    private let usualPaths: [String]
    private let pathWord: String

    /// `usualPaths` are below the server's own address. A typed path that has `pathWord` in it is tried first.
    package init(api: String, usualPaths: [String], pathWord: String) {
        self.api = api
        self.usualPaths = usualPaths
        self.pathWord = pathWord
    }

    package func endpoint(for typed: String, probe: Probe) async throws -> URL {
        let candidates = candidates(for: typed)
        guard let host = candidates.first?.host() else { throw SyncError.badAddress }
        var outages: [any Error] = []
        for candidate in candidates {
            do {
                guard let endpoint = try await probe(candidate) else { continue }
                if candidate.scheme == "http" || endpoint.scheme == "https" { return endpoint }
            } catch let error as HTTPError {
                guard let status = error.response?.status else { throw error }
                if status >= 500 || status == 429 {
                    outages.append(SyncError.explaining(error, api: api, at: candidate))
                }
            }
        }
        // A server that is down says so at every address.
        throw outages.first { $0 is HTTPError } ?? outages.first ?? SyncError.noAPI(name: api, host: host)
    }

    /// The address itself if it names the API, then the usual places below it and below each of its parents, since
    /// people paste the address of whichever page they have open.
    private func candidates(for typed: String) -> [URL] {
        let text = typed.trimmed
        guard var parts = URLComponents(address: text.contains("://") ? text : "https://\(text)"),
            let host = parts.host?.lowercased(), !host.isEmpty
        else { return [] }
        // The key is as good as the password, so it leaves this machine unencrypted only if the user says so.
        let isLocal = ["localhost", "127.0.0.1", "[::1]", "::1"].contains(host)
        parts.scheme = isLocal && !text.contains("://") ? "http" : parts.scheme?.lowercased()
        guard parts.scheme == "http" || parts.scheme == "https" else { return [] }
        parts.user = nil
        parts.password = nil
        parts.query = nil
        parts.fragment = nil

        let steps = parts.path.split(separator: "/").prefix(4).prefix { !$0.hasSuffix(".php") }
        let folders = (0...steps.count).reversed().map { "/" + steps.prefix($0).map { "\($0)/" }.joined() }
        let usual = folders.flatMap { folder in usualPaths.map { folder + $0 } }
        let paths = parts.path.lowercased().contains(pathWord) ? [parts.path] + usual : usual + [parts.path]
        return paths.compactMap { path in
            parts.path = path
            return parts.url
        }
    }
}
