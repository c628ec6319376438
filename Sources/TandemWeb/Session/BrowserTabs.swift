import TandemEssentials

/// The open browser tabs, kept within ``Limits``.
@MainActor
final class BrowserTabs {
    private let app: WebApp
    private let pictures: Pictures
    private let isPaired: (_ device: String) -> Bool
    private var tabs: [String: BrowserTab] = [:]
    private var isClosed = false

    init(_ app: WebApp, pictures: Pictures, isPaired: @escaping (String) -> Bool) {
        self.isPaired = isPaired
        self.app = app
        self.pictures = pictures
    }

    subscript(id: String) -> BrowserTab? { tabs[id] }

    /// Opens a tab, or returns nil if the limit is reached and all are in view. One that is out of view gives way,
    /// and will come back by its address.
    func add(for device: String?) -> BrowserTab? {
        if tabs.count >= Limits.tabs {
            guard let oldest = tabs.values.filter({ !$0.isInView }).min(by: { $0.lastSeen < $1.lastSeen })
            else { return nil }
            remove(oldest)
        }
        guard !isClosed else { return nil }
        let tab = BrowserTab(app, pictures: pictures, device: device, isPaired: isPaired)
        tabs[tab.id] = tab
        return tab
    }

    /// Gives `tab` a stream. It lasts if there is room, which is made unless the tab is only polling.
    func connect(_ tab: BrowserTab, isPolling: Bool) -> EventStream {
        let others = tabs.values.filter { $0 !== tab && $0.isStreaming }
        let stream = tab.connect()
        if others.count >= Limits.lastingStreams {
            (isPolling ? tab : others.min { $0.lastUsed < $1.lastUsed })?.switchToPolling()
        }
        return stream
    }

    func announce(picture path: String) {
        for tab in tabs.values { tab.announce(picture: path) }
    }

    /// Stops the screens of tabs whose page has fallen silent, and closes those that have been so for long.
    func sweep(at now: ContinuousClock.Instant = .now) {
        closeUnpaired()
        for tab in tabs.values {
            if tab.isStreaming {
                tab.lastSeen = now
            } else if now - tab.lastSeen > Limits.idleTab {
                remove(tab)
            } else if now - tab.lastSeen > Limits.silence {
                tab.hide()
            }
        }
    }

    func closeUnpaired() { tabs.values.filter(\.isUnpaired).forEach(remove) }

    func closeForGood() {
        isClosed = true
        tabs.values.forEach(remove)
    }

    private func remove(_ tab: BrowserTab) {
        tabs[tab.id] = nil
        tab.close()
    }
}
