import Foundation
import HeadlinesFeeds
import HeadlinesLibrary
import TandemDatabase
import TandemScreens

@MainActor
protocol SettingsNavigator: AnyObject {
    func signIn()
    func close()
}

/// The user's preferences, mute rules, downloads and account.
public struct SettingsScreen: Screen {
    /// Settings that have not loaded yet.
    public let initialState = State()
    let engine: HeadlinesEngine
    weak var navigator: (any SettingsNavigator)?
    private var library: Library { engine.library }

    /// Follows the library.
    public func start(_ state: inout State) -> Effect<Self> {
        let stored = library.database.observe { [library] in try StoredSettings(library, $0) }
        return [.observe(stored) { $1.fill(&$0) }, .run(readKeyAndDiskUse)]
    }

    /// Handles an Intent.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .choseCountry(let code): return change { $0.country = code }
        case .choseTextSize(let value): return change { $0.textSize = value }
        case .toggledDownloadsAfterRefresh: return change { $0.downloadsAfterRefresh.toggle() }
        case .choseDiskBudget(let value): return change { $0.diskBudget = value }
        case .choseKeepRead(let value): return change { $0.keepReadDays = value }
        case .choseKeepUnread(let value): return change { $0.keepUnreadDays = value }
        case .enteredKey(let key):
            return .run { update in
                try await library.news.key.set(key)
                try await readKeyAndDiskUse(update)
                update.perform(.message(key.isEmpty ? "The key is removed." : "The key is set."))
            }
        case .tappedDownload:
            state.download = DownloadProgress(done: 0, total: 0)
            return .run(id: "download", download)
        case .stoppedDownload:
            state.download = nil
            return [.cancel(id: "download"), .run(readKeyAndDiskUse)]
        case .muted(let kind, let text):
            return .saving { [library] in
                try await library.mute(text, by: MuteRule.Kind(rawValue: kind.rawValue) ?? .word)
            }
        case .unmuted(let id):
            return .saving { [library] in try await library.unmute(ruleID: id) }
        case .tappedSignIn:
            return .navigate { navigator?.signIn() }
        case .tappedSync:
            return .loading(\.sync, &state) {
                let report = try await library.sync()
                engine.upkeep.tidyUp()
                return .message(report.summary)
            }
        case .dismissedRefusals:
            return .saving { [library] in try await library.dismissRefusedEdits() }
        case .tappedSignOut:
            return .run { update in
                let warning = try await library.database.read { [library] in try library.account($0) }?.signOutWarning
                update { $0.signOutWarning = warning }
            }
        case .answeredSignOut(let isConfirmed):
            state.signOutWarning = nil
            return isConfirmed ? .saving { [library] in try await library.signOut(discardingEdits: true) } : .none
        case .closed:
            return .navigate { navigator?.close() }
        }
    }

    private func change(_ change: @escaping @Sendable (inout Preferences) -> Void) -> Effect<Self> {
        .run { update in
            try await library.updatePreferences(change)
            try await readKeyAndDiskUse(update)
        }
    }

    private func download(_ update: Updater<Self>) async throws {
        defer { update { $0.download = nil } }
        let (steps, reporter) = AsyncStream.makeStream(of: DownloadProgress.self, bufferingPolicy: .bufferingNewest(1))
        async let report = { [library] in
            defer { reporter.finish() }
            return try await library.download { reporter.yield(DownloadProgress(done: $0, total: $1)) }
        }()
        for await step in steps { update { $0.download = step } }
        update.perform(.message(try await report.summary))
        try await readKeyAndDiskUse(update)
    }

    private func readKeyAndDiskUse(_ update: Updater<Self>) async throws {
        let key = library.news.key
        let (hasKey, bytes) = (try await key.current != nil, try await library.diskUse())
        update { state in
            state.keyNote =
                (hasKey ? "A key is set." : "Top headlines need a free key from newsapi.org/register.")
                + (key.isRemembered
                    ? "" : " A key entered here lasts for this run; NEWSAPI_KEY sets one for every run.")
            state.diskUse = "\((bytes + (1 << 20) - 1) >> 20) MB in use"
        }
    }
}
