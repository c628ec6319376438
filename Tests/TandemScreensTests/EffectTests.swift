import TandemScreens
import TandemTesting
import Testing

@MainActor
struct EffectTests {
    private struct Fault: Error {}

    @Test func ofDebouncedEffectsOnlyTheLatestRuns() async throws {
        let screen = Scripted(onIntent: { intent, _ in
            .run(id: "search", after: .seconds(1)) { update in update { $0.notes.append("\(intent)") } }
        })
        try await TestStore.run(screen) { store in
            try store.send(.typed("t"))
            try store.send(.typed("tea"))
            try await store.clock.advanceWhenSleeping(by: .seconds(1))
            try await store.receive { $0.notes = [#"typed("tea")"#] }
        }
    }

    @Test(arguments: ["cancel", "replace", "destroy", "release"])
    func anEffectThatHasBeenEndedIsCancelledAndCannotChangeTheState(by ending: String) async throws {
        var (hasBegun, hasEnded) = (false, false)
        let lingering = Effect<Scripted>.run(id: "job") { update in
            hasBegun = true
            try? await TestClock().sleep(for: .seconds(1))
            update { $0.count = 1 }
            hasEnded = true
        }
        let other: Effect<Scripted> = ending == "cancel" ? .cancel(id: "job") : .run(id: "job") { _ in }
        var store: Store? = Store(Scripted(onIntent: { intent, _ in intent == .tapped ? lingering : other }))
        store?.send(.tapped)
        try await waitUntil { hasBegun }
        switch ending {
        case "destroy": store?.destroy()
        case "release": store = nil
        default: store?.send(.typed(""))
        }
        try await waitUntil { hasEnded }
        #expect(store?.state.count == (ending == "release" ? nil : 0))
    }

    @Test func anObservationPausesWhileStoppedAndBeginsAfresh() async throws {
        var feeds: [AsyncStream<Int>.Continuation] = []
        let screen = Scripted(onStart: { _ in .observe(AsyncStream<Int> { feeds.append($0) }) { $0.count = $1 } })
        try await TestStore.run(screen) { tester in
            try await waitUntil { feeds.count == 1 }
            feeds[0].yield(1)
            try await tester.receive { $0.count = 1 }
            tester.store.disappear()
            feeds[0].yield(2)
            tester.store.appear()
            try await waitUntil { feeds.count == 2 }
            feeds[1].yield(3)
            try await tester.receive { $0.count = 3 }
        }
    }

    @Test func anEscapedErrorBecomesAMessage() async throws {
        try await TestStore.run(Scripted(onStart: { _ in .run { _ in throw Fault() } })) { store in
            try await store.receive(Message("Fault()"))
        }
    }
}
