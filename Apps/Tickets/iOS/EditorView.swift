import SwiftUI
import TandemScreens
import TandemSwiftUI
import TicketsEngine

struct EditorView: View {
    let store: Store<EditorScreen>

    var body: some View {
        Form {
            if let failure = store.state.saving.failure { ProblemText(text: failure) }
            FormFieldView("Title", store, field: \.title, send: { .typedTitle(text: $0) })
            FormFieldView("Description", store, field: \.body, isMultiline: true, send: { .typedBody(text: $0) })
        }
        .navigationTitle(store.state.heading)
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItem(placement: .cancellationAction) { Button("Cancel") { store.send(.cancelled) } }
            ToolbarItem(placement: .confirmationAction) { Button("Save") { store.send(.saved) } }
        }
    }
}
