import Foundation
import TandemHTTP
import TandemScreens
import TandemTesting
import TestSupport
import Testing

@testable import TicketsEngine

/// Whole journeys on the sample, through a navigation.
@MainActor @Suite(.timeLimit(.minutes(2))) struct ScreenTests {
    private let folder: TemporaryFolder
    private let app: Tickets
    private let navigation: Navigation

    init() throws {
        folder = try TemporaryFolder()
        app = Tickets.sample(folder: folder.url)
        navigation = Navigation(app)
    }

    private func top<S: Screen>(_ type: S.Type, of window: Navigation? = nil) async throws -> Store<S> {
        let window = window ?? navigation
        try await waitUntil("\(type) is on top") { window.entries.last?.store is Store<S> }
        let store = try #require(window.entries.last?.store as? Store<S>)
        store.appear()
        return store
    }

    private func signedIn() async throws -> Store<TicketsScreen> {
        try await top(SignInScreen.self).send(.submitted(token: Secret("any")))
        let list = try await top(TicketsScreen.self)
        try await waitUntil { list.state.tickets.count == 5 && list.state.list.refresh == .idle }
        return list
    }

    private func confirm(_ title: String, on store: Store<some Screen>) async throws {
        try await waitUntil("“\(title)” is asked") { store.dialog?.title == title }
        store.answer(try #require(store.dialog).id, isConfirmed: true)
    }

    @Test func theListFiltersAndSearches() async throws {
        let list = try await signedIn()
        list.send(.chose(filter: .closed))
        try await waitUntil { list.state.tickets.map(\.byline) == ["#3 · closed · tomás", "#1 · closed · noor"] }
        list.send(.typed(query: "pigeons"))
        try await waitUntil { list.state.list.placeholder == .empty }
        #expect(list.state.emptyText == "No closed tickets match.")
        list.send(.chose(filter: .all))
        try await waitUntil { list.state.tickets.map(\.title) == ["Net the brassicas"] }
    }

    @Test func aNewTicketNeedsATitleAndIsThenSent() async throws {
        let list = try await signedIn()
        list.send(.tappedNew)
        let editor = try await top(EditorScreen.self)
        editor.send(.saved)
        #expect(editor.state.title.error == "A ticket needs a title.")
        editor.send(.typedTitle(text: " Oil the shears "))
        for _ in 0..<2 { editor.send(.saved) }
        try await waitUntil { list.state.tickets.first?.byline == "#8 · open · ada" && navigation.entries.count == 1 }
        #expect(list.state.tickets.prefix(2).map(\.title) == ["Oil the shears", "Plan the summer watering rota"])
    }

    @Test func aTicketIsCommentedOnEditedAndDeleted() async throws {
        let list = try await signedIn()
        list.send(.opened(id: "2"))
        let ticket = try await top(TicketScreen.self)
        ticket.send(.typedComment(text: "Planed."))
        ticket.send(.sentComment)
        try await waitUntil { ticket.state.thread?.comments.map(\.author) == ["tomás", "noor", "ada"] }

        ticket.send(.tappedEdit)
        let editor = try await top(EditorScreen.self)
        try await waitUntil { editor.state.title.text == "The gate sticks" }
        editor.send(.typedBody(text: "Not saved"))
        editor.send(.cancelled)
        try await confirm("Discard your changes?", on: editor)

        ticket.send(.tappedDelete)
        try await confirm("Delete this ticket?", on: ticket)
        try await waitUntil { navigation.link == "/" && list.state.tickets.count == 4 }
    }

    @Test func signingOutClosesEveryWindow() async throws {
        let list = try await signedIn()
        let other = Navigation(app)
        other.open(link: "/tickets/2")
        _ = try await top(TicketScreen.self, of: other)
        list.send(.tappedSignOut)
        try await confirm("Sign out?", on: list)
        for window in [navigation, other] { _ = try await top(SignInScreen.self, of: window) }
        #expect(try await app.account == nil)
        #expect(
            try !FileManager.default.contentsOfDirectory(atPath: folder.url.path).contains { $0.hasPrefix("account") })
    }

    @Test(arguments: ["gitea.example/git", " HTTPS://Gitea.Example/git/ ", "https://gitea.example/git/api/v1"])
    func anAddressIsTakenAsPeopleTypeIt(typed: String) throws {
        #expect(try Location.server(typed: typed) == address("https://gitea.example/git"))
    }

    @Test(arguments: [
        "", "ftp://gitea.example", "https://ada:hunter2@gitea.example", "https://gitea.example?token=hunter2",
    ])
    func aBadAddressIsRefusedAndNotRepeated(typed: String) {
        let error = #expect(throws: TicketsError.self) { try Location.server(typed: typed) }
        #expect(error?.description.contains("hunter2") == false)
    }
}
