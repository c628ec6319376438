import TandemEssentials
import TandemScreens

/// Follows one navigation on Kotlin's behalf. However often a State changes between two replies, it is sent once,
/// and only as far as it has changed.
@MainActor
final class NavigationMirror {
    private let navigation: Navigation
    private var stackSubscription: Subscription?
    private var screenSubscriptions: [Entry.ID: Subscription] = [:]
    private var haveStacksChanged = false
    private var changedScreens: Set<Entry.ID> = []
    /// The State that Kotlin has of each screen.
    private var sentStates: [Entry.ID: any Equatable & Encodable] = [:]

    var screenCount: Int { screenSubscriptions.count }

    init(_ navigation: Navigation) {
        self.navigation = navigation
        stackSubscription = navigation.watch { [weak self] in self?.haveStacksChanged = true }
    }

    func close() { navigation.destroy() }

    func perform(_ command: NavigationCommand) throws -> String? {
        switch command {
        case .send(let entry, let intent): try navigation.entry(entry)?.hostedStore.send(json: Data(intent.utf8))
        case .setVisible(let entry, true): navigation.entry(entry)?.store.appear()
        case .setVisible(let entry, false): navigation.entry(entry)?.store.disappear()
        case .answer(let entry, let dialog, let isConfirmed):
            navigation.entry(entry)?.hostedStore.answer(dialog, isConfirmed: isConfirmed)
        case .close(let entry): navigation.close(entry)
        case .back(let entry): navigation.back(to: entry)
        case .selectTab(let index): navigation.selectTab(index)
        case .setForeground(let isForeground): navigation.setForeground(isForeground)
        case .setOnline(let isOnline): navigation.setOnline(isOnline)
        case .openLink(let link): return String(navigation.open(link: link))
        case .openRoutes(let routes): return String(navigation.open(routesJSON: Data(routes.utf8)))
        case .save: return String(decoding: try navigation.saved(), as: UTF8.self)
        }
        return nil
    }

    /// What has changed since the last call, or nil if nothing has.
    func takeUpdate(handle: Handle) throws -> NavigationUpdate? {
        let stacks = haveStacksChanged ? takeStacks() : nil
        guard stacks != nil || !changedScreens.isEmpty else { return nil }
        defer { changedScreens = [] }
        do {
            let screens = try changedScreens.sorted().compactMap(navigation.entry).map(takeUpdate)
            return NavigationUpdate(handle: handle, stacks: stacks, screens: screens)
        } catch {
            // Kotlin gets none of this update, so the next one cannot build on it.
            sentStates = [:]
            throw error
        }
    }

    private func takeUpdate(of entry: Entry) throws -> NavigationUpdate.ScreenUpdate {
        let store = entry.hostedStore
        var update = NavigationUpdate.ScreenUpdate(entry: entry.id, messages: [], dialog: store.dialog)
        if let sent = sentStates[entry.id] {
            let patch = StatePatch.between(anything: sent, store.anyState)
            update.patch = try patch.map { String(decoding: try Wire.encode($0), as: UTF8.self) }
        } else {
            update.state = String(decoding: try store.encodedState(), as: UTF8.self)
        }
        sentStates[entry.id] = store.anyState
        while let message = try store.takeEncodedMessage() {
            update.messages.append(String(decoding: message, as: UTF8.self))
        }
        return update
    }

    private func takeStacks() -> NavigationUpdate.Stacks {
        haveStacksChanged = false
        let previous = screenSubscriptions
        screenSubscriptions = [:]
        for entry in navigation.tabs.flatMap(\.entries) {
            screenSubscriptions[entry.id] =
                previous[entry.id]
                ?? entry.store.watch { [weak self, id = entry.id] in self?.changedScreens.insert(id) }
        }
        sentStates = sentStates.filter { screenSubscriptions[$0.key] != nil }
        let tabs = navigation.tabs.map { tab in
            NavigationUpdate.Tab(
                title: tab.title, symbol: tab.symbol,
                entries: tab.entries.map {
                    NavigationUpdate.OpenEntry(
                        id: $0.id, screen: $0.hostedStore.screenName, presentation: $0.presentation)
                })
        }
        return NavigationUpdate.Stacks(tabs: tabs, selectedTab: navigation.selectedTab, link: navigation.link)
    }
}
