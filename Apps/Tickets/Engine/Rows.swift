import Foundation
import TandemDatabase
import TandemSync

/// Which tickets a list shows.
public enum TicketFilter: String, Codable, CaseIterable, Sendable {
    /// Those that are open.
    case open
    /// Those that are closed.
    case closed
    /// Both.
    case all

    var state: String? { self == .all ? nil : rawValue }
}

/// A ticket as it is shown.
public struct TicketSummary: Codable, Equatable, Sendable, Identifiable {
    /// It never changes.
    public let id: String
    /// Nil until the server has the ticket.
    public let number: Int?
    /// The title.
    public let title: String
    /// The description.
    public let body: String
    /// Whether it is closed.
    public let isClosed: Bool
    /// Its number, state and author, such as "#12 · closed · ada".
    public let byline: String
    /// When it was made.
    public let createdAt: Date
    /// How its edits stand, unless the server has them all.
    public let syncNote: SyncNote?

    init(_ row: SyncedRow<Ticket>) {
        id = row.id
        number = row.value.number
        title = row.value.title
        body = row.value.body
        isClosed = row.value.state == "closed"
        byline = [number.map { "#\($0)" } ?? "New", row.value.state, row.value.author].joined(separator: " · ")
        createdAt = row.value.createdAt
        syncNote = SyncNote(row.state, reason: row.problem)
    }
}

/// A comment as it is shown.
public struct CommentRow: Codable, Equatable, Sendable, Identifiable {
    /// It never changes.
    public let id: String
    /// Who wrote it.
    public let author: String
    /// The text.
    public let body: String
    /// When it was written.
    public let createdAt: Date
    /// How it stands, unless the server has it.
    public let syncNote: SyncNote?

    init(_ row: SyncedRow<Comment>) {
        id = row.id
        author = row.value.author
        body = row.value.body
        createdAt = row.value.createdAt
        syncNote = SyncNote(row.state, reason: row.problem)
    }
}

/// A ticket with its comments.
public struct TicketThread: Codable, Equatable, Sendable {
    /// The ticket.
    public let ticket: TicketSummary
    /// Its comments, oldest first.
    public let comments: [CommentRow]

    init?(id: String, in tracker: Tracker, db: Connection) throws {
        guard let row = try tracker.tickets.row(id, in: db) else { return nil }
        // The server numbers comments as it gets them, and this device's clock may be wrong.
        let order: [SQL] = ["serverID IS NULL", "CAST(serverID AS INTEGER)"]
        ticket = TicketSummary(row)
        comments = try tracker.comments.rows(under: row.id, orderedBy: order, in: db).map(CommentRow.init)
    }
}

/// What to say of something that the server does not have yet.
public struct SyncNote: Codable, Equatable, Sendable {
    /// "Waiting", "Refused" or "Uncertain".
    public let label: String
    /// Why, if an attempt has failed.
    public let reason: String?
    /// Whether nothing more happens until the user retries or discards it.
    public let needsUser: Bool

    init?(_ state: SyncState, reason: String?) {
        guard state != .synced else { return nil }
        label = state.rawValue.capitalized
        self.reason = reason
        needsUser = state != .waiting
    }
}
