import TandemScreens

extension ListState {
    /// What a list shows as a whole.
    public enum Phase: Equatable, Sendable {
        /// It has rows. A failure to refresh or to page is shown beside them.
        case rows
        /// It has none yet, and more is on its way.
        case loading
        /// It has none, and nothing went wrong.
        case empty
        /// It has none, because of a failure.
        case failed(message: String)
    }

    /// What to show. Stored rows come before any spinner or error.
    public var phase: Phase {
        switch placeholder {
        case nil: .rows
        case .loading: .loading
        case .empty: .empty
        case .failed(let message): .failed(message: message)
        }
    }
}
