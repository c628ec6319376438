import TandemEssentials

/// The passwords of feeds, which stay out of the database.
struct FeedPasswords: Sendable {
    let secrets: ServerSecrets

    func login(of feedID: Int64, at url: URL, user: String?) async throws -> FeedLogin? {
        guard let user, let password = try await secrets.secret(named: name(feedID), for: url) else { return nil }
        return FeedLogin(user: user, password: password)
    }

    func save(_ login: FeedLogin, of feedID: Int64, at url: URL) async throws {
        try await secrets.save(login.password, named: name(feedID), for: url)
    }

    func remove(of feedID: Int64) async throws { try await secrets.remove(named: name(feedID)) }

    private func name(_ feedID: Int64) -> String { "feed-\(feedID)" }
}
