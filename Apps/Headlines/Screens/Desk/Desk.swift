import HeadlinesLibrary
import TandemScreens

/// What the screens of one window share.
@MainActor
final class Desk {
    let engine: HeadlinesEngine
    /// The list that is being read.
    var openList: OpenList?
    /// Feeds that have been removed, for the sidebar to offer an undo: their own screens have closed.
    let removals = Mailbox<Undoable>()
    /// What a form that has closed leaves for the timeline to say.
    let notices = Mailbox<String>()
    /// While a form renames a folder, its timeline stays open, for the form to replace.
    var isRenamingFolder = false

    var library: Library { engine.library }

    private var latestWork: Task<Void, Never>?

    init(engine: HeadlinesEngine) { self.engine = engine }

    /// The open list if it shows `source`, or else a new one, as after a deep link.
    func list(of source: Source) -> OpenList {
        if let openList, openList.source == source { return openList }
        let list = OpenList(source, library: library)
        openList = list
        return list
    }

    /// Starts `work` once all that was asked for before has ended, so that quick keys and taps act in order.
    ///
    /// It finishes even if its screen closes first.
    func inOrder<Value: Sendable>(_ work: @escaping @MainActor () async throws -> Value) -> Task<Value, any Error> {
        let task = Task { [latestWork] in
            await latestWork?.value
            return try await work()
        }
        latestWork = Task { _ = await task.result }
        return task
    }

    /// The same, as an effect that goes on with the one that `work` returns.
    func perform<S>(_ work: @escaping @MainActor (Library) async throws -> Effect<S>) -> Effect<S> {
        let task = inOrder { [library] in
            let effect = try await work(library)
            return { @MainActor @Sendable in effect }
        }
        return .run { update in update.perform(try await task.value()) }
    }

    /// Saves an edit in its turn.
    func save<S>(_ edit: @escaping @MainActor (Library) async throws -> Void) -> Effect<S> {
        perform { library in
            try await edit(library)
            return .none
        }
    }

    /// Finds where to go in its turn, with the flag at `path` set until the screen has gone there.
    func move<S>(
        _ path: WritableKeyPath<S.State, Bool>, _ state: inout S.State,
        _ find: @escaping @MainActor (Library) async throws -> Effect<S>
    ) -> Effect<S> {
        state[keyPath: path] = true
        return perform { library in
            let end = Effect<S>.run { update in update { $0[keyPath: path] = false } }
            do {
                return [try await find(library), end]
            } catch {
                return [.message("\(error)"), end]
            }
        }
    }

    /// Takes back a step, or with nil the latest, and says what that did.
    func undo<S>(_ step: Int64?) -> Effect<S> { perform { .message(try await $0.history.undo(step)) } }
}
