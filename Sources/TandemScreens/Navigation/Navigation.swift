import Observation
import TandemEssentials

/// The open screens of one window, activity or browser tab. A shell draws ``tabs`` and reports what the user does.
@MainActor @Observable
public final class Navigation {
    /// The app's stacks. There are none while the root coordinator waits to hear who is signed in.
    public internal(set) var tabs: [TabStack] = []
    /// The index of the stack that is shown.
    public internal(set) var selectedTab = 0
    /// The entries of the stack that is shown.
    public var entries: [Entry] { tabs.indices.contains(selectedTab) ? tabs[selectedTab].entries : [] }

    let clock: any Clock<Duration>
    let log: Log?
    let root = Flow(navigation: nil)
    @ObservationIgnored var lastID = 0
    @ObservationIgnored var routesForLink: (Link) -> [any Codable & Hashable & Sendable]? = { _ in nil }
    @ObservationIgnored var routesForAddress: (String) -> [any Codable & Hashable & Sendable]? = { _ in nil }
    @ObservationIgnored var linkForRoutes: ([any Hashable]) -> Link = { _ in Link() }
    /// Sets `tabs` to the root coordinator's, restoring what it can.
    @ObservationIgnored var openTabs: (_ saved: Data?) -> Void = { _ in }
    @ObservationIgnored var pendingStart = PendingStart()
    @ObservationIgnored var rootFollower: Task<Void, Never>?
    /// The entry whose screen is making a move.
    @ObservationIgnored private var origin: Entry.ID?
    @ObservationIgnored private var device = (isForeground: true, isOnline: true)
    private let backgroundWork: BackgroundWork
    let watchers = Watchers()

    /// Opens an app at the roots of its tabs, or as it was when `saved` was taken.
    ///
    /// - Parameters:
    ///   - engine: The app.
    ///   - saved: From ``saved()``. As much of it is restored as this version of the app understands.
    ///   - clock: Times the delays of effects.
    ///   - log: Receives a line for each Intent and each change of State, with secrets left out.
    public init<Engine: AppEngine>(
        _ engine: Engine, restoring saved: Data? = nil, clock: any Clock<Duration> = ContinuousClock(), log: Log? = nil
    ) {
        self.clock = clock
        self.log = log
        backgroundWork = engine.backgroundWork
        root.navigation = self
        backgroundWork.noteForeground(of: self)
        let coordinator = engine.makeCoordinator(router: Router(flow: root))
        root.adopt(coordinator)
        routesForLink = { coordinator.routes(for: $0) }
        routesForAddress = { coordinator.routes(forAddress: $0) }
        linkForRoutes = { coordinator.link(for: $0.compactMap { $0 as? Engine.Root.Route }) }
        openTabs = { [unowned self] in restore($0, tabs: coordinator.tabs) }
        if pendingStart.isWaiting { pendingStart.saved = saved } else { openTabs(saved) }
    }

    deinit { rootFollower?.cancel() }

    /// Calls `changed` now, and after each change of the stacks or the selected tab, for views outside SwiftUI.
    public func watch(_ changed: @escaping @MainActor () -> Void) -> Subscription { watchers.add(changed) }

    /// The open entry with this ID, in any tab.
    public func entry(_ id: Entry.ID) -> Entry? { position(of: id).map { tabs[$0.tab].entries[$0.index] } }

    // MARK: What the user does

    /// Closes an entry and all above it, unless one of their screens asks first and the user cancels.
    ///
    /// It does nothing if the entry is closed already, or is the root of its tab.
    public func close(_ id: Entry.ID) {
        guard let (tab, index) = position(of: id), index > 0 else { return }
        setEntries(Array(tabs[tab].entries[..<index]), of: tab)
    }

    /// Closes every entry above this one. It does nothing if the entry is closed.
    public func back(to id: Entry.ID) {
        guard let (tab, index) = position(of: id) else { return }
        setEntries(Array(tabs[tab].entries[...index]), of: tab)
    }

    /// Shows another tab, as it was left.
    public func selectTab(_ index: Int) {
        guard tabs.indices.contains(index), index != selectedTab else { return }
        selectedTab = index
        watchers.notify()
    }

    // MARK: The device

    var isInForeground: Bool { device.isForeground }

    /// Says whether the app is in the foreground. In the background, every screen is stopped.
    public func setForeground(_ isForeground: Bool) {
        device.isForeground = isForeground
        if isForeground { backgroundWork.noteForeground(of: self) }
        for entry in tabs.flatMap(\.entries) { entry.hostedStore.setForeground(isForeground) }
    }

