import TandemHTTP

/// An edit on its way to the server.
public struct OutboxEntry<Edit: Sendable>: Sendable {
    /// What the edit is about, such as `"read/123"`.
    public let thing: String
    /// The edit.
    public let edit: Edit
    /// The same on every attempt at this edit, and on no other. Send it, so that the server can spot a repeat.
    public let idempotencyKey: String
}

/// What an outbox holds, for a screen to show.
public struct OutboxStatus: Equatable, Sendable {
    /// An edit that the server will never take. It stays until it is dismissed, retried or replaced.
    public struct Refusal: Equatable, Sendable {
        /// What the edit was about.
        public let thing: String
        /// Why it was refused: fit to show.
        public let reason: String
    }

    /// How many things have an edit waiting.
    public let waiting: Int
    /// The refused edits, oldest first.
    public let refused: [Refusal]
}

/// What one pass over an outbox did.
public struct OutboxReport: Equatable, Sendable {
    /// How many edits the server took.
    public internal(set) var sent = 0
    /// The edits that it refused for good.
    public internal(set) var refused: [OutboxStatus.Refusal] = []
    /// How many things still have an edit waiting.
    public internal(set) var waiting = 0
    /// What stopped the pass early, if anything did.
    public internal(set) var failure: SyncFailure?
}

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
    let send: @Sendable (OutboxEntry<Edit>) async throws -> Void
    let resolve: @Sendable (OutboxEntry<Edit>, HTTPResponse) async throws -> ConflictResolution<Edit>
    var batching: Batching<Edit>?

    /// Creates a courier.
    ///
    /// - Parameters:
    ///   - send: Returns once the server has the edit. ``EditRefused``, or an `HTTPError` with a 4xx status other than
    ///     401, 407, 408, 409, 412, 425 and 429, refuses the edit for good. Any other error keeps it for later.
    ///   - onConflict: The rule for a 409 or 412, whose reply it is given. By default the user is told.
    public init(
        send: @escaping @Sendable (OutboxEntry<Edit>) async throws -> Void,
        onConflict: @escaping @Sendable (OutboxEntry<Edit>, HTTPResponse) async throws -> ConflictResolution<Edit> = {
            _, _ in .refuse("It was changed on another device first.")
        }
    ) {
        self.send = send
        resolve = onConflict
    }

    /// Nil if the server took the edit. Throws if it is worth trying again later.
    func deliver(_ entry: OutboxEntry<Edit>) async throws -> ConflictResolution<Edit>? {
        do {
            try await send(entry)
            return nil
        } catch {
            switch Verdict(on: error) {
            case .refused(let reason): return .refuse(reason)
            case .conflict(let response): return try await resolve(entry, response)
            case .tryLater: throw error
            }
        }
    }
}

/// What an error in sending means for the edit.
enum Verdict {
    case refused(String)
    case conflict(HTTPResponse)
    case tryLater

    init(on error: any Error) {
        if let refusal = error as? EditRefused {
            self = .refused(refusal.reason)
        } else if let error = error as? HTTPError, let response = error.response {
            switch response.status {
            case 409, 412: self = .conflict(response)
            case 401, 407, 408, 425, 429: self = .tryLater
            case 400..<500: self = .refused(error.description)
            default: self = .tryLater
            }
        } else {
            self = .tryLater
        }
    }

    var concernsTheEdit: Bool { if case .tryLater = self { false } else { true } }
}
