import Observation
import TandemScreens

extension Store {
    /// Sends `intent`, and returns once `status` is not loading, the screen has closed or the task is cancelled.
    ///
    /// Call it from `refreshable`, whose spinner shows for as long as its action runs.
    public func send(_ intent: S.Intent, awaiting status: (S.State) -> LoadStatus) async {
        send(intent)
        while lifecycle != .destroyed, status(state) == .loading, !Task.isCancelled {
            let (changes, continuation) = AsyncStream.makeStream(of: Void.self)
            withObservationTracking {
                _ = (state, lifecycle)
            } onChange: {
                continuation.finish()
            }
            for await _ in changes {}
        }
    }
}
