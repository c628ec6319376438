import TandemEssentials
import TandemHTTP

/// Someone who has signed in on this device.
public struct User: Equatable, Sendable, Identifiable, Codable {
    /// What the server knows the account by. It never changes.
    public let id: String
    /// The name to show.
    public let name: String
    /// The email address, if the server gave one.
    public let email: String?
    /// A random ID of this installation, the same for every account and every sign-in.
    public let deviceID: String
    /// What proves the sign-in. They are secrets, so a user cannot be encoded into State by accident.
    public internal(set) var tokens: Tokens
    /// The same from a sign-in until the sign-out, so that a process can tell that another has removed the folder.
    let stayID: String?
}

/// What a server gives in return for a sign-in.
public struct Tokens: Equatable, Sendable, Codable {
    /// Sent with each request.
    public var access: Secret
    /// Buys a new access token, if the server offers that.
    public var refresh: Secret?

    /// Creates tokens.
    public init(access: Secret, refresh: Secret? = nil) {
        self.access = access
        self.refresh = refresh
    }
}

/// Signing out would lose edits that the server does not have. Warn the user, and ask again if they agree.
public struct UnsentEdits: Error, Equatable, Sendable, CustomStringConvertible {
    /// How many edits would be lost.
    public let count: Int

    /// Creates the warning, for an app that keeps its account without a ``Session``.
    public init(count: Int) { self.count = count }

    /// The warning.
    public var description: String {
        "\(count) \(count == 1 ? "change has" : "changes have") not been sent, and would be lost by signing out."
    }
}
