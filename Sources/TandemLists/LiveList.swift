import TandemScreens
import TandemSync

/// Runs one `ListState` of a screen: its window, refreshing, paging and retrying.
///
///     let list = LiveList<Self>(\.list, source: ListSource(window, pager: pager) { ListRow(id: $0.id, title: $0.name) })
///
///     func start(_ state: inout State) -> Effect<Self> { list.start(&state) }
///     func handle(_ intent: ListIntent, _ state: inout State) -> Effect<Self> { list.handle(intent, &state) }
///     func react(to signal: Signal, _ state: inout State) -> Effect<Self> { list.react(to: signal, &state) }
///
/// A ``ListScreen`` gets the first and the last of those for nothing.
///
/// The window holds at most 120 rows. On iOS, whose lists shift when rows leave at the top, it also keeps up to 1,000
/// that have been scrolled past. A load shows as finished only together with the rows that it brought.
@MainActor
public final class LiveList<S: Screen> {
    private typealias Status = WritableKeyPath<ListState, LoadStatus>

    private let path: WritableKeyPath<S.State, ListState>
    private var source: ListSource
    private var storeOwnRows: (ListSource.OwnRows?, inout S.State) -> Void = { _, _ in }
    private var viewport = Viewport(grows: false)
    #if os(iOS)
        package var keepsPassedRows = true
    #else
        package var keepsPassedRows = false
    #endif
    /// The loads that have succeeded, and whose rows the next snapshot will hold.
    private var finished: Set<Status> = []
    /// Whether the latest refresh was forced. One that was not gives way to one that is.
    private var isForced = false

    /// Creates the list that is at `path` in a screen's State. Each screen needs one of its own.
    public init(_ path: WritableKeyPath<S.State, ListState>, source: ListSource) {
        self.path = path
        self.source = source
    }

    /// Creates a list of the app's own rows, whose `ListState` is at `path` in a screen's State.
    public convenience init(_ path: WritableKeyPath<S.State, ListState>, rows: RowSource<S.State>) {
        self.init(path, source: rows.source)
        storeOwnRows = rows.store
    }

    /// Shows the stored rows, and refreshes them if they are stale. Call it from the screen's `start`.
    public func start(_ state: inout S.State) -> Effect<S> { show(source, &state) }

    /// Starts over at the top of another source, as for each letter of a search. The old rows stay until the new come.
    public func show(_ source: ListSource, _ state: inout S.State) -> Effect<S> {
        self.source = source
        viewport = Viewport(grows: keepsPassedRows)
        finished = []
        state[keyPath: path].refresh = .idle
        state[keyPath: path].more = .idle
        return [.cancel(id: id(of: \.refresh)), .cancel(id: id(of: \.more)), observe(), refresh(force: false, &state)]
    }

    /// Starts over at the top of other rows of the app's own type, as when a filter changes.
    public func show(rows: RowSource<S.State>, _ state: inout S.State) -> Effect<S> {
        storeOwnRows = rows.store
        return show(rows.source, &state)
    }

    /// Does what the user asked of the list.
    public func handle(_ intent: ListIntent, _ state: inout S.State) -> Effect<S> {
        switch intent {
        case .refresh:
            return refresh(force: true, &state)
        case .retry:
            guard case .failed = state[keyPath: path].refresh else { return retryPage(&state) }
            // What failed may have been the reading of the rows.
            state[keyPath: path].refresh = .idle
            return [observe(), refresh(force: true, &state)]
        case .scrolled(let id):
            return viewport.scroll(to: id) ? observe() : loadPageIfNeeded(&state)
        }
    }

    /// Keeps the window around a row that was opened by other means than the list, such as a Next button.
    ///
    /// Give the row's `key` in its `Window`, and it is found however far away it is.
    public func reveal(_ id: ListRow.ID, at key: (any Hashable & Sendable)?, _ state: inout S.State) -> Effect<S> {
        viewport.reveal(id, at: key.map(ListSource.Key.init)) ? observe() : loadPageIfNeeded(&state)
    }

    /// Refreshes stale rows, and repeats a page that failed, when the connection or the app comes back.
    public func react(to signal: Signal, _ state: inout S.State) -> Effect<S> {
        signal == .wentOffline ? .none : refresh(force: false, &state)
    }

    private func observe() -> Effect<S> {
        .whileStarted(id: id(of: nil)) { [self, query = source.observe(viewport.anchor, viewport.rowsAbove)] update in
            do {
                for try await snapshot in query { update.step { self.apply(snapshot, &$0) } }
            } catch let error where !(error is CancellationError) {
                update { [path] in
                    $0[keyPath: path].isLoaded = true
                    $0[keyPath: path].fail(\.refresh, with: SyncFailure(error))
                }
            }
        }
    }

    private func apply(_ snapshot: ListSource.Snapshot, _ state: inout S.State) -> Effect<S> {
        viewport.show(snapshot)
        var list = state[keyPath: path]
        list.rows = snapshot.rows
        list.anchor = viewport.anchorID
        list.hasEarlier = snapshot.hasEarlier
        list.hasLater = snapshot.hasLaterStored || snapshot.hasMorePages
        list.isLoaded = true
        for status in finished { list[keyPath: status] = .idle }
        finished = []
        state[keyPath: path] = list
        storeOwnRows(snapshot.ownRows, &state)
        return viewport.followFocus() ? observe() : loadPageIfNeeded(&state)
    }

    private func refresh(force: Bool, _ state: inout S.State) -> Effect<S> {
        guard let refresh = source.refresh else { return .none }
        if state[keyPath: path].refresh == .loading, !finished.contains(\.refresh), isForced || !force { return .none }
        isForced = force
        if case .failed = state[keyPath: path].more { state[keyPath: path].more = .idle }
        viewport.allowPages()
        return load(\.refresh, &state) { try await refresh(force) }
    }

    private func retryPage(_ state: inout S.State) -> Effect<S> {
        guard case .failed = state[keyPath: path].more else { return .none }
        return loadPage(&state)
    }

    private func loadPageIfNeeded(_ state: inout S.State) -> Effect<S> {
        let list = state[keyPath: path]
        // After a failed refresh a page would most likely fail too, so it waits for the user to scroll.
        let mayLoad =
            list.more == .idle && (list.refresh == .idle || (list.refresh != .loading && viewport.hasScrolled))
        return mayLoad && viewport.takeDemandForPage() ? loadPage(&state) : .none
    }

    private func loadPage(_ state: inout S.State) -> Effect<S> {
        load(\.more, &state) { [pager = source.pager] in try await pager?.loadMore() }
    }

    private func load(_ status: Status, _ state: inout S.State, _ work: @escaping @MainActor () async throws -> Void)
        -> Effect<S>
    {
        finished.remove(status)
        state[keyPath: path][keyPath: status] = .loading
        return .run(id: id(of: status)) { [self] update in
            do {
                try await work()
                update.step { _ in
                    self.finished.insert(status)
                    return self.observe()
                }
            } catch let error where !(error is CancellationError) {
                update { [path] in $0[keyPath: path].fail(status, with: SyncFailure(error)) }
            }
        }
    }

    /// Effect IDs that no other list of the screen has.
    private func id(of status: Status?) -> String {
        let job = status.map { $0 == \.refresh ? "refresh" : "more" } ?? "rows"
        return "list \(UInt(bitPattern: ObjectIdentifier(self))) \(job)"
    }
}
