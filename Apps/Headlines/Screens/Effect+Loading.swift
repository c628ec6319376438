import TandemScreens

extension Effect {
    /// Runs `work` with the status at `path` showing how it stands, and then the effect that it returns.
    /// It does nothing while the same status is loading, so a double tap sends one request.
    @MainActor static func loading(
        _ path: WritableKeyPath<S.State, LoadStatus>, _ state: inout S.State,
        _ work: @escaping @MainActor () async throws -> Effect
    ) -> Effect {
        guard state[keyPath: path] != .loading else { return .none }
        state[keyPath: path] = .loading
        return .run { update in
            do {
                let next = try await work()
                update { $0[keyPath: path] = .idle }
                update.perform(next)
            } catch let error where !(error is CancellationError) {
                update { $0[keyPath: path] = .failed(message: "\(error)") }
            }
        }
    }

    /// Saves an edit. Unlike other effects it finishes even if the screen closes first.
    static func saving(_ edit: @escaping @Sendable () async throws -> Void) -> Effect {
        .run { _ in try await Task { try await edit() }.value }
    }
}
