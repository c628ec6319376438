import Foundation
import TandemAccounts
import TandemDatabase
import TandemHTTP
import TandemSync

/// A user who is signed in to a repository, and what they can do there. Screens and commands both go through it.
public struct Account: OpenAccount {
    let location: Location
    let author: String
    let tracker: Tracker
    private let threads: Repository<String, TicketThread?>

    init(_ user: User, session: Session, transport: any HTTPTransport, folder: URL) {
        // Signing in makes only IDs that can be read. Any other gets a server that is never reached.
        location = Location(accountID: user.id) ?? Location(server: folder, owner: "", repo: "")
        author = user.name
        let http = HTTPClient(transport: transport, baseURL: Gitea.baseURL(server: location.server))
        let authorized = session.authorizing(http, as: user, credential: Self.credential)
        let tracker = Tracker(authorized, owner: location.owner, repo: location.repo, folder: folder)
        self.tracker = tracker
        threads = tracker.tickets.repository { try TicketThread(id: $0, in: tracker, db: $1) }
    }

    @Sendable static func credential(_ token: Secret) -> Credential { .authorization(scheme: "token", token) }

    // MARK: The account's life

    /// Sends edits as they are made.
    public func keepRunning() async { await tracker.sync.keepSending() }

    /// How many edits are waiting or refused.
    public func unsentEdits() async throws -> Int { try await tracker.sync.editCount.current }

    /// Closes the database for good.
    public func shutDown() async { await tracker.sync.database.shutDown() }

    // MARK: Reading

    /// The stored tickets that match `search`, newest first, with the unsent ones on top.
    public func tickets(_ filter: TicketFilter = .all, search: String = "", limit: Int = .max) async throws
        -> [TicketSummary]
    {
        let window = tracker.window(state: filter.state, search: search)
        return try await window.observe(size: limit).current.rows.map(TicketSummary.init)
    }

    /// A stored ticket with its comments. `id` may also be its number.
    public func thread(_ id: String) async throws -> TicketThread {
        let thread = try await tracker.sync.database.read { try TicketThread(id: id, in: tracker, db: $0) }
        guard let thread else { throw TicketsError("There is no ticket “\(id)” on this device.") }
        return thread
    }

    /// The stored ticket at once, and then as the server has it.
    func followThread(_ id: String) -> AsyncThrowingStream<Resource<TicketThread?>, any Error> { threads.observe(id) }

    // MARK: Editing

    /// Adds a ticket.
    public func add(title: String, body: String) async throws -> TicketSummary {
        let ticket = Ticket(title: try Self.title(title), body: body, author: author, createdAt: Date())
        return TicketSummary(try await tracker.tickets.insert(ticket))
    }

    /// Changes what is given of a ticket, and leaves the rest.
    @discardableResult
    public func edit(_ id: String, title: String? = nil, body: String? = nil, isClosed: Bool? = nil) async throws
        -> TicketSummary
    {
        let title = try title.map(Self.title)
        let row = try await tracker.tickets.update(id) { ticket in
            if let title { ticket.title = title }
            if let body { ticket.body = body }
            if let isClosed { ticket.state = isClosed ? "closed" : "open" }
        }
        return TicketSummary(row)
    }

    /// Saves a form that was opened on `original`. If someone else has changed the same field since, that is a clash.
    func save(_ id: String, title: String, body: String, over original: Ticket) async throws {
        let title = title == original.title ? title : try Self.title(title)
        try await tracker.tickets.update(id, from: original) { ticket in
            ticket.title = title
            ticket.body = body
        }
    }

    /// Adds a comment to a ticket.
    @discardableResult
    public func comment(on id: String, _ text: String) async throws -> CommentRow {
        guard !text.allSatisfy(\.isWhitespace) else { throw TicketsError(Self.blankComment) }
        let comment = Comment(body: text, author: author, createdAt: Date())
        return CommentRow(try await tracker.comments.insert(comment, under: id))
    }

    /// Deletes a ticket and its comments.
    public func delete(_ id: String) async throws { try await tracker.tickets.delete(id) }

    static let blankTitle = "A ticket needs a title."
    static let blankComment = "A comment needs some text."

    private static func title(_ typed: String) throws -> String {
        let title = typed.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !title.isEmpty else { throw TicketsError(blankTitle) }
        return title
    }

    // MARK: What is waiting

    /// Sends what waits, and then fetches everything, which also finds what has been deleted.
    public func sync() async throws -> OutboxReport { try await tracker.sync.syncAll() }

    /// The edits that the server does not have, oldest first.
    public func waiting() async throws -> [WaitingRow] { try await waitingRows(tracker.sync.edits.current) }

    func waitingRows(_ edits: [WaitingEdit]) async throws -> [WaitingRow] {
        let children = Dictionary(grouping: edits, by: \.parentID)
        return try await tracker.sync.database.read { db in
            try edits.map { edit in
                let parent = try edit.parentID.flatMap { try tracker.tickets.row($0, in: db) }
                return WaitingRow(edit, parent: parent?.value, commentCount: children[edit.rowID]?.count ?? 0)
            }
        }
    }

    /// Tries a refused edit again.
    public func retry(_ id: WaitingRow.ID) async throws { try await tracker.sync.retry(Int64(id)) }

    /// Forgets an edit, and undoes it here.
    public func discard(_ id: WaitingRow.ID) async throws { try await tracker.sync.discard(Int64(id)) }
}
