import TandemScreens
import TandemSync

/// One ticket, its comments, and a field for the next.
public struct TicketScreen: Screen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The ticket and its comments, once they are read.
        public var thread: TicketThread?
        /// What to say instead, when there is no such ticket.
        public var missingText: String?
        /// How fetching them from the server stands.
        public var refresh = LoadStatus.idle
        /// The comment that is being written.
        public var comment = FormField()
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Changed the comment.
        case typedComment(text: String)
        /// Asked to add the comment.
        case sentComment
        /// Asked to edit the ticket.
        case tappedEdit
        /// Closed or reopened it.
        case toggledClosed
        /// Asked to delete it.
        case tappedDelete
        /// Asked to fetch it again.
        case refreshed
    }

    /// A ticket that has yet to be read.
    public let initialState = State()

    let id: String
    let account: Account
    weak var navigator: (any TicketsNavigator)?

    /// Shows the stored ticket, and fetches it.
    public func start(_ state: inout State) -> Effect<Self> {
        .observe(id: "thread", account.followThread(id)) { state, resource in
            state.thread = resource.value
            state.missingText = resource.value == nil ? "This ticket is not here. It may have been deleted." : nil
            state.refresh = resource.isRefreshing ? .loading : .idle
            if let failure = resource.failure { state.refresh = .failed(message: failure.message) }
        }
    }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .typedComment(let text):
            state.comment.text = text
            return .none
        case .sentComment: return sendComment(&state)
        case .tappedEdit: return .navigate { navigator?.show(.editor(id: id)) }
        case .toggledClosed:
            let isClosed = state.thread?.ticket.isClosed == true
            return .run { _ in try await account.edit(id, isClosed: !isClosed) }
        case .tappedDelete:
            return .confirm("Delete this ticket?", message: "Its comments go too.", button: "Delete", then: delete())
        case .refreshed: return start(&state)
        }
    }

    /// Fetches the ticket again when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<Self> {
        signal == .cameOnline ? start(&state) : .none
    }

    /// Asks before a half-written comment is lost.
    public func questionBeforeClosing(_ state: State) -> Dialog? {
        state.comment.trimmed.isEmpty ? nil : .confirmation("Discard your comment?", button: "Discard")
    }

    private func sendComment(_ state: inout State) -> Effect<Self> {
        guard state.comment.require(Account.blankComment) else { return .none }
        let text = state.comment.trimmed
        // Emptied at once, so that a second tap does not add it twice.
        state.comment = FormField()
        return .run { update in
            do {
                try await account.comment(on: id, text)
            } catch {
                update {
                    $0.comment.text = text
                    $0.comment.error = "\(error)"
                }
            }
        }
    }

    private func delete() -> Effect<Self> {
        .run { update in
            try await account.delete(id)
            update { $0.comment = FormField() }
            update.perform(.navigate { navigator?.back() })
        }
    }
}
