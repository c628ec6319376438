import Foundation
import TandemScreens
import TandemTesting
import Testing

/// A form that asks before its text is lost.
private struct Draft: Screen {
    enum Intent: Codable, Equatable {
        case typed(String)
        case opened(Int)
        case cancelled
    }

    let initialState = FormField()
    let router: Router<Int>

    func handle(_ intent: Intent, _ state: inout FormField) -> Effect<Self> {
        switch intent {
        case .typed(let text):
            state.text = text
            return .none
        case .opened(let number): return .navigate { router.push(number) }
        case .cancelled: return .navigate(router.back)
        }
    }

    func questionBeforeClosing(_ state: FormField) -> Dialog? {
        if state.text == "saving" { return .alert("Wait") }
        return state.text.isEmpty ? nil : .confirmation("Discard \(state.text)?", button: "Discard")
    }
}

/// Numbered drafts, on the root that the last of `roots` names.
private struct Desk: AppEngine {
    var roots: AsyncStream<Int>?

    final class Root: RootCoordinator {
        var root = 0
        var tabs: [Tab<Int>] { [Tab(root)] }
        let router: Router<Int>

        init(router: Router<Int>) { self.router = router }

        func destination(for route: Int) -> Destination { .screen(Draft(router: router)) }
        func routes(for link: Link) -> [Int]? { link.path.compactMap { Int($0) } }
        func link(for routes: [Int]) -> Link { Link(path: routes.map(String.init)) }
    }

    func makeCoordinator(router: Router<Int>) -> Root {
        let root = Root(router: router)
        if let roots { router.startOver(onEach: roots) { [weak root] in root?.root = $0 } }
        return root
    }
}

extension Navigation {
    fileprivate var drafts: [Store<Draft>] { entries.compactMap { $0.store as? Store<Draft> } }

    fileprivate func answer(_ title: String, _ isConfirmed: Bool) throws {
        let dialog = try #require(drafts.last?.dialog)
        #expect(dialog.title == title)
        drafts.last?.answer(dialog.id, isConfirmed: isConfirmed)
    }
}

@MainActor
struct DialogTests {
    private let deleting = Scripted { _ in
        .none
    } onIntent: { _, _ in
        .confirm("Delete?", button: "Delete", then: .run { update in update { $0.count += 1 } })
    }

    @Test func aConfirmationStartsItsEffectOnlyIfConfirmed() async throws {
        try await TestStore.run(deleting) { store in
            try store.send(.tapped)
            try await store.answer("Delete?", isConfirmed: false)
            try store.send(.tapped)
            try await store.answer("Delete?", isConfirmed: true)
            try await store.receive { $0.count = 1 }
        }
    }

    @Test func aDoubleTapAsksOnceAndAStaleAnswerDoesNothing() throws {
        let store = Store(deleting)
        for _ in 0..<2 { store.send(.tapped) }
        let first = try #require(store.dialog)
        store.answer(first.id, isConfirmed: false)
        #expect(store.dialog == nil)
        store.send(.tapped)
        store.answer(first.id, isConfirmed: true)
        #expect(store.dialog != nil && store.unfinishedEffects.isEmpty)
    }

    @Test func aTestFailsOnADialogThatItDoesNotAnswer() async {
        await #expect(throws: TestStore<Scripted>.Failure.self) {
            try await TestStore.run(deleting) { try $0.send(.tapped) }
        }
    }

    @Test(arguments: ["back", "its own move", "a link", "another row"])
    func everyWayOfClosingAsksFirst(way: String) throws {
        let navigation = Navigation(Desk())
        navigation.open(link: "/0/1")
        navigation.drafts[1].send(.typed("one"))
        for isConfirmed in [false, true] {
            #expect(navigation.link == "/0/1")
            switch way {
            case "back": navigation.close(navigation.entries[1].id)
            case "its own move": navigation.drafts[1].send(.cancelled)
            case "a link": navigation.open(link: "/0")
            default: navigation.drafts[0].send(.opened(2))
            }
            try navigation.answer("Discard one?", isConfirmed)
        }
        #expect(navigation.link == (way == "another row" ? "/0/2" : "/0"))
    }

    @Test func eachScreenAsksInTurnFromTheTopAndAnAlertKeepsItOpen() throws {
        let navigation = Navigation(Desk())
        navigation.open(link: "/0/1/2/3")
        navigation.drafts[1].send(.typed("saving"))
        navigation.drafts[2].send(.typed("two"))
        navigation.back(to: navigation.entries[0].id)
        try navigation.answer("Discard two?", true)
        try navigation.answer("Wait", true)
        #expect(navigation.link == "/0/1")
    }

    @Test func aFieldLosesItsErrorWhenItsTextChanges() {
        var field = FormField(" \n")
        #expect(field.require("Fill it in.") == false)
        #expect(field.error == "Fill it in.")
        field.text = " a "
        #expect(field.error == nil && field.trimmed == "a")
    }

    @Test func aListSaysWhatToShowInPlaceOfItsRows() {
        var list = ListState()
        #expect(list.placeholder == .loading)
        list.isLoaded = true
        #expect(list.placeholder == .empty)
        list.more = .loading
        #expect(list.placeholder == .loading)
        list.more = .failed(message: "No.")
        #expect(list.placeholder == .failed(message: "No."))
        list.rows = [ListRow(id: "1", title: "")]
        #expect(list.placeholder == nil)
    }
}

@MainActor
struct StartingOverTests {
    private let roots = AsyncStream.makeStream(of: Int.self)

    @Test func theRootFollowsItsStreamWithoutAskingAndUsesNoIDTwice() async throws {
        let navigation = Navigation(Desk(roots: roots.stream))
        #expect(navigation.tabs.isEmpty)
        roots.continuation.yield(5)
        try await waitUntil { navigation.link == "/5" }
        let first = navigation.entries[0]
        navigation.drafts[0].send(.typed("unsaved"))
        roots.continuation.yield(6)
        try await waitUntil { navigation.link == "/6" }
        #expect(first.store.lifecycle == .destroyed && navigation.entries[0].id != first.id)
    }

    @Test func aSavedStackWaitsForTheRoot() async throws {
        let earlier = Navigation(Desk())
        earlier.open(link: "/0/1")
        let navigation = Navigation(Desk(roots: roots.stream), restoring: try earlier.saved())
        #expect(try navigation.saved() == earlier.saved())
        roots.continuation.yield(0)
        try await waitUntil { navigation.link == "/0/1" }
    }

    @Test func aLinkWaitsForTheSignInThatItsTabNeeds() async throws {
        let navigation = Navigation(Desk(roots: roots.stream))
        #expect(navigation.open(link: "/6/1"))
        roots.continuation.yield(5)
        try await waitUntil { navigation.link == "/5" }
        roots.continuation.yield(6)
        try await waitUntil { navigation.link == "/6/1" }
    }
}
