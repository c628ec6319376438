import HeadlinesLibrary
import HeadlinesScreens
import TandemAccounts
import TandemEssentials
import TandemScreens
import TandemURLSession

/// Scrolls and stars in an open timeline, an Intent every 5 ms, while a first refresh fills and indexes the library.
@MainActor
enum Intents {
    static func measure(in folder: URL) async throws -> [Double] {
        let engine = HeadlinesEngine(folder: folder, transport: URLSessionTransport(), secrets: InMemorySecretStore())
        let navigation = Navigation(engine)
        navigation.open(link: "/unread")
        guard let timeline = navigation.entries.last?.store as? Store<TimelineScreen> else {
            throw ProbeFailure(description: "The timeline did not open.")
        }
        for entry in navigation.entries { entry.store.appear() }
        let (delays, reporter) = AsyncStream.makeStream(of: Double.self)
        // A thread of its own, like a touch screen, so that a busy task pool cannot slow the sender and hide a delay.
        let isSending = Locked(true)
        DispatchQueue(label: "sender").async {
            for count in 0... {
                guard isSending.withLock({ $0 }) else { return }
                let sent = ContinuousClock.now
                DispatchQueue.main.async {
                    let rows = timeline.state.list.rows
                    let id = rows.isEmpty ? "" : rows[count % rows.count].id
                    timeline.send(count % 50 == 0 ? .toggledStar(id: id) : .list(.scrolled(to: id)))
                    reporter.yield((ContinuousClock.now - sent) / .seconds(1))
                }
                usleep(5000)
            }
        }
        _ = try await engine.library.refresher.refresh(.due)
        try await engine.library.articles.finishIndexing()
        isSending.withLock { $0 = false }
        reporter.finish()
        navigation.destroy()
        var all: [Double] = []
        for await delay in delays { all.append(delay) }
        return all
    }
}
