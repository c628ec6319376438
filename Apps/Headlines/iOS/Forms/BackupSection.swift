import Foundation
import HeadlinesScreens
import SwiftUI
import TandemScreens
import TandemSwiftUI
import UniformTypeIdentifiers

struct BackupSection: View {
    let store: Store<SettingsScreen>
    @State private var isChoosingFile = false
    private var backups: Backups { store.state.backups }

    var body: some View {
        Section {
            if let message = backups.status.failure { ProblemLabel(message) }
            if backups.status == .loading { ProgressView() } else { actions }
        } header: {
            Text("Backup")
        } footer: {
            Text(backups.note)
        }
    }

    /// A modifier on the section would be applied to each of its rows, so the picker and the alert hang on a button.
    @ViewBuilder private var actions: some View {
        Button("Make a Backup") { store.send(.tappedBackUp) }
        if let file = backups.readyFile {
            LabeledContent(file.name, value: file.size)
            ShareLink(item: URL(filePath: file.path))
        }
        Button("Restore a Backup…") { isChoosingFile = true }
            .fileImporter(isPresented: $isChoosingFile, allowedContentTypes: [.data]) { choice in
                Task { await receive(choice) }
            }
            .alert(backups.restoreWarning ?? "", isPresented: isWarning) {
                Button("Restore", role: .destructive) { store.send(.answeredRestore(isConfirmed: true)) }
                Button("Cancel", role: .cancel) {}
            }
        Button("Repair") { store.send(.tappedRepair) }
    }

    private var isWarning: Binding<Bool> {
        store.binding({ $0.backups.restoreWarning != nil }, send: { _ in .answeredRestore(isConfirmed: false) })
    }

    private func receive(_ choice: Result<URL, any Error>) async {
        do {
            try await Self.copy(choice.get(), toPath: backups.incomingPath)
            store.send(.choseBackup)
        } catch {
            store.post(error.localizedDescription)
        }
    }

    private nonisolated static func copy(_ url: URL, toPath path: String) async throws {
        let isScoped = url.startAccessingSecurityScopedResource()
        defer { if isScoped { url.stopAccessingSecurityScopedResource() } }
        if FileManager.default.fileExists(atPath: path) { try FileManager.default.removeItem(atPath: path) }
        try FileManager.default.copyItem(at: url, to: URL(filePath: path))
    }
}
