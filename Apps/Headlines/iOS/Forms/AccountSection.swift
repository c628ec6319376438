import HeadlinesScreens
import SwiftUI
import TandemScreens

struct AccountSection: View {
    let store: Store<SettingsScreen>

    var body: some View {
        Section {
            if let account = store.state.account {
                details(of: account)
            } else {
                Button("Sign In…") { store.send(.tappedSignIn) }
            }
        } header: {
            Text("Account")
        } footer: {
            Text(store.state.account?.notice ?? "Syncs with a server of your own, such as Miniflux or FreshRSS.")
        }
    }

    @ViewBuilder private func details(of account: AccountSummary) -> some View {
        Text(account.title)
        LabeledContent("Last synced", value: account.syncedAt?.relative ?? "never")
        if let message = store.state.sync.failure { ProblemLabel(message, kind: store.state.failureKind) }
        ForEach(Array(account.refusals.enumerated()), id: \.offset) { ProblemLabel($0.element) }
        if !account.refusals.isEmpty { Button("Dismiss Refused Edits") { store.send(.dismissedRefusals) } }
        if account.needsSignIn { Button("Sign In Again…") { store.send(.tappedSignIn) } }
        if let job = store.state.syncJob { JobRowView(job: job) { store.send(.closedJob(id: job.id)) } }
        Button("Sync Now") { store.send(.tappedSync) }.disabled(store.state.syncJob?.isRunning == true)
        Button("Sign Out", role: .destructive) { store.send(.tappedSignOut) }
    }
}
