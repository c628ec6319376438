import Foundation
import HeadlinesLibrary
import HeadlinesScreens
import TandemAccounts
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
        let sender = Thread {
            for count in (0...).lazy.prefix(while: { _ in !Thread.current.isCancelled }) {
                let sent = ContinuousClock.now
                DispatchQueue.main.async {
                    let rows = timeline.state.list.rows
                    let id = rows.isEmpty ? "" : rows[count % rows.count].id
                    timeline.send(count % 50 == 0 ? .toggledStar(id: id) : .list(.scrolled(to: id)))
                    reporter.yield((ContinuousClock.now - sent) / .seconds(1))
                }
                Thread.sleep(forTimeInterval: 0.005)
            }
        }
        sender.start()
        _ = try await engine.library.refresher.refresh(.due)
        try await engine.library.articles.finishIndexing()
        sender.cancel()
        reporter.finish()
        navigation.destroy()
        var all: [Double] = []
        for await delay in delays { all.append(delay) }
        return all
    }
}
