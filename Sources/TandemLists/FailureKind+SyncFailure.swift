import TandemScreens
import TandemSync

extension FailureKind {
    /// The kind that a view is told for a failure to sync.
    public init(_ reason: SyncFailure.Reason) {
        switch reason {
        case .offline: self = .offline
        case .unauthorized: self = .unauthorized
        case .rateLimited: self = .rateLimited
        case .server: self = .server
        case .malformed: self = .malformed
        case .storage: self = .storage
        }
    }
}

extension ListState {
    mutating func fail(_ status: WritableKeyPath<ListState, LoadStatus>, with failure: SyncFailure) {
        self[keyPath: status] = .failed(message: failure.message)
        if status == \.refresh { refreshFailureKind = FailureKind(failure.reason) }
        if status == \.more { moreFailureKind = FailureKind(failure.reason) }
    }
}
