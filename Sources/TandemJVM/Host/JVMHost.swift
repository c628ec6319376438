import TandemAccounts
import TandemEssentials
import TandemHTTP

/// What the Kotlin app gives an engine to be built from.
public struct JVMHost: Sendable {
    /// A folder of the app's own, for the database and cached pictures.
    public let directory: URL
    /// Whatever the Kotlin app chose to pass, such as the address of a test server.
    public let settings: [String: String]
    /// The Kotlin app's HTTP stack, with its certificates and proxies.
    public let transport: any HTTPTransport
    /// The Kotlin app's store for keys and passwords: on Android, one backed by the Keystore.
    public let secrets: any SecretStore

    init(directory: URL, settings: [String: String], channel: HostChannel, engine: Handle) {
        self.directory = directory
        self.settings = settings
        transport = HostTransport(channel: channel, engine: engine)
        secrets = HostSecretStore(channel: channel, engine: engine)
    }
}
