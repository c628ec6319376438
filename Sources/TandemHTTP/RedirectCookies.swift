import TandemEssentials

/// The cookies that servers set within one chain of redirects. They end with the chain, and are never stored.
struct RedirectCookies {
    private struct Cookie {
        let name: Substring
        let value: Substring
        var domain: String
        var coversSubdomains = false
        var path: String
        var isSecure = false
        var hasExpired = false
    }

    private static let mostCookies = 50
    private static let longestCookie = 4096

    private var cookies: [Cookie] = []

    /// Takes in the `Set-Cookie` fields of a reply from `url`.
    mutating func accept(from response: HTTPResponse, at url: URL) {
        guard let joined = response.headers["Set-Cookie"] else { return }
        // Several fields arrive joined by commas, which a date also has.
        for field in joined.split(separator: /,\s*(?=[^;,=\s]+=)/).prefix(Self.mostCookies) {
            guard field.utf8.count <= Self.longestCookie, let cookie = Self.cookie(field, from: url) else { continue }
            cookies.removeAll { $0.name == cookie.name && $0.domain == cookie.domain && $0.path == cookie.path }
            if !cookie.hasExpired, cookies.count < Self.mostCookies { cookies.append(cookie) }
        }
    }

    /// The request with the cookies that its address may have.
    func adding(to request: HTTPRequest) -> HTTPRequest {
        guard !cookies.isEmpty else { return request }
        let host = request.url.bareHost ?? ""
        let path = request.url.path().isEmpty ? "/" : request.url.path()
        let pairs = cookies.filter { cookie in
            let isOnHost = host == cookie.domain || (cookie.coversSubdomains && host.hasSuffix("." + cookie.domain))
            let isOnPath =
                path == cookie.path || path.hasPrefix(cookie.path.hasSuffix("/") ? cookie.path : cookie.path + "/")
            return isOnHost && isOnPath && (!cookie.isSecure || request.url.scheme?.lowercased() == "https")
        }.map { "\($0.name)=\($0.value)" }
        var request = request
        if !pairs.isEmpty {
            request.headers["Cookie"] = ([request.headers["Cookie"]].compactMap(\.self) + pairs).joined(separator: "; ")
        }
        return request
    }

    private static func cookie(_ field: Substring, from url: URL) -> Cookie? {
        let parts = field.split(separator: ";").map(pair)
        guard let first = parts.first, !first.name.isEmpty, let host = url.bareHost else { return nil }
        let folder = url.path().lastIndex(of: "/").map { String(url.path()[..<$0]) } ?? ""
        var cookie = Cookie(name: first.name, value: first.value, domain: host, path: folder.isEmpty ? "/" : folder)
        for (name, value) in parts.dropFirst() {
            switch name.lowercased() {
            case "domain":
                let domain = String(value.lowercased().trimmingPrefix("."))
                let isParent = domain.contains(".") && host.hasSuffix("." + domain) && host.last?.isNumber == false
                guard domain == host || isParent else { return nil }
                cookie.domain = domain
                cookie.coversSubdomains = true
            case "path" where value.hasPrefix("/"): cookie.path = String(value)
            case "secure": cookie.isSecure = true
            case "max-age": cookie.hasExpired = Int(value).map { $0 <= 0 } ?? false
            case "expires": cookie.hasExpired = HTTPResponse.date(String(value)).map { $0 < Date() } ?? false
            default: break
            }
        }
        return cookie
    }

    private static func pair(_ part: Substring) -> (name: Substring, value: Substring) {
        let sides = part.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        let trimmed = sides.map { $0.trimmed[...] }
        return (trimmed[0], trimmed.count > 1 ? trimmed[1] : "")
    }
}
