import HeadlinesLibrary
import TandemScreens

/// Renames or removes a folder.
public struct FolderScreen: Screen {
    /// What the form shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// The folder's name.
        public var name: String
        /// How saving stands.
        public var status = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
    }

    /// What the user does in the form.
    public enum Intent: Codable, Equatable, Sendable {
        /// Gave it a name. If another folder has that, the two become one.
        case renamed(name: String)
        /// Asked to remove it. Its feeds stay.
        case tappedRemove
    }

    /// The name as it is.
    public let initialState: State
    let desk: Desk
    /// Closes the form, and shows where the folder's feeds now are.
    let finish: @MainActor (Source) -> Void

    /// Renames the folder, or removes it once the user has confirmed that.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        switch intent {
        case .renamed(let name):
            guard name.trimmedOrNil != nil else {
                state.status = .failed(message: "Give the folder a name.")
                state.failureKind = .input
                return .none
            }
            return rename(to: name, &state)
        case .tappedRemove:
            return .confirm(
                "Remove the folder \(state.name)?", message: "You go on following its feeds.", button: "Remove",
                then: .run { update in update.step { rename(to: "", &$0) } })
        }
    }

    private func rename(to name: String, _ state: inout State) -> Effect<Self> {
        .loading(\.status, &state) {
            desk.isRenamingFolder = true
            defer { desk.isRenamingFolder = false }
            let spelt = try await desk.library.subscriptions.rename(folder: initialState.name, to: name)
            return .navigate { finish(spelt.map { .folder(name: $0) } ?? .unread) }
        }
    }
}
