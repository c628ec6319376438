import TandemEssentials

/// What a navigation has been asked to show before its root coordinator could.
struct PendingStart {
    /// True until the coordinator has heard what its root should be.
    var isWaiting = false
    var saved: Data?
    var link: String?
}

extension Navigation {
    /// Opens the coordinator's tabs as they are now, in place of every open screen. No screen is asked.
    func startOver() {
        let closed = tabs.flatMap(\.entries)
        let start = pendingStart
        pendingStart = PendingStart()
        selectedTab = 0
        openTabs(start.saved)
        for entry in closed.reversed() { entry.hostedStore.destroy() }
        if let link = start.link { open(link: link) }
        watchers.notify()
    }

    func startOver<Value: Sendable>(onEach values: AsyncStream<Value>, _ apply: @escaping @MainActor (Value) -> Void) {
        pendingStart.isWaiting = tabs.isEmpty
        rootFollower?.cancel()
        rootFollower = Task { [weak self] in
            for await value in values where !Task.isCancelled {
                apply(value)
                self?.startOver()
            }
        }
    }
}
