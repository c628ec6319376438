import HeadlinesLibrary
import TandemEssentials
import TandemScreens

@MainActor
protocol FeedCareNavigator: AnyObject {
    func editFeed(_ id: Int64)
}

/// A feed that wants a look.
public struct CareRow: Codable, Equatable, Sendable {
    /// The feed's ID.
    public var id: Int64
    /// Its name.
    public var title: String
    /// What is wrong.
    public var reason: String
    /// Whether the next action is for it.
    public var isSelected: Bool
}

/// The feeds that have one kind of trouble.
public struct CareGroup: Codable, Equatable, Sendable {
    /// The kind, such as "Failing".
    public var title: String
    /// The feeds. There is at least one.
    public var rows: [CareRow]
}

/// The feeds that fail, have gone silent or repeat another, to be mended or removed together.
public struct FeedCareScreen: Screen {
    /// What the page shows.
    public struct State: Codable, Equatable, Sendable, FailureShowing {
        /// Whether the feeds have been looked at.
        public var isLoaded = false
        /// Empty if all is well.
        public var groups: [CareGroup] = []
        /// How many feeds are selected.
        public var selectedCount = 0
        /// How trying them again stands.
        public var status = LoadStatus.idle
        /// The kind of failure, while that has failed.
        public var failureKind: FailureKind?
    }

    /// What the user does on the page.
    public enum Intent: Codable, Equatable, Sendable {
        /// Selected a feed, or unselected it.
        case toggled(id: Int64)
        /// Selected a whole group or, if it was, none of it.
        case toggledGroup(title: String)
        /// Asked to fetch the selected feeds now.
        case tappedRetry
        /// Asked to remove them.
        case tappedRemove
        /// Asked for one feed's settings, which have its address.
        case tappedEditFeed(id: Int64)
        /// Undid a removal, or with nil the latest step.
        case undid(step: Int64?)
    }

    /// A page that has not loaded yet.
    public let initialState = State()
    let desk: Desk
    weak var navigator: (any FeedCareNavigator)?

    /// Follows the feeds.
    public func start(_ state: inout State) -> Effect<Self> {
        .observe(desk.library.subscriptions.care) { state, care in
            let selected = state.selectedIDs
            let groups = [("Failing", care.failing), ("Silent", care.silent), ("Duplicates", care.duplicates)]
            state.groups = groups.filter { !$1.isEmpty }.map { CareGroup(title: $0, rows: $1.map(CareRow.init)) }
            state.select(Set(selected))
            state.isLoaded = true
        }
    }

    /// Changes the selection, or acts on it.
    public func handle(_ intent: Intent, _ state: inout State) -> Effect<Self> {
        let selected = state.selectedIDs
        switch intent {
        case .toggled(let id):
            state.select(Set(selected).symmetricDifference([id]))
            return .none
        case .toggledGroup(let title):
            let group = Set(state.groups.first { $0.title == title }?.rows.map(\.id) ?? [])
            state.select(group.isSubset(of: selected) ? Set(selected).subtracting(group) : group.union(selected))
            return .none
        case .tappedRetry:
            return selected.isEmpty ? .none : .loading(\.status, &state) { try await retry(selected) }
        case .tappedRemove:
            guard !selected.isEmpty else { return .none }
            state.select([])
            return desk.perform { library in
                .offering(try await library.subscriptions.remove(feedIDs: selected), action: { .undid(step: $0) })
            }
        case .tappedEditFeed(let id):
            return .navigate { navigator?.editFeed(id) }
        case .undid(let step):
            return desk.undo(step)
        }
    }

    private func retry(_ ids: [Int64]) async throws -> Effect<Self> {
        try await desk.library.subscriptions.retry(feedIDs: ids)
        let report = try await desk.engine.upkeep.refresh(.due).value
        if let outage = report.outage { throw outage }
        let failing = try await desk.library.subscriptions.all().filter { $0.failure != nil && ids.contains($0.id) }
        return .message("Tried \(ids.count.counting("feed")) again, and \(ids.count - failing.count) answered.")
    }
}

extension CareRow {
    fileprivate init(_ finding: FeedCare.Finding) {
        self.init(id: finding.feed.id, title: finding.feed.title, reason: finding.reason, isSelected: false)
    }
}

extension FeedCareScreen.State {
    fileprivate var selectedIDs: [Int64] { groups.flatMap(\.rows).filter(\.isSelected).map(\.id) }

    fileprivate mutating func select(_ ids: Set<Int64>) {
        for group in groups.indices {
            for row in groups[group].rows.indices {
                groups[group].rows[row].isSelected = ids.contains(groups[group].rows[row].id)
            }
        }
        selectedCount = selectedIDs.count
    }
}
