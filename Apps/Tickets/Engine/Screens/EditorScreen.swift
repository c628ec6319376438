import TandemScreens

/// The form for a new ticket, or for changing one.
public struct EditorScreen: Screen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// "New ticket" or "Edit ticket".
        public var heading: String
        /// The title.
        public var title = FormField()
        /// The description.
        public var body = FormField()
        /// The title as the form found it.
        public var savedTitle = ""
        /// The description as the form found it.
        public var savedBody = ""
        /// How saving stands.
        public var saving = LoadStatus.idle

        fileprivate mutating func markSaved() {
            savedTitle = title.text
            savedBody = body.text
        }
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Changed the title.
        case typedTitle(text: String)
        /// Changed the description.
        case typedBody(text: String)
        /// Asked to save.
        case saved
        /// Asked to leave.
        case cancelled
    }

    /// An empty form.
    public var initialState: State { State(heading: id == nil ? "New ticket" : "Edit ticket") }

    let id: String?
    let account: Account
    weak var navigator: (any TicketsNavigator)?

    /// Fills the form in, once: a pull must not change what the user is typing.
    public func start(_ state: inout State) -> Effect<Self> {
        guard let id else { return .none }
        return .run { update in
            let ticket = try await account.thread(id).ticket
            update { state in
                state.title.text = ticket.title
                state.body.text = ticket.body
                state.markSaved()
            }
        }
    }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .typedTitle(let text): state.title.text = text
        case .typedBody(let text): state.body.text = text
        case .saved: return save(&state)
        case .cancelled: return .navigate { navigator?.back() }
        }
        return .none
    }

    /// Asks before changes are lost.
    public func questionBeforeClosing(_ state: State) -> Dialog? {
        let hasChanges = state.title.text != state.savedTitle || state.body.text != state.savedBody
        return hasChanges ? .confirmation("Discard your changes?", button: "Discard") : nil
    }

    private func save(_ state: inout State) -> Effect<Self> {
        guard state.saving != .loading, state.title.require(Account.blankTitle) else { return .none }
        state.saving = .loading
        return .run { [form = state] update in
            do {
                try await store(form)
                update { $0.markSaved() }
                update.perform(.navigate { navigator?.back() })
            } catch {
                update { $0.saving = .failed(message: "\(error)") }
            }
        }
    }

    /// Only what the user changed is stored, so that someone else's change to the other field stays.
    private func store(_ form: State) async throws {
        if let id {
            let original = Ticket(title: form.savedTitle, body: form.savedBody, author: "", createdAt: .distantPast)
            try await account.save(id, title: form.title.text, body: form.body.text, over: original)
        } else {
            _ = try await account.add(title: form.title.text, body: form.body.text)
        }
    }
}
