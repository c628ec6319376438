import HeadlinesScreens
import SwiftUI
import TandemHTTP
import TandemScreens
import TandemSwiftUI

struct FeedView: View {
    let store: Store<FeedScreen>
    @State private var title = ""
    @State private var folder = ""
    @State private var address = ""
    @State private var user = ""
    @State private var password = ""
    private var state: FeedScreen.State { store.state }

    var body: some View {
        SubmittingForm(title: "Feed", actionTitle: "Save", status: state.status, submit: save) {
            Section {
                TextField("Name", text: $title)
                if state.isEditable { FolderField(folder: $folder, folders: state.folders) }
            }
            addressSection
            options
            if !state.isSynced {
                Section {
                    LoginFields(user: $user, password: $password)
                } footer: {
                    Text("Only for a feed that asks. A blank password keeps the old one.")
                }
            }
            Section("Health") {
                LabeledContent("Last updated", value: state.updatedAt?.relative ?? "never")
                if let dueAt = state.dueAt { LabeledContent("Next due", value: dueAt.relative) }
                if let problem = state.problem { ProblemLabel(problem, kind: state.problemKind) }
            }
            if state.isEditable { Button("Remove Feed", role: .destructive) { store.send(.tappedRemove) } }
        }
        .disabled(!state.isLoaded)
        .interactiveDismissDisabled(isEdited)
        .cancelButton { store.send(.cancelled) }
        .onChange(of: state.isLoaded, initial: true) { _, _ in
            title = state.title
            folder = state.folder
            address = state.url
            user = state.user
        }
        .alert(state.removalWarning ?? "", isPresented: isWarning) {
            Button("Remove", role: .destructive) { store.send(.answeredRemoval(isConfirmed: true)) }
            Button("Cancel", role: .cancel) {}
        }
    }

    private var isEdited: Bool {
        [title, folder, address, user, password] != [state.title, state.folder, state.url, state.user, ""]
    }

    private var addressSection: some View {
        Section("Address") {
            if state.isSynced {
                Text(state.url).textSelection(.enabled)
            } else {
                TextField("Address", text: $address).keyboardType(.URL).typedExactly()
            }
        }
    }

    private var options: some View {
        Section {
            Toggle(
                "Always fetch the full text", isOn: store.binding(\.fetchesFullText, send: { _ in .toggledFullText }))
            Toggle("Keep out of Unread", isOn: store.binding(\.isQuiet, send: { _ in .toggledQuiet }))
            if let interval = state.refreshInterval {
                let minutes = store.binding(
                    { $0.refreshInterval?.value ?? 0 }, send: { .choseRefreshInterval(value: $0) })
                Picker("Refresh", selection: minutes) {
                    ForEach(interval.choices, id: \.value) { Text($0.title).tag($0.value) }
                }
            }
        }
    }

    private var isWarning: Binding<Bool> {
        store.binding({ $0.removalWarning != nil }, send: { _ in .answeredRemoval(isConfirmed: false) })
    }

    private func save() {
        store.send(
            .savedWithAddress(address: address, title: title, folder: folder, user: user, password: Secret(password)))
    }
}
