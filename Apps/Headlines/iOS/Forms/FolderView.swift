import HeadlinesScreens
import SwiftUI
import TandemScreens

struct FolderView: View {
    let store: Store<FolderScreen>
    @State private var name = ""
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        SubmittingForm(title: "Folder", actionTitle: "Save", status: store.state.status, submit: save) {
            Section { TextField("Name", text: $name) }
            Button("Remove Folder", role: .destructive) { store.send(.tappedRemove) }
        }
        .interactiveDismissDisabled(name != store.state.name)
        .cancelButton { dismiss() }
        .onAppear { name = store.state.name }
    }

    private func save() { store.send(.renamed(name: name)) }
}
