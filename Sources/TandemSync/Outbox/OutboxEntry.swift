/// An edit on its way to the server.
public struct OutboxEntry<Edit: Sendable>: Sendable {
    /// What the edit is about, such as `"read/123"`.
    public let thing: String
    /// The edit.
    public let edit: Edit
    /// The same on every attempt at this edit, and on no other. A server that honours it can spot a repeat.
    public let idempotencyKey: String
    /// How often it has been tried before. If at all, the server may have it already.
    public let earlierAttempts: Int
    let mayHaveArrived: Bool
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
    /// Why an edit is still waiting, if one failed.
    public internal(set) var failure: SyncFailure?
}
