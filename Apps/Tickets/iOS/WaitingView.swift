import SwiftUI
import TandemScreens
import TicketsEngine

struct WaitingView: View {
    let store: Store<WaitingScreen>

    var body: some View {
        List { ForEach(store.state.edits) { section(for: $0) } }
            .overlay {
                if let text = store.state.emptyText { ContentUnavailableView(text, systemImage: "checkmark.circle") }
            }
            .navigationTitle("Waiting")
    }

    private func section(for edit: WaitingRow) -> some View {
        Section(edit.status) {
            Text(edit.summary).font(.headline)
            if let reason = edit.reason { ProblemText(text: reason) }
            if !edit.text.isEmpty { Text(edit.text).textSelection(.enabled) }
            Button("Retry") { store.send(.retried(id: edit.id)) }
            Button("Discard", role: .destructive) { store.send(.discarded(id: edit.id)) }
        }
    }
}
