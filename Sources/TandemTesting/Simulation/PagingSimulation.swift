import TandemDatabase
import TandemHTTP
import TandemSync

/// Tries an app's pager against a server that changes and a network that fails, in an order that a seed decides.
///
/// The server inserts, edits, deletes and reorders rows. Two pagers refresh and page through one list, while replies
/// are delayed, reordered, dropped, cut off or refused, commits fail, and the app restarts. Each ``Invariant`` is
/// checked after every step.
///
///     for seed in SeededGenerator.seeds { try await simulation.run(seed: seed) }
public struct PagingSimulation: Sendable {
    /// One of the server's rows.
    public struct Row: Codable, Hashable, Identifiable, Sendable {
        /// Never used twice.
        public let id: String
        /// Unique, and never changed. A sorted server keeps its rows in ascending order of this.
        public let key: Int
        /// Changes with each edit.
        public var text: String
    }

    /// What must hold.
    public enum Invariant: String, Sendable {
        case noDuplicates = "no row is listed twice"
        case ownedSurvives = "nothing that the user owns is lost"
        case rowsStay = "a row leaves only if the server dropped it or a pass ended, and never when accumulating"
        case failureChangesNothing = "a failed request or commit changes nothing"
        case staleReplyLoses = "a reply that a refresh has overtaken changes nothing"
        case converges = "with the server quiet, one refresh paged to the end gives the server's list"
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
            (["Broken: \(invariant.rawValue). Replay with TANDEM_SEED=\(seed)."] + steps).joined(separator: "\n  ")
        }
    }

    let migrations: [Migration]
    let policy: Reconciliation
    let isSorted: Bool
    let respond: @Sendable (HTTPRequest, [Row]) throws -> HTTPResponse
    let makePager: @Sendable (Database, HTTPClient) -> Pager
    let listed: @Sendable (Connection) throws -> [(id: String, text: String)]
    let own: @Sendable (String, Connection) throws -> Void
    let owned: @Sendable (Connection) throws -> [String]

    /// Describes the app under test.
    ///
    /// - Parameters:
    ///   - migrations: Its schema, for a database in memory.
    ///   - policy: Its pager's policy.
    ///   - isSorted: Whether the server keeps its rows in the order of their keys, or else moves them about.
    ///   - respond: Plays its API: the reply to a request, given all of the server's rows. The server has up to about
    ///     20, so pages should hold 1 to 5.
    ///   - makePager: Creates its pager on the given client, as at each launch.
    ///   - listed: Reads the list as a view would: each row's ID and text, in order.
    ///   - own: Makes an edit of the user's to a row, such as starring it.
    ///   - owned: Reads the IDs of the rows that have that edit.
    public init(
        migrations: [Migration], policy: Reconciliation, isSorted: Bool = false,
        respond: @escaping @Sendable (HTTPRequest, [Row]) throws -> HTTPResponse,
        makePager: @escaping @Sendable (Database, HTTPClient) -> Pager,
        listed: @escaping @Sendable (Connection) throws -> [(id: String, text: String)],
        own: @escaping @Sendable (_ id: String, Connection) throws -> Void,
        owned: @escaping @Sendable (Connection) throws -> [String]
    ) {
        self.migrations = migrations
        self.policy = policy
        self.isSorted = isSorted
        self.respond = respond
        self.makePager = makePager
        self.listed = listed
        self.own = own
        self.owned = owned
    }

    /// Plays one history, and returns its steps, which are the same each time for one seed.
    ///
    /// - Throws: ``Failure``, or what one of the app's closures throws.
    @discardableResult
    public func run(seed: Int) async throws -> [String] {
        let run = PagingRun(self, seed: seed)
        defer { run.network.cancelAll() }
        try await run.play()
        return run.steps
    }
}
