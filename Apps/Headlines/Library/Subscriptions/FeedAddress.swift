import TandemDatabase
import TandemEssentials
import TandemHTTP

/// A user name and password for a feed.
package struct FeedLogin: Equatable, Sendable {
    package let user: String
    package let password: Secret

    package init(user: String, password: Secret) {
        self.user = user
        self.password = password
    }

    var credential: Credential { .basic(user: user, password: password) }
}

/// The address of a feed or site, as a person typed it or an OPML file gave it. A password in it is taken out.
struct FeedAddress: Sendable {
    let url: URL
    let login: FeedLogin?
    /// The same address over plain http, if no scheme was given.
    let fallback: URL?

    init(_ typed: String) throws {
        var text = typed.trimmed
        if text.lowercased().hasPrefix("feed:") { text = String(text.dropFirst(5).drop { $0 == "/" }) }
        let hasScheme = text.prefix { $0 != "?" }.contains("://")
        var parts = URLComponents(address: hasScheme ? text : "https://" + text) ?? URLComponents()
        login = parts.user.map { [password = parts.password] in FeedLogin(user: $0, password: Secret(password ?? "")) }
        parts.user = nil
        parts.password = nil
        parts.fragment = nil
        parts.scheme = parts.scheme?.lowercased()
        parts.encodedHost = parts.encodedHost?.lowercased()
        guard ["http", "https"].contains(parts.scheme), parts.host?.isEmpty == false, let url = parts.url else {
            // What comes before an @ may be a password.
            let shown = text.split(separator: "@").last ?? ""
            throw LibraryError("“\(shown.prefix(200))” is not a web address. Give one such as example.com/feed.")
        }
        self.url = url
        parts.scheme = "http"
        // A password is never sent in the clear on a guess.
        fallback = hasScheme || login != nil ? nil : parts.url
    }

    /// Makes a request to the address and then, if https was only a guess and finds no server, to the fallback.
    func trying<Value>(_ request: (URL) async throws -> Value) async throws -> Value {
        do {
            return try await request(url)
        } catch let error as HTTPError where [.unreachable, .untrusted, .cutOff].contains(error.reason) {
            guard let fallback else { throw error }
            return try await request(fallback)
        }
    }

    /// The feed that has or once had `url`, subscribed or not.
    static func feedID(for url: URL, in db: Connection) throws -> Int64? {
        try db.fetchOne(Int64.self, "SELECT feedID FROM feedAddresses WHERE address = \(key(url))")
    }

    static func register(_ url: URL, for feedID: Int64, in db: Connection) throws {
        try db.execute("INSERT OR IGNORE INTO feedAddresses VALUES (\(key(url)), \(feedID))")
    }

    /// The same for http and https, and with or without a slash at the end.
    static func key(_ url: URL) -> String {
        let rest = url.absoluteString.drop { $0 != ":" }.dropFirst(3)
        return String(rest.hasSuffix("/") ? rest.dropLast() : rest)
    }
}

extension URL {
    /// The address as messages show it: with no scheme, and no query, which may hold a token.
    var shown: String { server + (path() == "/" ? "" : path()) }

    /// The host and port.
    var server: String { (host() ?? "") + (port.map { ":\($0)" } ?? "") }
}
