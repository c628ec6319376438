import TandemDatabase
import TandemHTTP

/// Tries an app's offline edits on two devices and a network that fails, in an order that a seed decides.
///
/// The server holds a text for each of a few records, and honours idempotency keys. The devices edit, send and pull,
/// while requests are lost or arrive late, replies are lost, stale or cut off, edits are refused or meet conflicts,
/// commits fail, and the app restarts. Each ``Invariant`` is checked as soon as it could be broken.
///
///     for seed in SeededGenerator.seeds { try await simulation.run(seed: seed) }
public struct EditSimulation: Sendable {
    /// One launch of the app under test. It makes one request at a time.
    public protocol Device: Sendable {
        /// Sets a record's text as the user would, creating the record if need be. It makes no request.
        func edit(_ id: String, text: String) async throws
        /// Sends the waiting edits, until one fails.
        func send() async throws
        /// Fetches the server's records and stores them. A record that the server lacks goes, unless its edit waits.
        func pull() async throws
        /// The text of each record, as a view would show it.
        func texts() async throws -> [String: String]
    }

    /// What a request means to the server.
    public enum Request: Sendable {
        /// It asks for all the records.
        case pull
        /// It sets one record's text. The server answers 204, 409 or 422, with no body.
        case edit(id: String, text: String, idempotencyKey: String)
    }

    /// What must hold.
    public enum Invariant: String, Sendable {
        case editStays = "an edit shows at once, and stays until the server has answered it"
        case editIsAtomic = "an edit that cannot be queued changes nothing"
        case appliedOnce = "the server applies no edit twice"
        case appliedInOrder = "the server applies a device's edits in the order made"
        case nothingLost = "a device's last edit to each record reaches the server"
        case converges = "with the network sound, sending and pulling leave both devices equal to the server"
    }

    /// A broken invariant, and how to see it again.
    public struct Failure: Error, CustomStringConvertible {
        /// The seed that replays it.
        public let seed: Int
        /// What did not hold.
        public let invariant: Invariant
        /// Every step up to it.
        public let steps: [String]

        /// The invariant, the seed and the steps.
        public var description: String {
            "Broken: \(invariant.rawValue). Replay with TANDEM_SEED=\(seed)." + steps.map { "\n  \($0)" }.joined()
        }
    }

    let migrations: [Migration]
    let launch: @Sendable (Database, HTTPClient) -> any Device
    let understand: @Sendable (HTTPRequest) throws -> Request
    let list: @Sendable ([String: String]) throws -> HTTPResponse

    /// Describes the app under test.
    ///
    /// - Parameters:
    ///   - migrations: Its schema, with `Migration.outbox`, for a database in memory.
    ///   - launch: Starts it on the given database and client.
    ///   - understand: Plays its API: what one of its requests means.
    ///   - list: Plays its API: the reply to a pull, given the text of each record.
    public init(
        migrations: [Migration], launch: @escaping @Sendable (Database, HTTPClient) -> any Device,
        understand: @escaping @Sendable (HTTPRequest) throws -> Request,
        list: @escaping @Sendable ([String: String]) throws -> HTTPResponse
    ) {
        self.migrations = migrations
        self.launch = launch
        self.understand = understand
        self.list = list
    }

    /// Plays one history, and returns its steps, which are the same each time for one seed.
    ///
    /// - Throws: ``Failure``, or what one of the app's closures throws.
    @discardableResult
    public func run(seed: Int) async throws -> [String] {
        let run = EditRun(self, seed: seed)
        defer { run.network.cancelAll() }
        try await run.play()
        return run.steps
    }
}
