import TandemScreens
import Testing

@testable import TandemSwiftUI

@MainActor
struct StoreTests {
    enum Ending: CaseIterable { case failure, closing, cancelling }

    let store = Store(RoomScreen())

    @Test func aNoticeIsGivenOnceAndItsActionReachesTheScreen() throws {
        store.send(.tidied)
        let notice = try #require(store.takeNotice())
        #expect(store.takeNotice() == nil)
        #expect(notice.action?.title == "Undo")
        #expect(store.state.isTidy)
        notice.action?.perform()
        #expect(!store.state.isTidy)
    }

    @Test func onlyANoticeWithAnActionWaitsForVoiceOver() {
        store.post("Saved.")
        #expect(store.takeNotice()?.duration(withVoiceOver: true) != nil)
        store.send(.tidied)
        let notice = store.takeNotice()
        #expect(notice?.duration(withVoiceOver: true) == nil)
        #expect(notice?.duration(withVoiceOver: false) != nil)
    }

    @Test(arguments: Ending.allCases) func aRefreshIsAwaitedUntilItEnds(by ending: Ending) async {
        var hasReturned = false
        let refresh = Task {
            await store.send(.changed(.loading), awaiting: \.status)
            hasReturned = true
        }
        while store.state.status != .loading { await Task.yield() }
        store.send(.tidied)
        for _ in 0..<10 { await Task.yield() }
        #expect(!hasReturned)
        switch ending {
        case .failure: store.send(.changed(.failed(message: "Offline.")))
        case .closing: store.destroy()
        case .cancelling: refresh.cancel()
        }
        await refresh.value
    }
}
