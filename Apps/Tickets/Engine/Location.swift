import Foundation

/// Something that the user gave cannot be used.
public struct TicketsError: Error, Equatable, Sendable, CustomStringConvertible {
    /// What is wrong, and what to do.
    public let description: String

    init(_ description: String) { self.description = description }
}

/// A repository on a Gitea server.
struct Location: Equatable, Sendable {
    let server: URL
    let owner: String
    let repo: String

    var fullName: String { "\(owner)/\(repo)" }

    /// Reads an address as people type it: with or without `https://`, a last slash or `/api/v1`.
    static func server(typed: String) throws -> URL {
        let text = typed.trimmingCharacters(in: .whitespacesAndNewlines)
        guard var parts = URLComponents(string: text.contains("://") ? text : "https://" + text),
            let scheme = parts.scheme?.lowercased(), ["http", "https"].contains(scheme), parts.host?.isEmpty == false
        else { throw badAddress }
        guard parts.user == nil, parts.query == nil else {
            throw TicketsError("Give the server's address with no user, password or query. The token is asked for.")
        }
        var path = parts.path.split(separator: "/")
        if path.suffix(2) == ["api", "v1"] { path.removeLast(2) }
        parts.scheme = scheme
        parts.host = parts.host?.lowercased()
        parts.path = path.map { "/" + $0 }.joined()
        parts.fragment = nil
        guard let url = parts.url else { throw badAddress }
        return url
    }

    private static let badAddress = TicketsError("Give the server's address, such as https://gitea.example.com.")
}

extension Location {
    /// Gitea ignores the letter case of names.
    init(server: URL, typedRepository: String) throws {
        let text = typedRepository.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
        let names = text.split(separator: "/").map(String.init)
        guard names.count == 2, !text.contains(where: \.isWhitespace) else {
            throw TicketsError("Give the repository as OWNER/NAME, such as ada/garden.")
        }
        self.init(server: server, owner: names[0], repo: names[1])
    }

    /// An account is one user in one repository. Its ID says which, so nothing else has to be stored.
    func accountID(of login: String) -> String { "\(server.absoluteString) \(fullName) \(login.lowercased())" }

    init?(accountID: String) {
        let words = accountID.split(separator: " ").map(String.init)
        guard words.count == 3, let server = URL(string: words[0]) else { return nil }
        try? self.init(server: server, typedRepository: words[1])
    }
}
