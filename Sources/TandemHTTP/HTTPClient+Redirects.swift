import TandemEssentials

extension HTTPClient {
    private static let redirectLimit = 10

    func followingRedirects(of first: HTTPRequest) async throws -> HTTPResponse {
        var request = first
        var permanentURL: URL?
        var isPermanent = true
        var cookies = RedirectCookies()
        for _ in 0...Self.redirectLimit {
            guard await addressPolicy.allows(request.url, resolver: transport) else { throw HTTPError(.refusedAddress) }
            var response = try await transport.send(cookies.adding(to: request), maximumBodySize: maximumBodySize)
            guard response.body.count <= maximumBodySize else { throw HTTPError(.tooLarge(limit: maximumBodySize)) }
            guard [301, 302, 303, 307, 308].contains(response.status), let location = response.headers["Location"]
            else {
                response.url = request.url
                response.permanentURL = permanentURL
                if response.status >= 400 { response.context.refusedRequest = first }
                return response
            }
            cookies.accept(from: response, at: request.url)
            request = try request.redirected(to: location, status: response.status)
            isPermanent = isPermanent && [301, 308].contains(response.status)
            // A move off https may be a passing mistake, and remembering it would give up encryption for good.
            if first.url.scheme?.lowercased() == "https", request.url.scheme?.lowercased() != "https" {
                isPermanent = false
            }
            if isPermanent { permanentURL = request.url }
        }
        throw HTTPError(.tooManyRedirects)
    }
}

extension HTTPRequest {
    /// A key can be in a field of any name, so another origin gets only the fields known to hold none.
    private static let harmlessFields: Set = [
        "accept", "accept-language", "user-agent", "if-none-match", "if-modified-since",
    ]

    fileprivate func redirected(to location: String, status: Int) throws -> HTTPRequest {
        guard let target = URL(address: location, relativeTo: url)?.absoluteURL else {
            throw HTTPError(.refusedAddress)
        }
        var next = self
        next.url = target
        if (status == 303 && method != .head) || (status == 302 && method == .post) {
            next.method = .get
            next.body = nil
            next.headers["Content-Type"] = nil
        }
        if !url.sharesCredentials(with: target) {
            // A form may hold a password, and the request means nothing without it.
            guard next.body == nil else { throw HTTPError(.refusedAddress) }
            next.headers = HTTPHeaders(headers.fields.filter { Self.harmlessFields.contains($0.key) })
            if let referrer = headers["Referer"], URL(address: referrer)?.origin == referrer {
                next.headers["Referer"] = referrer
            }
        }
        return next
    }
}

extension URL {
    /// Whether credentials for this address may go to `other`: it is the same origin, or its upgrade to https.
    public func sharesCredentials(with other: URL) -> Bool {
        guard bareHost == other.bareHost else { return false }
        let from = schemeAndPort
        let to = other.schemeAndPort
        return from == to || (from == ("http", 80) && to == ("https", 443))
    }

    /// The site alone, as a `Referer` field gives it: `https://example.com/`.
    package var origin: String? {
        var parts = URLComponents(url: self, resolvingAgainstBaseURL: true)
        parts?.user = nil
        parts?.password = nil
        parts?.path = "/"
        parts?.query = nil
        parts?.fragment = nil
        return host() == nil ? nil : parts?.string
    }

    private var schemeAndPort: (String, Int) {
        let scheme = scheme?.lowercased() ?? ""
        return (scheme, port ?? (scheme == "https" ? 443 : 80))
    }
}