    /// Says whether the device has a connection.
    public func setOnline(_ isOnline: Bool) {
        device.isOnline = isOnline
        for entry in tabs.flatMap(\.entries) { entry.hostedStore.setOnline(isOnline) }
    }

    /// Closes every screen for good.
    public func destroy() {
        device.isForeground = false
        watchers.removeAll()
        rootFollower?.cancel()
        openTabs = { _ in }
        for entry in tabs.flatMap(\.entries) { entry.hostedStore.destroy() }
        tabs = []
    }

    // MARK: What coordinators do

    func move(to route: any Codable & Hashable & Sendable, in flow: Flow, replacing: Bool) {
        guard let id = origin ?? entries.last?.id, let (tab, index) = position(of: id) else { return }
        let stack = tabs[tab].entries
        // A flow that is already open is not opened twice.
        if let open = stack.first(where: { !$0.flows.isEmpty && $0.leads(to: route, in: flow) }) {
            if origin != nil { origin = open.id }
            return
        }
        let isReplacing = replacing && index > 0 && stack[index].owner === flow
        guard let destination = flow.destination(route) else { return }
        let covers = destination.presentation == .modal && !isReplacing
        let covered = covers ? stack[(index + 1)...].prefix { $0.presentation == .push } : []
        let kept = Array(stack[..<(isReplacing ? index : index + 1)] + covered)
        let isOpen = stack.count > kept.count && stack[kept.count].leads(to: route, in: flow)
        var entry = isOpen ? stack[kept.count] : makeEntry(route, in: flow, at: destination)
        if covers { entry.opener = id }
        // A second move by the same navigator call builds on the first.
        if origin != nil { origin = entry.id }
        setEntries(kept + [entry], of: tab)
    }

    func closeOrigin() {
        guard let id = origin ?? entries.last?.id, let (tab, index) = position(of: id), index > 0 else { return }
        if origin != nil { origin = tabs[tab].entries[index - 1].id }
        close(id)
    }

    func closeFlow(at id: Entry.ID, then deliver: (Entry) -> Void) {
        guard let (tab, index) = position(of: id), index > 0 else { return }
        let opener = tabs[tab].entries[index].opener.flatMap(entry) ?? tabs[tab].entries[index - 1]
        show(Array(tabs[tab].entries[..<index]), in: tab)
        moving(from: opener.id) { deliver(opener) }
    }

    func makeEntry(
        _ route: any Codable & Hashable & Sendable, in flow: Flow, id: Entry.ID? = nil
    ) -> Entry? {
        flow.destination(route).map { makeEntry(route, in: flow, at: $0, id: id) }
    }

    private func makeEntry(
        _ route: any Codable & Hashable & Sendable, in flow: Flow, at destination: Destination, id: Entry.ID? = nil
    ) -> Entry {
        let id = id ?? lastID + 1
        lastID = max(lastID, id)
        let built = destination.build(self, id)
        built.store.setForeground(device.isForeground)
        built.store.setOnline(device.isOnline)
        built.store.navigate = { [weak self] move in self?.moving(from: id, move) }
        return Entry(
            id: id, presentation: destination.presentation, hostedStore: built.store, route: route, owner: flow,
            flows: built.flows)
    }

    /// Changes a stack, once the user has agreed to each screen that would close and has a question.
    func setEntries(_ entries: [Entry], of tab: Int, agreed: Set<Entry.ID> = []) {
        let old = tabs[tab].entries
        let settled = agreed.union(entries.map(\.id))
        guard let index = old.lastIndex(where: { !settled.contains($0.id) && $0.hostedStore.asksBeforeClosing })
        else { return show(entries, in: tab) }
        let asker = old[index]
        show(Array(old[...index]), in: tab)
        selectTab(tab)
        asker.hostedStore.askToClose { [weak self] in
            // The stack may have changed under the question.
            guard let self, tabs.indices.contains(tab), tabs[tab].entries.last?.id == asker.id else { return }
            setEntries(entries, of: tab, agreed: agreed.union([asker.id]))
        }
    }

    private func show(_ entries: [Entry], in tab: Int) {
        let old = tabs[tab].entries
        let ids = entries.map(\.id)
        guard old.map(\.id) != ids else { return }
        tabs[tab].entries = entries
        for entry in old.reversed() where !ids.contains(entry.id) { entry.hostedStore.destroy() }
        watchers.notify()
    }

    private func moving(from id: Entry.ID, _ move: @MainActor () -> Void) {
        let outer = origin
        origin = id
        move()
        origin = outer
    }

    private func position(of id: Entry.ID) -> (tab: Int, index: Int)? {
        for tab in tabs.indices {
            if let index = tabs[tab].entries.firstIndex(where: { $0.id == id }) { return (tab, index) }
        }
        return nil
    }
}
