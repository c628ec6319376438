import HeadlinesScreens
import SwiftUI
import TandemScreens
import UniformTypeIdentifiers

struct AddFeedView: View {
    let store: Store<AddFeedScreen>
    @State private var address = ""
    @State private var page = ""
    @State private var folder = ""
    @State private var addsToAccount = true
    @State private var marksBacklogRead = false
    @State private var isChoosingFile = false

    var body: some View {
        SubmittingForm(title: "Add a Feed", actionTitle: "Add", status: store.state.status, submit: submit) {
            if let file = store.state.openedFile.flatMap({ URL(string: $0) }) {
                Section { Button("Import \(file.lastPathComponent)") { Task { await importFile(.success(file)) } } }
            }
            Section {
                TextField("Site or feed address", text: $address).keyboardType(.URL).typedExactly()
                FolderField(folder: $folder, folders: store.state.folders)
                if let account = store.state.account { Toggle("Add to \(account)", isOn: $addsToAccount) }
            }
            if let choices = store.state.choices {
                Section("That site has several feeds") {
                    ForEach(choices, id: \.url) { choice in
                        Button(choice.title) { store.send(.submitted(address: choice.url, folder: choice.folder)) }
                    }
                }
            }
            Section("From another reader") {
                Toggle("Mark old articles as read", isOn: $marksBacklogRead)
                Button("Import OPML or a List of Addresses…") { isChoosingFile = true }
                if let summary = store.state.importSummary { Text(summary) }
                ForEach(Array(store.state.importProblems.enumerated()), id: \.offset) {
                    Text($0.element).font(.footnote)
                }
            }
            Section("Read later") {
                TextField("Address of any page", text: $page).keyboardType(.URL).typedExactly().submitScope()
                Button("Save Page") { store.send(.savedPage(address: page)) }.disabled(page.isEmpty)
                if let message = store.state.pageStatus.failure { ProblemLabel(message) }
            }
            Section("Starter feeds") {
                ForEach(store.state.starters, id: \.url) { starter in
                    StarterRow(starter: starter) { store.send(.choseStarter(url: starter.url)) }
                }
            }
        }
        .onAppear {
            guard let shared = store.state.sharedAddress, address.isEmpty else { return }
            address = shared
            page = shared
        }
        .interactiveDismissDisabled(!address.isEmpty || !page.isEmpty || !folder.isEmpty)
        .cancelButton { store.send(.cancelled) }
        // Other readers save OPML under several extensions, so the engine judges a file by its content.
        .fileImporter(isPresented: $isChoosingFile, allowedContentTypes: [.data]) { choice in
            Task { await importFile(choice) }
        }
    }

    private func submit() {
        if addsToAccount, store.state.account != nil {
            store.send(.submittedToAccount(address: address, folder: folder))
        } else {
            store.send(.submitted(address: address, folder: folder))
        }
    }

    private func importFile(_ choice: Result<URL, any Error>) async {
        do {
            let base64 = try await OPMLFile.base64(at: choice.get())
            store.send(.imported(base64: base64, marksBacklogRead: marksBacklogRead))
        } catch {
            store.post(error.localizedDescription)
        }
    }
}
