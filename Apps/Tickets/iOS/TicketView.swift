import SwiftUI
import TandemScreens
import TandemSwiftUI
import TicketsEngine

struct TicketView: View {
    let store: Store<TicketScreen>

    var body: some View {
        List {
            if let failure = store.state.refresh.failure {
                NoticeBar(text: failure, actionTitle: "Try Again") { store.send(.refreshed) }
            }
            if let text = store.state.missingText { Text(text) }
            if let thread = store.state.thread { posts(of: thread) }
            Section {
                FormFieldView("Comment", store, field: \.comment, isMultiline: true, send: { .typedComment(text: $0) })
                Button("Add Comment") { store.send(.sentComment) }.disabled(store.state.thread == nil)
            }
        }
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItem(placement: .primaryAction) {
                if let ticket = store.state.thread?.ticket { menu(for: ticket) }
            }
        }
    }

    private func menu(for ticket: TicketSummary) -> some View {
        Menu("Actions", systemImage: "ellipsis.circle") {
            Button("Edit") { store.send(.tappedEdit) }
            Button(ticket.isClosed ? "Reopen" : "Close Ticket") { store.send(.toggledClosed) }
            Button("Delete", role: .destructive) { store.send(.tappedDelete) }
        }
    }

    private func posts(of thread: TicketThread) -> some View {
        Section {
            let ticket = thread.ticket
            Text(ticket.title).font(.headline).accessibilityAddTraits(.isHeader)
            post(ticket.body, by: ticket.byline, at: ticket.createdAt, note: ticket.syncNote)
            ForEach(thread.comments) { post($0.body, by: $0.author, at: $0.createdAt, note: $0.syncNote) }
        }
    }

    private func post(_ text: String, by author: String, at date: Date, note: SyncNote?) -> some View {
        VStack(alignment: .leading, spacing: 4) {
            Byline(text: author, date: date, note: note)
            if let note, note.needsUser, let reason = note.reason { ProblemText(text: reason) }
            Text(text).textSelection(.enabled)
        }
    }
}
