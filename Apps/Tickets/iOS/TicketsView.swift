import SwiftUI
import TandemScreens
import TandemSwiftUI
import TicketsEngine

struct TicketsView: View {
    let store: Store<TicketsScreen>

    var body: some View {
        LiveListView(store, list: \.list, rows: \.tickets, send: { .list($0) }, row: row) {
            ContentUnavailableView(store.state.emptyText, systemImage: "ticket")
        }
        .searchable(text: store.binding(\.query, send: { .typed(query: $0) }), prompt: "Search tickets")
        .safeAreaInset(edge: .bottom) { notices }
        .navigationTitle(store.state.title)
        .toolbar {
            ToolbarItemGroup(placement: .primaryAction) {
                menu
                Button("New Ticket", systemImage: "plus") { store.send(.tappedNew) }
            }
        }
    }

    private var menu: some View {
        Menu("More", systemImage: "ellipsis.circle") {
            Picker("Show", selection: store.binding(\.filter, send: { .chose(filter: $0) })) {
                ForEach(TicketFilter.allCases, id: \.self) { Text($0.rawValue.capitalized).tag($0) }
            }
            Button("Sign Out", role: .destructive) { store.send(.tappedSignOut) }
        }
    }

    private var notices: some View {
        VStack(spacing: 0) {
            if let text = store.state.signInText {
                NoticeBar(text: text, actionTitle: "Sign In") { store.send(.tappedSignIn) }
            }
            if let text = store.state.waitingText {
                NoticeBar(text: text, actionTitle: "Show") { store.send(.tappedWaiting) }
            }
        }
    }

    private func row(_ ticket: TicketRow) -> some View {
        Button {
            store.send(.opened(id: ticket.id))
        } label: {
            VStack(alignment: .leading, spacing: 2) {
                Text(ticket.title).font(.headline)
                Byline(text: ticket.byline, date: ticket.createdAt, note: ticket.syncNote)
            }
        }
        .foregroundStyle(Color.primary)
    }
}
