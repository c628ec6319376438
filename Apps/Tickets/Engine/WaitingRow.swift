import TandemHTTP
import TandemSync

/// An edit that the server does not have, as it is shown.
public struct WaitingRow: Codable, Equatable, Sendable, Identifiable {
    /// What to retry or discard it by.
    public let id: Int
    /// What it does, such as "Close “The gate sticks”".
    public let summary: String
    /// What the user wrote, so that it can be copied even if its ticket is gone.
    public let text: String
    /// "waiting", "refused" or "uncertain".
    public let state: String
    /// How often sending it has been tried.
    public let attempts: Int
    /// Why it was refused, or why the last attempt failed.
    public let reason: String?
    /// The state and the attempts in words.
    public let status: String

    /// `commentCount` is how many unsent comments the edit's ticket has.
    init(_ edit: WaitingEdit, parent: Ticket?, commentCount: Int) {
        id = Int(edit.id)
        summary = Self.summary(of: edit, parent: parent, commentCount: commentCount)
        let written = edit.kind == .update ? ["title", "body"] : ["body"]
        text = written.compactMap { edit.fields[$0]?.text }.joined(separator: "\n")
        state = edit.state.rawValue
        attempts = edit.attempts
        reason = edit.lastError
        let tries = attempts == 1 ? "1 attempt" : "\(attempts) attempts"
        status = attempts == 0 ? state.capitalized : "\(state.capitalized) after \(tries)"
    }

    private static func summary(of edit: WaitingEdit, parent: Ticket?, commentCount: Int) -> String {
        let title = parent?.title ?? (edit.row["title"] ?? edit.fields["title"])?.text
        let ticket = title.map { "“\($0)”" } ?? "a deleted ticket"
        guard edit.table == Ticket.tableName else { return "New comment on \(ticket)" }
        switch edit.kind {
        case .create where commentCount == 1: return "New ticket \(ticket), with its comment"
        case .create where commentCount > 1: return "New ticket \(ticket), with its \(commentCount) comments"
        case .create: return "New ticket \(ticket)"
        case .delete: return "Delete \(ticket)"
        case .update where edit.fields == ["state": .string("closed")]: return "Close \(ticket)"
        case .update where edit.fields == ["state": .string("open")]: return "Reopen \(ticket)"
        case .update: return "Edit \(ticket)"
        }
    }
}

extension JSONValue {
    fileprivate var text: String? { if case .string(let text) = self { text } else { nil } }
}
