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

/// The user's preferences, mute rules, downloads, account and backups.
public struct SettingsScreen: Screen {
    /// Settings that have not loaded yet.
    public let initialState = State()
    private let engine: HeadlinesEngine
    private let tray: BackupTray
    private weak var navigator: (any SettingsNavigator)?
    private var library: Library { engine.library }

    init(engine: HeadlinesEngine, navigator: (any SettingsNavigator)?) {
        self.engine = engine
        self.navigator = navigator
        tray = BackupTray(for: engine.library)
    }

    /// Follows the library.
    public func start(_ state: inout State) -> Effect<Self> {
        state.backups.incomingPath = tray.incomingFile.path
        // Where the tray cannot be made, the rest of Settings still works, and using the tray says why not.
        return [followLibrary, .run { _ in try? tray.open() }]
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
        case .tappedBackUp:
            state.backups.readyFile = nil
            return .loading(\.backups.status, &state, backUp)
        case .choseBackup:
            if state.backups.status != .loading { state.backups.status = .idle }
            state.backups.restoreWarning = "Replace this library with that backup? A copy of this one is kept."
            return .none
        case .answeredRestore(let isConfirmed):
            state.backups.restoreWarning = nil
            return isConfirmed ? replaceLibrary(&state) { [tray] in try await tray.restore() } : .none
        case .tappedRepair:
            return replaceLibrary(&state) { [library] in try await library.repair().joined(separator: " ") }
        }
    }

    private var followLibrary: Effect<Self> {
        let stored = library.database.observe { [library] in try StoredSettings(library, $0) }
        return [.observe(id: "library", stored) { $1.fill(&$0) }, .run(readKeyAndDiskUse)]
    }

    private func backUp() async throws -> Effect<Self> {
        let backup = try await tray.backUp()
        let ready = BackupFile(
            path: backup.file.path, name: backup.file.lastPathComponent, size: Self.megabytes(backup.byteCount))
        return .run { update in update { $0.backups.readyFile = ready } }
    }

    /// The work finishes even if Settings closes first.
    private func replaceLibrary(_ state: inout State, _ work: @escaping @Sendable () async throws -> String)
        -> Effect<Self>
    {
        .loading(\.backups.status, &state) {
            let result = try await Task(operation: work).value
            // Following the library has ended in an error, if it was damaged.
            return [followLibrary, .run { update in update { $0.backups.note = result } }]
        }
    }

    private static func megabytes(_ bytes: Int) -> String { "\((bytes + (1 << 20) - 1) >> 20) MB" }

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
            state.diskUse = "\(Self.megabytes(bytes)) in use"
        }
    }
}
