import TandemDatabase
import TandemHTTP
import TandemSync

/// Tries an app's synced table, and a table of its children, on two devices and a server that fails as a seed decides.
///
/// Each device shows its rows through a live list. Its user creates, edits and deletes while it sends and pulls, and it
/// is killed now and then. The server assigns IDs, ignores idempotency keys, gives two rows a page, refuses some edits
/// and fails one for ever. Requests are lost, and replies are lost, stale or cut off.
///
///     for seed in SeededGenerator.seeds { try await simulation.run(seed: seed) }
public struct TableSimulation: Sendable {
    /// One of the app's tables, as the simulation edits it.
    public struct Table<Record: SyncedRecord>: Sendable {
        let blank: Record
        let fields: [String: WritableKeyPath<Record, String> & Sendable]
        let server: @Sendable (HTTPClient) -> TableServer<Record>

        /// Describes a table.
        ///
        /// - Parameters:
        ///   - blank: A record to begin each new row from.
        ///   - fields: The text fields to fill in, by the names that `api` gives them. Each is edited if the table has
        ///     an `update` endpoint.
        ///   - server: The app's endpoints, on the given client.
        public init(
            blank: Record, fields: [String: WritableKeyPath<Record, String> & Sendable],
            server: @escaping @Sendable (HTTPClient) -> TableServer<Record>
        ) {
            self.blank = blank
            self.fields = fields
            self.server = server
        }
    }

    /// What must hold.
    public struct Invariant: Equatable, Sendable {
        let words: String

        /// The server makes no row twice, and no device shows one twice.
        public static let createdOnce = Invariant(words: "every creation is applied once, and shown once")
        /// An edit shows at once. It gives way only to a later one, or when it is refused or discarded.
        public static let editStays = Invariant(words: "an edit shows at once, and never flickers back")
        /// A field gets a device's edits in the order made, and no value that the device merely had stored.
        public static let onlyEditsAreSent = Invariant(words: "the server gets each device's own edits, in order")
        /// A child is sent only under its own parent's server ID.
        public static let parentComesFirst = Invariant(words: "a child never precedes its parent")
        /// Each edit reaches the server, or is in the list of edits with a cause.
        public static let nothingLost = Invariant(words: "an edit reaches the server, or is refused for a cause")
        /// With the network sound, only the edit that always fails and those that depend on it still wait.
        public static let stuckEditBlocksNoOther = Invariant(words: "a stuck edit blocks only its dependants")
        /// In the end both devices show what the server has.
        public static let converges = Invariant(words: "with the network sound, both devices come to equal the server")
    }

    /// A broken invariant, and how to see it again.
    public struct Failure: Error, CustomStringConvertible {
        /// The seed that replays it.
        public let seed: Int
        /// What did not hold.
        public let invariant: Invariant
        /// Every step up to it, and then what was found.
        public let steps: [String]

        /// The invariant, the seed and the steps.
        public var description: String {
            "Broken: \(invariant.words). Replay with TANDEM_SEED=\(seed)." + steps.map { "\n  \($0)" }.joined()
        }
    }

    /// Plays the app's API: does what a request asks of the server, and returns the reply.
    public typealias API = @Sendable (HTTPRequest, inout Server) throws -> HTTPResponse

    let migrations: [Migration]
    let declareTables: @Sendable (TableSync, HTTPClient) -> [SimulatedTable]
    let api: API

    /// Describes an app with one table. `migrations` are its schema, for a database in memory.
    public init(migrations: [Migration], table: Table<some SyncedRecord>, api: @escaping API) {
        self.migrations = migrations
        self.api = api
        declareTables = { sync, http in [SimulatedTable.Typed(table, on: http, declare: { sync.table($0) }).erased] }
    }

    /// Describes an app with a table and a table of its children.
    public init(
        migrations: [Migration], table: Table<some SyncedRecord>, children: Table<some SyncedRecord>,
        api: @escaping API
    ) {
        self.migrations = migrations
        self.api = api
        declareTables = { sync, http in
            let parents = SimulatedTable.Typed(table, on: http) { sync.table($0) }
            let children = SimulatedTable.Typed(children, on: http) { sync.table($0, childOf: parents.table) }
            return [parents.erased, children.erased]
        }
    }

    /// Plays one history, and returns its steps, which are the same each time for one seed.
    ///
    /// - Throws: ``Failure``, or what one of the app's closures throws.
    @discardableResult @MainActor
    public func run(seed: Int) async throws -> [String] {
        let run = TableRun(self, seed: seed)
        do {
            try await run.play()
        } catch let breach as Breach {
            await run.end()
            throw Failure(seed: seed, invariant: breach.invariant, steps: run.steps + [breach.finding])
        }
        await run.end()
        return run.steps
    }
}

/// An invariant that does not hold.
struct Breach: Error {
    let invariant: TableSimulation.Invariant
    let finding: String

    static func check(_ invariant: TableSimulation.Invariant, _ holds: Bool, _ finding: @autoclosure () -> String)
        throws
    {
        if !holds { throw Breach(invariant: invariant, finding: finding()) }
    }
}
