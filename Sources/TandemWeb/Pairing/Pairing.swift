import TandemEssentials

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
        case .removed where !isPairing: return Self.removal(of: request)
        case nil where !isPairing: return Self.refusal(of: request, Self.notPaired)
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
        guard request.path == Self.linkPath else { return Self.refusal(of: request, Self.notPaired) }
        return Self.refusal(of: request, "That link has been used, or has expired. Make a new one.")
    }

    /// Sets the request's cookie again, since a browser keeps one for 400 days at most.
    func renewCookie(of request: Request, in response: inout Response) {
        response.headers["Set-Cookie"] = request.cookie(named: cookieName).map(cookie)
    }

    private func pair(_ request: Request, isOwnHost: Bool) throws -> Response? {
        guard request.method == "GET" else { return nil }
        let isByLink = request.path == Self.linkPath
        // The form takes a whole link.
        let code = request.query["code"]?.split(separator: "=").last?.trimmed ?? ""
        let isEntitled =
            isByLink
            ? isOwnHost && devices.useLink(code: code)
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

    private static let notPaired =
        "This browser is not paired. Open a pairing link, or the whole address that the server printed."

    /// One header tells the page to clear what it has kept. The other reaches what a script cannot.
    private static func removal(of request: Request) -> Response {
        var response = refusal(of: request, "This browser has been removed. To use it again, open a new pairing link.")
        response.headers["Tandem-Removed"] = "true"
        response.headers["Clear-Site-Data"] = #""cache", "storage""#
        return response
    }

    /// A person gets a page with a field for a link, since an installed app has no address bar.
    private static func refusal(of request: Request, _ reason: String) -> Response {
        guard request.headers["accept"]?.contains("text/html") == true else { return Response(403, reason) }
        let page = """
            <!doctype html><html lang="en"><title>Pair this browser</title>
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <style>
            :root { color-scheme: light dark }
            body { font: 1.1rem/1.5 system-ui; max-width: 28rem; margin: 3rem auto; padding: 0 1.2rem }
            input, button { display: block; box-sizing: border-box; width: 100%; margin: .4rem 0; padding: .6rem; font: inherit }
            </style>
            <main><h1>Pair this browser</h1><p>\(reason)</p>
            <p>To get a link, run the app’s “devices pair” command, or choose Pair a device on one that is paired.</p>
            <form action="\(linkPath)"><label>Pairing link <input name="code" required autocomplete="off"></label>
            <button>Pair</button></form></main>
            """
        var response = Response(Data(page.utf8), type: "text/html; charset=utf-8")
        response.status = 403
        response.headers["Content-Security-Policy"] =
            "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
        return response
    }
}

/// Counts wrong tokens from all clients together, since behind a proxy they share one address.
private struct GuessLimit {
    private let times = Locked<[Date]>([])

    func allowsAnother(at now: Date) -> Bool {
        times.withLock { times in
            times.removeAll { abs(now.timeIntervalSince($0)) >= 60 }
            return times.count < Limits.guessesPerMinute
        }
    }

    func noteWrong(at now: Date) { times.withLock { $0.append(now) } }
}
