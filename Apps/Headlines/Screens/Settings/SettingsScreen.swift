import HeadlinesLibrary
import TandemEssentials
import TandemScreens

@MainActor
protocol SettingsNavigator: AnyObject {
    func signIn()
    func showAbout()
    func close()
}

/// The user's preferences, mute rules, downloads, account and backups.
public struct SettingsScreen: Screen {
    /// Settings that have not loaded yet.
    public let initialState = State()
    private let desk: Desk
    private let tray: BackupTray
    private weak var navigator: (any SettingsNavigator)?
    private var library: Library { desk.library }

    init(desk: Desk, navigator: (any SettingsNavigator)?) {
        self.desk = desk
        self.navigator = navigator
        tray = BackupTray(for: desk.library.keeping)
    }

    /// Follows the library.
    public func start(_ state: inout State) -> Effect<Self> {
        state.backups.incomingPath = tray.incomingFile.path
        // Where the tray cannot be made, the rest of Settings still works, and using the tray says why not.
        return [followLibrary, followJobs, .run { _ in try? tray.open() }]
    }

    /// Saves each choice as it is made. Long work goes on if Settings closes.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .choseCountry(let code): return change { $0.country = code }
        case .choseTextSize(let value): return change { $0.textSize = value }
        case .choseTheme(let theme): return change(theme.choose)
        case .choseTypeface(let typeface): return change(typeface.choose)
        case .toggledMarksReadOnScroll: return change { $0.marksReadOnScroll.toggle() }
        case .toggledDownloadsAfterRefresh: return change { $0.downloadsAfterRefresh.toggle() }
        case .toggledDownloadsOnlyUnmetered: return change { $0.downloadsOnlyUnmetered.toggle() }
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
            // Closing Settings ends only this wait, and not the download.
            return .run(id: "download") { _ in _ = try await library.downloads.download() }
        case .stoppedDownload:
            return .saving { [library] in await library.downloads.job.cancel() }
        case .closedJob(let id):
            return JobBoard(library: library).close(id)
        case .muted(let kind, let text):
            return desk.perform {
                .offering(try await $0.muting.mute(text, by: kind.stored), action: { .undid(step: $0) })
            }
        case .appliedRule(let id):
            return desk.perform { library in
                .offering(try await library.muting.apply(ruleID: id), action: { .undid(step: $0) })
            }
        case .undid(let step):
            return desk.undo(step)
        case .unmuted(let id):
            return desk.save { try await $0.muting.unmute(ruleID: id) }
        case .tappedSignIn:
            return .navigate { navigator?.signIn() }
        case .tappedAbout:
            return .navigate { navigator?.showAbout() }
        case .tappedSync:
            return .loading(\.sync, &state) {
                _ = try await desk.engine.upkeep.sync().value
                return .none
            }
        case .dismissedRefusals:
            return .saving { [library] in try await library.account.dismissRefusedEdits() }
        case .tappedSignOut:
            return .run { update in
                let warning = try await library.account.current()?.signOutWarning
                update { $0.signOutWarning = warning }
            }
        case .answeredSignOut(let isConfirmed):
            state.signOutWarning = nil
            return isConfirmed
                ? .saving { [library] in try await library.account.signOut(discardingEdits: true) } : .none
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
            return replaceLibrary(&state) { [library] in try await library.keeping.repair().joined(separator: " ") }
        }
    }

    private var followLibrary: Effect<Self> {
        [.observe(id: "library", library.summaries.settings) { $1.fill(&$0) }, .run(readKeyAndDiskUse)]
    }

    private var followJobs: Effect<Self> {
        let rows: Effect<Self> = JobBoard(library: library).follow { state, kind, row in
            if kind == .sync { state.syncJob = row?.failureKind == nil ? row : nil }
            guard kind == .download else { return }
            state.downloadResult = row?.isRunning == true ? nil : row
            state.download = row.flatMap { $0.isRunning ? DownloadProgress(done: $0.done, total: $0.total) : nil }
        }
        let diskUse = Effect<Self>.whileStarted { update in
            for await status in await library.downloads.job.statuses() where status.running == nil && status.last != nil
            {
                try await readKeyAndDiskUse(update)
            }
        }
        return [rows, diskUse]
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
            try await library.preferences.update(change)
            try await readKeyAndDiskUse(update)
        }
    }

    private func readKeyAndDiskUse(_ update: Updater<Self>) async throws {
        let key = library.news.key
        let hasKey = try await key.current != nil
        let bytes = try await library.downloads.diskUse()
        update { state in
            state.hasKey = hasKey
            state.keyNote =
                (hasKey ? "A key is set." : "Top headlines need a free key from newsapi.org/register.")
                + (key.isRemembered
                    ? "" : " A key entered here lasts for this run; NEWSAPI_KEY sets one for every run.")
            state.diskUse = "\(Self.megabytes(bytes)) in use"
        }
    }
}
