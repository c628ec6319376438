import Foundation
import TandemHTTP
import TandemScreens
import TandemTesting
import Testing

@MainActor
struct StoreTests {
    @Test func anIntentSentFromWithinAnotherWaitsItsTurn() {
        var itself: Store<Scripted>?
        let store = Store(
            Scripted(onIntent: { intent, state in
                if intent == .tapped { for text in ["a", "b"] { itself?.send(.typed(text)) } }
                state.notes.append("\(intent)")
                return .none
            }))
        itself = store
        defer { store.destroy() }
        store.send(.tapped)
        #expect(store.state.notes == ["tapped", #"typed("a")"#, #"typed("b")"#])
    }

    @Test func aWatcherHearsAtOnceThenOfChangesOnlyUntilItCancels() {
        let store = Store(
            Scripted(onIntent: { intent, state in
                if intent == .tapped { state.count += 1 }
                return .none
            }))
        var seen: [Int] = []
        let subscription = store.watch { seen.append(store.state.count) }
        [.tapped, .typed("no change"), .tapped].forEach(store.send)
        subscription.cancel()
        store.send(.tapped)
        #expect(seen == [0, 1, 2])
    }

    @Test func aScreenStartsOnceAndADestroyedOneIgnoresEverything() {
        let count: @MainActor (inout Scripted.State) -> Effect<Scripted> = { state in
            state.count += 1
            return .none
        }
        let store = Store(Scripted(onStart: count, onIntent: { count(&$1) }))
        var stages = [store.lifecycle]
        for step in [store.appear, store.disappear, store.appear, store.destroy, store.appear] {
            step()
            stages.append(store.lifecycle)
        }
        store.send(.tapped)
        #expect(stages == [.created, .started, .stopped, .started, .destroyed, .destroyed])
        #expect(store.state.count == 1)
    }

    @Test func aHiddenScreenHearsOnlyTheNetChangeWhenShownAgain() {
        let store = Store(Scripted())
        store.appear()
        store.setOnline(false)
        store.setForeground(false)
        [true, false, true].forEach(store.setOnline)
        #expect(store.state.notes == ["wentOffline"])
        store.setForeground(true)
        #expect(store.state.notes == ["wentOffline", "cameOnline", "enteredForeground"])
    }

    @Test func aMessageIsDeliveredOnce() {
        let store = Store(Scripted(onIntent: { _, _ in .message("Done", actionTitle: "Undo", action: .tapped) }))
        store.send(.tapped)
        #expect(store.takeMessage() == Message("Done", actionTitle: "Undo", action: .tapped))
        #expect(store.takeMessage() == nil)
    }

    @Test func theLogHasIntentsAndChangesButNoSecrets() async {
        let (lines, log) = AsyncStream<String>.makeStream()
        let screen = Scripted(onIntent: { _, state in
            state.count = 7
            return .none
        })
        Store(screen, log: { log.yield($0) }).send(.signedIn(password: Secret("hunter2")))
        log.finish()
        var all: [String] = []
        for await line in lines { all.append(line) }
        #expect(all == ["Scripted ← signedIn(password: <secret>)", "Scripted: count: 0 → 7"])
    }

    @Test func aSecretComesInAsJSONButNeverGoesOut() throws {
        let intent = try Wire.decode(Scripted.Intent.self, from: Data(#"{"signedIn":{"password":"pw"}}"#.utf8))
        #expect(intent == .signedIn(password: Secret("pw")))
        #expect(throws: EncodingError.self) { try Wire.encode(intent) }
    }

    @Test func aListSurvivesJSON() throws {
        var list = ListState()
        list.more = .failed(message: "“No” \u{0} 🐈")
        list.rows = [
            ListRow(
                id: "1", title: "</b>", detail: [TextRun("a", isHighlighted: true)], picture: Picture(url: "x"),
                time: Date(timeIntervalSince1970: 1_700_000_000.5))
        ]
        #expect(try Wire.decode(ListState.self, from: Wire.encode(list)) == list)
    }
}
