import HeadlinesSyncService
import TandemEssentials
import TandemHTTP

typealias Field = (name: String, value: String?)

/// Signs the requests of the Google Reader API.
actor Wire {
    /// Where FreshRSS has it in its two layouts, and where Miniflux does.
    private static let usualPaths = ["api/greader.php", "p/api/greader.php", ""]
    private static let root = "reader/api/0/"

    nonisolated let login: ServerLogin
    private var http: HTTPClient
    private var token: Secret?

    init(http: HTTPClient, login: ServerLogin) {
        self.login = login
        self.http = http
        self.http.baseURL = login.endpoint
        self.http.headers["Authorization"] = "GoogleLogin auth=\(login.key.reveal())"
    }

    // MARK: Signing in

    static func signIn(http: HTTPClient, address: String, user: String, password: Secret) async throws -> ServerLogin {
        let finder = EndpointFinder(api: ReaderClient.name, usualPaths: usualPaths, pathWord: "greader")
        let endpoint = try await finder.endpoint(for: address) { try await probe($0, http: http) }
        var http = http
        http.baseURL = endpoint
        let form = HTTPBody.form(["Email": user, "Passwd": password.reveal()])
        let reply: String
        do {
            reply = try await http.send(Endpoint(.post, "accounts/ClientLogin", body: form, decode: text))
        } catch let error as HTTPError {
            // FreshRSS answers 400 to a name that cannot be one of its users'.
            if [400, 403].contains(error.response?.status) { throw SyncError.wrongPassword(api: ReaderClient.name) }
            throw SyncError.explaining(error, api: ReaderClient.name, at: endpoint)
        }
        guard let line = reply.split(whereSeparator: \.isNewline).first(where: { $0.hasPrefix("Auth=") }) else {
            throw SyncError.noAPI(name: ReaderClient.name, host: endpoint.host() ?? "")
        }
        return ServerLogin(endpoint: endpoint, key: Secret(String(line.dropFirst("Auth=".count))))
    }

    /// The API is where a request with no key is answered with 401.
    private static func probe(_ url: URL, http: HTTPClient) async throws -> URL? {
        let path = root + "token"
        do {
            _ = try await http.send(HTTPRequest(url: url.appending(path: path)))
            return nil
        } catch let error as HTTPError where error.response?.status == 401 {
            guard let answered = error.response?.url?.absoluteString, answered.hasSuffix("/" + path) else { return nil }
            return URL(address: String(answered.dropLast(path.count + 1)))
        }
    }

    // MARK: Requests

    func get<Answer: Decodable & Sendable>(_ path: String, _ query: KeyValuePairs<String, String?> = [:]) async throws
        -> Answer
    {
        try await send(Endpoint(.get, Self.path(path), query: query))
    }

    func post(_ path: String, _ fields: [Field], isSafeToRepeat: Bool = false) async throws -> HTTPResponse {
        let form = HTTPBody.form(pairs: [("T", try await currentToken().reveal())] + fields)
        var endpoint = Endpoint<HTTPResponse>(.post, Self.path(path), body: form) { $0 }
        if isSafeToRepeat { endpoint.headers["Idempotency-Key"] = UUID().uuidString }
        return try await send(endpoint)
    }

    /// Posts a change. Its status proves nothing, as Miniflux answers 200 at any path.
    func write(_ path: String, _ fields: [Field]) async throws {
        let response = try await post(path, fields)
        guard Self.text(of: response) == "OK" else {
            throw HTTPError(.malformed("something other than OK"), url: response.url)
        }
    }

    private func currentToken() async throws -> Secret {
        if let token { return token }
        let fetched = Secret(try await send(Endpoint(.get, Self.path("token"), decode: Self.text)))
        token = fetched
        return fetched
    }

    private func send<Answer: Sendable>(_ endpoint: Endpoint<Answer>) async throws -> Answer {
        var endpoint = endpoint
        endpoint.query.append(("output", "json"))
        do {
            return try await http.send(endpoint)
        } catch let error as HTTPError {
            throw SyncError.explaining(error, api: ReaderClient.name, at: login.endpoint)
        }
    }

    private static func path(_ path: String) -> EndpointPath { EndpointPath(stringLiteral: root + path) }

    @Sendable private static func text(of response: HTTPResponse) -> String {
        String(decoding: response.body, as: UTF8.self).trimmed
    }
}
