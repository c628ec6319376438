import TandemAccounts
import TandemEssentials
import TandemHTTP

/// Keeps each password with the name of the server that it is for, and gives it out for no other.
///
/// Secrets are named by IDs in the library. Once a backup is restored, the same ID may mean another server.
struct ServerSecrets: Sendable {
    let store: any SecretStore

    /// A secret that was saved with no server belongs to the first that it is asked for.
    func secret(named name: String, for url: URL) async throws -> Secret? {
        guard let secret = try await store.secret(named: name) else { return nil }
        guard let server = try await store.secret(named: serverName(name)) else {
            try await store.setSecret(Secret(url.server), named: serverName(name))
            return secret
        }
        return server.reveal() == url.server ? secret : nil
    }

    func save(_ secret: Secret, named name: String, for url: URL) async throws {
        try await remove(named: name)
        try await store.setSecret(Secret(url.server), named: serverName(name))
        try await store.setSecret(secret, named: name)
    }

    func remove(named name: String) async throws {
        try await store.setSecret(nil, named: name)
        try await store.setSecret(nil, named: serverName(name))
    }

    private func serverName(_ name: String) -> String { name + "-server" }
}
