import Foundation
import TandemAccounts
import TandemLists
import TandemScreens
import TandemSync

/// One row of the list of tickets.
public struct TicketRow: Codable, Equatable, Sendable, Identifiable {
    /// The ticket's ID.
    public let id: String
    /// Its title.
    public let title: String
    /// Its number, state and author.
    public let byline: String
    /// When it was made.
    public let createdAt: Date
    /// How its edits stand, unless the server has them all.
    public let syncNote: SyncNote?

    @Sendable init(_ row: SyncedRow<Ticket>) {
        let ticket = TicketSummary(row)
        id = ticket.id
        title = ticket.title
        byline = ticket.byline
        createdAt = ticket.createdAt
        syncNote = ticket.syncNote
    }
}

/// The tickets, with a filter and a search.
public struct TicketsScreen: Screen {
    /// What the view draws.
    public struct State: Codable, Equatable, Sendable {
        /// The repository's name.
        public var title: String
        /// Which tickets are shown.
        public var filter = TicketFilter.open
        /// What is in the search field.
        public var query = ""
        /// How the list stands.
        public var list = ListState()
        /// Its rows.
        public var tickets: [TicketRow] = []
        /// What to say when there are none.
        public var emptyText = "There are no open tickets."
        /// How many edits the server does not have, in words. Nil if it has them all.
        public var waitingText: String?
        /// What to say if the server no longer takes the token.
        public var signInText: String?
    }

    /// What the user can do.
    public enum Intent: Codable, Equatable, Sendable {
        /// Scrolled, refreshed or retried.
        case list(ListIntent)
        /// Changed the text of the search field.
        case typed(query: String)
        /// Chose which tickets to show.
        case chose(filter: TicketFilter)
        /// Chose a row.
        case opened(id: String)
        /// Asked for a new ticket.
        case tappedNew
        /// Asked to see what is waiting.
        case tappedWaiting
        /// Asked to give a new token.
        case tappedSignIn
        /// Asked to sign out.
        case tappedSignOut
    }

    /// A list that has yet to load.
    public let initialState: State

    private let account: Account
    private let engine: Tickets
    private let list: LiveList<TicketsScreen>
    private weak var navigator: (any TicketsNavigator)?

    init(_ account: Account, engine: Tickets, navigator: any TicketsNavigator) {
        self.account = account
        self.engine = engine
        self.navigator = navigator
        initialState = State(title: account.location.fullName)
        list = LiveList(\.list, rows: Self.rows(for: initialState, in: account.tracker))
    }

    /// Shows the stored tickets, and pulls the server's changes if they are stale.
    public func start(_ state: inout State) -> Effect<Self> {
        let waiting = Effect<Self>.observe(account.tracker.sync.editCount) { state, count in
            let changes = count == 1 ? "1 change is" : "\(count) changes are"
            state.waitingText = count == 0 ? nil : "\(changes) not on the server."
        }
        return [list.start(&state), waiting, followSession()]
    }

    /// Does what the user asked.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .list(let intent):
            return list.handle(intent, &state)
        case .typed(let query):
            state.query = query
            return showRows(&state)
        case .chose(let filter):
            state.filter = filter
            return showRows(&state)
        case .opened(let id): return .navigate { navigator?.show(.ticket(id: id)) }
        case .tappedNew: return .navigate { navigator?.show(.editor(id: nil)) }
        case .tappedWaiting: return .navigate { navigator?.show(.waiting) }
        case .tappedSignIn: return .navigate { navigator?.show(.signIn) }
        case .tappedSignOut: return askToSignOut()
        }
    }

    /// Sends and pulls when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout State) -> Effect<Self> { list.react(to: signal, &state) }

    private static func rows(for state: State, in tracker: Tracker) -> RowSource<State> {
        let window = tracker.window(state: state.filter.state, search: state.query)
        return RowSource(window, refresh: tracker.sync.refresh, into: \.tickets, row: TicketRow.init)
    }

    private func showRows(_ state: inout State) -> Effect<Self> {
        let kind = state.filter.state.map { "\($0) tickets" } ?? "tickets"
        state.emptyText = state.query.isEmpty ? "There are no \(kind)." : "No \(kind) match."
        return list.show(rows: Self.rows(for: state, in: account.tracker), &state)
    }

    private func followSession() -> Effect<Self> {
        .whileStarted { update in
            for await status in try await engine.accounts.session.statuses() {
                update.step { state in
                    if case .needsSignIn = status {
                        state.signInText = "The server no longer takes your token. Your changes are kept."
                        return .none
                    }
                    return state.signInText.take() == nil ? .none : list.handle(.refresh, &state)
                }
            }
        }
    }

    private func askToSignOut() -> Effect<Self> {
        .run(id: "sign out") { update in
            let unsent = try await account.unsentEdits()
            let warning =
                unsent == 0 ? "The tickets will be removed from this device." : "\(UnsentEdits(count: unsent))"
            let signOut = Effect<Self>.run { _ in try await engine.signOut(discardingEdits: unsent > 0) }
            update.perform(.confirm("Sign out?", message: warning, button: "Sign Out", then: signOut))
        }
    }
}
