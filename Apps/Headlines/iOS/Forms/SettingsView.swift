import HeadlinesScreens
import SwiftUI
import TandemHTTP
import TandemScreens
import TandemSwiftUI

struct SettingsView: View {
    let store: Store<SettingsScreen>
    @State private var key = ""
    @State private var muteKind = MuteKind.word
    @State private var muteText = ""
    @State private var isExporting = false
    private var state: SettingsScreen.State { store.state }

    var body: some View {
        Form {
            if state.isLoaded {
                AccountSection(store: store)
                topHeadlines
                reading
                offline
                muting
                Button("Export Subscriptions as OPML…") { isExporting = true }
            }
            BackupSection(store: store)
            Button("About Headlines") { store.send(.tappedAbout) }
        }
        .interactiveDismissDisabled(!key.isEmpty || !muteText.isEmpty)
        .navigationTitle("Settings")
        .navigationBarTitleDisplayMode(.inline)
        .toolbar { ToolbarItem(placement: .confirmationAction) { Button("Done") { store.send(.closed) } } }
        .fileExporter(
            isPresented: $isExporting, document: OPMLFile(text: state.opml), contentType: OPMLFile.type,
            defaultFilename: "Subscriptions"
        ) { result in
            if case .failure(let error) = result { store.post(error.localizedDescription) }
        }
        .alert(state.signOutWarning ?? "", isPresented: isWarning) {
            Button("Sign Out", role: .destructive) { store.send(.answeredSignOut(isConfirmed: true)) }
            Button("Cancel", role: .cancel) {}
        }
    }

    private var isWarning: Binding<Bool> {
        store.binding({ $0.signOutWarning != nil }, send: { _ in .answeredSignOut(isConfirmed: false) })
    }

    private var topHeadlines: some View {
        Section {
            Picker("Country", selection: store.binding(\.country, send: { .choseCountry(code: $0) })) {
                ForEach(state.countries, id: \.code) { Text($0.name).tag($0.code) }
            }
            SecureField("NewsAPI key", text: $key).onSubmit { if !key.isEmpty { saveKey() } }
            if !key.isEmpty {
                Button("Save Key") { saveKey() }
            } else if state.hasKey {
                Button("Remove Key", role: .destructive) { saveKey() }
            }
        } header: {
            Text("Top headlines")
        } footer: {
            Text(state.keyNote)
        }
    }

    private var reading: some View {
        Section {
            picker("Text size", \.textSize, send: { .choseTextSize(value: $0) })
            CasePicker("Font", selection: store.binding(\.typeface, send: { .choseTypeface(typeface: $0) }))
            CasePicker("Theme", selection: store.binding(\.theme, send: { .choseTheme(theme: $0) }))
            Toggle(
                "Mark as read when scrolled past",
                isOn: store.binding(\.marksReadOnScroll, send: { _ in .toggledMarksReadOnScroll }))
            picker("Keep read articles", \.keepRead, send: { .choseKeepRead(value: $0) })
            picker("Keep unread articles", \.keepUnread, send: { .choseKeepUnread(value: $0) })
        } header: {
            Text("Reading")
        } footer: {
            Text("Starred articles are always kept.")
        }
    }

    private var offline: some View {
        Section {
            Toggle(
                "Download after each refresh",
                isOn: store.binding(\.downloadsAfterRefresh, send: { _ in .toggledDownloadsAfterRefresh }))
            Toggle(
                "Only on Wi-Fi",
                isOn: store.binding(\.downloadsOnlyUnmetered, send: { _ in .toggledDownloadsOnlyUnmetered }))
            picker("Storage limit", \.diskBudget, send: { .choseDiskBudget(value: $0) })
            if let download = state.download {
                ProgressView("Downloading", value: Double(download.done), total: Double(max(1, download.total)))
                Button("Stop") { store.send(.stoppedDownload) }
            } else {
                Button("Download Now") { store.send(.tappedDownload) }
            }
            if let job = state.downloadResult { JobRowView(job: job) { store.send(.closedJob(id: job.id)) } }
        } header: {
            Text("Full text and pictures offline")
        } footer: {
            Text(state.diskUse)
        }
    }

    private var muting: some View {
        Section("Muted") {
            ForEach(state.muteRules, id: \.id) { rule in
                LabeledContent(rule.text, value: rule.detail)
                    .swipeActions {
                        Button("Unmute") { store.send(.unmuted(id: rule.id)) }
                        Button("Hide Stored Too") { store.send(.appliedRule(id: rule.id)) }
                    }
            }
            CasePicker("Mute by", selection: $muteKind)
            HStack {
                TextField("Text to mute", text: $muteText).typedExactly().onSubmit { mute() }
                Button("Mute") { mute() }.buttonStyle(.borderless).disabled(muteText.isEmpty)
            }
        }
    }

    private func picker(
        _ title: String, _ setting: KeyPath<SettingsScreen.State, NumberSetting>,
        send intent: @escaping @MainActor (Int) -> SettingsScreen.Intent
    ) -> some View {
        Picker(title, selection: store.binding({ $0[keyPath: setting].value }, send: intent)) {
            ForEach(state[keyPath: setting].choices, id: \.value) { Text($0.title).tag($0.value) }
        }
    }

    private func saveKey() {
        store.send(.enteredKey(key: Secret(key)))
        key = ""
    }

    private func mute() {
        store.send(.muted(kind: muteKind, text: muteText))
        muteText = ""
    }
}
