import TandemDatabase
import TandemHTTP

/// Throw this while sending an edit to say that the server will never take it.
public struct EditRefused: Error, Equatable, Sendable {
    let reason: String

    /// Creates a refusal with a reason fit to show.
    public init(_ reason: String) { self.reason = reason }
}

/// What to do about an edit that met someone else's.
public enum ConflictResolution<Edit: Sendable>: Sendable {
    /// Drop the edit. The next pull brings the server's value.
    case keepTheirs
    /// Send this instead, under a new idempotency key: the same edit on the server's version, or a merge of the two.
    case send(Edit)
    /// Show the edit to the user as refused, with this reason.
    case refuse(String)
}

/// How an outbox's edits reach the server.
public struct Courier<Edit: Sendable>: Sendable {
    /// An error that it throws is a failure whose reach is unknown.
    let deliver: @Sendable (OutboxEntry<Edit>) async throws -> Delivery<Edit>
    var batching: Batching<Edit>?

    /// Creates a courier.
    ///
    /// - Parameters:
    ///   - send: Returns once the server has the edit. ``EditRefused``, or an `HTTPError` with a 4xx status other than
    ///     401, 407, 408, 409, 412, 425 and 429, refuses the edit for good. If the server accepts a write and its
    ///     reply cannot be read, the edit is set aside as uncertain. Any other error keeps it for later.
    ///   - onConflict: The rule for a 409 or 412, whose reply it is given. By default the user is told.
    public init(
        send: @escaping @Sendable (OutboxEntry<Edit>) async throws -> Void,
        onConflict: @escaping @Sendable (OutboxEntry<Edit>, HTTPResponse) async throws -> ConflictResolution<Edit> = {
            _, _ in .refuse("It was changed on another device first.")
        }
    ) {
        deliver = { entry in
            do {
                try await send(entry)
                return Delivery(.sent)
            } catch {
                switch Verdict(on: error) {
                case .refused(let reason): return Delivery(.refused(reason))
                case .conflict(let response): return Delivery(try await onConflict(entry, response))
                case .acceptedButUnreadable: return Delivery(.uncertain(Verdict.unreadableReply))
                case .tryLater: throw error
                }
            }
        }
    }

    init(deliver: @escaping @Sendable (OutboxEntry<Edit>) async throws -> Delivery<Edit>) { self.deliver = deliver }
}

/// What came of one attempt at an edit.
struct Delivery<Edit: Sendable>: Sendable {
    enum Outcome {
        case sent
        case dropped
        case rewritten(Edit)
        case refused(String)
        /// The user has to say whether to send it again.
        case uncertain(String)
        case failed(any Error, Reach)
    }

    let outcome: Outcome
    /// Runs in the transaction that records the outcome, after that.
    let store: @Sendable (Connection) throws -> Void

    init(_ outcome: Outcome, store: @escaping @Sendable (Connection) throws -> Void = { _ in }) {
        self.outcome = outcome
        self.store = store
    }

    init(_ resolution: ConflictResolution<Edit>) {
        switch resolution {
        case .keepTheirs: self.init(.dropped)
        case .send(let edit): self.init(.rewritten(edit))
        case .refuse(let reason): self.init(.refused(reason))
        }
    }
}

/// How far a failed attempt got.
enum Reach {
    case neverSent
    case unknown
    /// Unknown, and a repeat could make a second copy.
    case mayHaveCreated
}

/// What an error in sending means for the edit.
enum Verdict {
    case refused(String)
    case conflict(HTTPResponse)
    case acceptedButUnreadable
    case tryLater

    static let unreadableReply =
        "The server seems to have taken this change, but its reply could not be read. Check before sending it again."

    init(on error: any Error) {
        if let refusal = error as? EditRefused {
            self = .refused(refusal.reason)
        } else if let error = error as? HTTPError, let response = error.response {
            switch response.status {
            case 409, 412: self = .conflict(response)
            case 401, 407, 408, 425, 429: self = .tryLater
            case 400..<500: self = .refused(SyncFailure.reasonToShow(for: error))
            default: self = .tryLater
            }
        } else {
            self = (error as? HTTPError)?.followsAcceptedWrite == true ? .acceptedButUnreadable : .tryLater
        }
    }

    var concernsTheEdit: Bool { if case .tryLater = self { false } else { true } }
}

extension SyncFailure {
    /// Why an edit failed, in the server's own words if it gave any.
    static func reasonToShow(for error: any Error) -> String {
        guard let error = error as? HTTPError, let status = error.response?.status, let words = error.serverMessage
        else { return SyncFailure(error).message }
        return "The server answered \(status): \(words)"
    }
}
