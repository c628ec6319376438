import Foundation
import TandemScreens
import TandemTesting
import Testing

@testable import HeadlinesScreens

/// Headlines as a shell sees it: one navigation, whose screens are all shown. Whatever passes goes through JSON.
@MainActor
final class AppWindow {
    let navigation: Navigation
    let engine: HeadlinesEngine

    init(_ stand: Newsstand, at link: String, restoring saved: Data? = nil) {
        engine = HeadlinesEngine(stand.setup)
        navigation = Navigation(engine, restoring: saved)
        if saved == nil { #expect(navigation.open(link: link)) }
    }

    func store<S: Screen>(_ screen: S.Type) throws -> Store<S> {
        for entry in navigation.entries { entry.store.appear() }
        return try #require(navigation.entries.compactMap { $0.store as? Store<S> }.last)
    }

    func send<S: Screen>(_ screen: S.Type, _ intent: S.Intent) throws {
        try store(screen).send(json: Wire.encode(intent, revealingSecrets: true))
    }

    @discardableResult
    func state<S: Screen>(of screen: S.Type, line: Int = #line, when condition: (S.State) -> Bool) async throws
        -> S.State
    {
        try await waitUntil("\(screen) opened, at line \(line)") {
            navigation.entries.contains { $0.store is Store<S> }
        }
        try await waitUntil("line \(line) held of \(String(describing: try? store(screen).state))") {
            condition(try store(screen).state)
        }
        let state = try store(screen).state
        let json = try Wire.encode(state)
        #expect(try Wire.encode(Wire.decode(S.State.self, from: json)) == json)
        return state
    }

    func message<S: Screen>(of screen: S.Type) async throws -> Message<S.Intent> {
        try await waitUntil("\(screen) had a message") { try store(screen).hasMessage }
        return try #require(try store(screen).takeMessage())
    }

    func wait(forLink link: String) async throws {
        try await waitUntil("the link was \(link), not \(navigation.link)") { navigation.link == link }
    }
}
