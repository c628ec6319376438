import HeadlinesLibrary
import TandemEssentials
import TandemLists
import TandemScreens
import TandemSync

/// A State that says what kind of failure its statuses' latest message is about.
protocol FailureShowing {
    var failureKind: FailureKind? { get set }
}

extension Effect where S.State: FailureShowing {
    /// Runs `work` with the status at `path` showing how it stands, and then the effect that it returns.
    /// It does nothing while the same status is loading, so a double tap sends one request.
    @MainActor static func loading(
        _ path: WritableKeyPath<S.State, LoadStatus>, _ state: inout S.State,
        _ work: @escaping @MainActor () async throws -> Effect
    ) -> Effect {
        guard state[keyPath: path] != .loading else { return .none }
        state[keyPath: path] = .loading
        state.failureKind = nil
        return .run { update in
            do {
                let next = try await work()
                update { $0[keyPath: path] = .idle }
                update.perform(next)
            } catch is CancellationError {
                // It may be a job that was stopped, and not this effect.
                update { $0[keyPath: path] = .idle }
            } catch {
                update { state in
                    state[keyPath: path] = .failed(message: "\(error)")
                    state.failureKind = FailureKind(of: error)
                }
            }
        }
    }
}

extension Effect {
    /// Saves an edit. Unlike other effects it finishes even if the screen closes first.
    static func saving(_ edit: @escaping @Sendable () async throws -> Void) -> Effect {
        .run { _ in try await Task { try await edit() }.value }
    }

    /// Takes a step as soon as the next day has begun.
    static func atMidnight(after now: Date, _ step: @escaping @MainActor (inout S.State) -> Effect) -> Effect {
        let end = Zone.current.startOfDay(for: now, daysLater: 1)
        return .run(id: "midnight", after: .seconds(end.timeIntervalSince(now) + 1)) { $0.step { step(&$0) } }
    }

    /// Says what has been done, with a button that sends the Intent which undoes it.
    static func offering(_ done: Undoable?, action: (_ step: Int64) -> S.Intent) -> Effect {
        guard let done else { return .none }
        return done.step.map { .message(done.summary, actionTitle: "Undo", action: action($0)) }
            ?? .message(done.summary)
    }
}

extension FailureKind {
    init(of error: any Error) {
        switch error {
        case is LibraryError: self = .input
        case is NeedsPassword: self = .unauthorized
        default: self.init(SyncFailure(error).reason)
        }
    }
}
