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
    /// The user's time zone when the engine was opened, such as `Asia/Shanghai`. On Android, Foundation's
    /// `TimeZone.current` is only a guess.
    public let timeZoneName: String

    private let channel: HostChannel
    private let engine: Handle

    init(directory: URL, settings: [String: String], timeZoneName: String, channel: HostChannel, engine: Handle) {
        self.timeZoneName = timeZoneName
        self.channel = channel
        self.engine = engine
        self.directory = directory
        self.settings = settings
        transport = HostTransport(channel: channel, engine: engine)
        secrets = HostSecretStore(channel: channel, engine: engine)
    }

    /// Turns bytes into UTF-8 with Java's converters, since Android gives native code almost none.
    ///
    /// Bytes that are not valid in the encoding are left out. It waits for Kotlin, and can be called on any thread.
    ///
    /// - Returns: Nil for an encoding that Java does not know.
    public func utf8(from bytes: Data, encoding: String) -> Data? {
        let reply = try? channel.askAndWait(.decode(bytes: bytes, encoding: encoding), engine: engine)
        return reply?.answer.failure == nil ? reply?.body : nil
    }
}
