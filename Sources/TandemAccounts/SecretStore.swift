import TandemHTTP

/// Keeps keys, tokens and passwords between runs, apart from the app's other data.
public protocol SecretStore: Sendable {
    /// The secret saved under `name`, or nil if there is none.
    func secret(named name: String) async throws -> Secret?

    /// Saves `secret` under `name`, whole or not at all. Nil removes what is there.
    func setSecret(_ secret: Secret?, named name: String) async throws
}

/// A secret could not be read or saved.
public struct SecretStoreError: Error, Equatable, Sendable, CustomStringConvertible {
    /// What happened, to what, and what to do. It never holds the secret.
    public let description: String

    /// Creates an error with a message fit to show.
    public init(_ description: String) { self.description = description }
}

/// A store that lasts only as long as this object: for tests, previews and keys given for one run.
public actor InMemorySecretStore: SecretStore {
    private var secrets: [String: Secret]

    /// Creates a store that holds `secrets`.
    public init(_ secrets: [String: Secret] = [:]) { self.secrets = secrets }

    /// The secret saved under `name`.
    public func secret(named name: String) -> Secret? { secrets[name] }

    /// Saves or removes a secret.
    public func setSecret(_ secret: Secret?, named name: String) { secrets[name] = secret }
}
