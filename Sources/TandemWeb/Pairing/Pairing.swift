import Foundation

/// Lets in the browsers that are paired, and pairs one that brings a link or the printed address.
struct Pairing: Sendable {
    static let linkPath = "/_/pair"

    let devices: Devices
    /// The token in the printed address. It lasts until the server stops, and pairs any number of browsers.
    let token = makeToken()

    private let isEncrypted: Bool
    private let cookieName: String
    private let guesses = GuessLimit()

    init(devices: Devices, address: ServerAddress) throws {
        self.devices = devices
        isEncrypted = address.isEncrypted
        // Cookies are shared by all the ports of a host.
        cookieName = "tandem-\(try devices.siteID())"
        try devices.noteOrigin(address.origin)
    }

    /// The answer to give instead of serving `request`, or nil if it is from a paired device.
    func intercept(_ request: inout Request, isOwnHost: Bool) -> Response? {
        let standing = request.cookie(named: cookieName).map { devices.standing(of: $0, at: request.host) }
        let isPairing = request.path == Self.linkPath || request.query["token"] != nil
        switch standing {
        case .paired(let id):
            request.device = id
            return isPairing ? .redirect(to: "/") : nil
        case .removed where !isPairing: return Self.removal
        case nil where !isPairing: return Self.notPaired
        default: break
        }
        guard guesses.allowsAnother(at: devices.now()) else {
            var response = Response(429, "There have been too many wrong tries. Wait a minute.")
            response.headers["Retry-After"] = "60"
            return response
        }
        do {
            if let response = try pair(request, isOwnHost: isOwnHost) { return response }
        } catch {
            return Response(500, "The pairing could not be stored. Check the disk space where the app runs.")
        }
        guesses.noteWrong(at: devices.now())
        guard request.path == Self.linkPath else { return Self.notPaired }
        return Response(403, "That link has been used, or has expired. Make a new one on a device that is paired.")
    }

    /// Sets the request's cookie again, since a browser keeps one for 400 days at most.
    func renewCookie(of request: Request, in response: inout Response) {
        response.headers["Set-Cookie"] = request.cookie(named: cookieName).map(cookie)
    }

    private func pair(_ request: Request, isOwnHost: Bool) throws -> Response? {
        guard request.method == "GET" else { return nil }
        let isByLink = request.path == Self.linkPath
        let isEntitled =
            isByLink
            ? isOwnHost && devices.useLink(code: request.query["code"] ?? "")
            : sha256((request.query["token"] ?? "").utf8) == sha256(token.utf8)
        guard isEntitled else { return nil }
        let name = BrowserName.of(userAgent: request.headers["user-agent"] ?? "")
        var response = Response.redirect(to: "/")
        response.headers["Set-Cookie"] = cookie(try devices.add(name: name, host: request.host, isByLink: isByLink))
        return response
    }

    private func cookie(_ value: String) -> String {
        "\(cookieName)=\(value); Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax\(isEncrypted ? "; Secure" : "")"
    }

    private static let notPaired = Response(
        403, "This browser is not paired. Open a pairing link, or the whole address that the server printed.")

    /// Its status tells the page to clear what it has kept. The header reaches what a script cannot.
    private static var removal: Response {
        var response = Response(403, "This browser has been removed. To use it again, open a new pairing link.")
        response.headers["Tandem-Removed"] = "true"
        response.headers["Clear-Site-Data"] = #""cache", "storage""#
        return response
    }
}

/// Counts wrong tokens from all clients together, since behind a proxy they share one address. `lock` guards `times`.
private final class GuessLimit: @unchecked Sendable {
    private let lock = NSLock()
    private var times: [Date] = []

    func allowsAnother(at now: Date) -> Bool {
        lock.withLock {
            times.removeAll { abs(now.timeIntervalSince($0)) >= 60 }
            return times.count < Limits.guessesPerMinute
        }
    }

    func noteWrong(at now: Date) { lock.withLock { times.append(now) } }
}
