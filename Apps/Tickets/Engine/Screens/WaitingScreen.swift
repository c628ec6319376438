import TandemScreens

/// The edits that the server does not have, with the reasons.
public struct WaitingScreen: Screen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The edits, oldest first.
        public var edits: [WaitingRow] = []
        /// What to say once there are none.
        public var emptyText: String?
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Asked to send an edit now.
        case retried(id: Int)
        /// Asked to give an edit up.
        case discarded(id: Int)
    }

    /// A list that has yet to be read.
    public let initialState = State()

    let account: Account

    /// Follows the queue.
    public func start(_ state: inout State) -> Effect<Self> {
        .whileStarted { update in
            for try await edits in account.tracker.sync.edits {
                let rows = try await account.waitingRows(edits)
                update { state in
                    state.edits = rows
                    state.emptyText = rows.isEmpty ? "The server has all your changes." : nil
                }
            }
        }
    }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .retried(let id):
            return .run { _ in try await account.retry(id) }
        case .discarded(let id):
            let summary = state.edits.first { $0.id == id }?.summary ?? ""
            let discard = Effect<Self>.run { _ in try await account.discard(id) }
            return .confirm("Discard this change?", message: summary, button: "Discard", then: discard)
        }
    }
}
