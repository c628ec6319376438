import Foundation
import TandemDatabase
import TandemHTTP
import TandemScreens
import TandemSync
import TandemTesting
import Testing

@testable import ContactsEngine

@MainActor
final class ContactsTests {
    private let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    private let server = ScriptedTransport()

    deinit { try? FileManager.default.removeItem(at: folder) }

    private func synced() async throws -> Contacts {
        let app = Contacts(folder: folder, transport: server)
        await server.reply(
            .text(
                """
                {"results": [
                  {"login": {"uuid": "z"}, "name": {"first": "Zoë", "last": "Strauß"}, "email": "zs?cc=x@example.com",
                   "phone": "(272) 790-0888", "nat": "DE", "location": {"city": "Köln", "postcode": 50667}},
                  {"login": {"uuid": "a"}, "name": {"first": "ada"}, "email": "countess@example.com",
                   "cell": "+44 20 7946", "nat": "?", "location": {"postcode": "N1 9GU"}, "picture": null}
                ]}
                """))
        _ = try await app.sync()
        return app
    }

    private func top<S: Screen>(_ type: S.Type, of navigation: Navigation) throws -> Store<S> {
        let store = try #require(navigation.entries.last?.store as? Store<S>)
        store.appear()
        return store
    }

    @Test(arguments: [
        ("zoe strauss", ["z"]), ("z", ["z"]), ("COUNT", ["a"]), ("countess@example.com", ["a"]),
        ("example", ["a", "z"]),
        ("2727900888", ["z"]), ("790-08", ["z"]), ("900", ["z"]), ("+44 (20)", ["a"]), ("zoe 0888", ["z"]), ("\"*", []),
    ])
    func searchFindsNamesEmailsAndDigits(typed: String, ids: [String]) async throws {
        #expect(try await synced().search(typed).map(\.id) == ids)
    }

    @Test func aPersonShowsWhatIsKnownAndCanBeMadeAFavourite() async throws {
        try await TestStore.run(PersonScreen(id: "z", directory: synced().directory)) { store in
            try await store.receive {
                $0.id = "z"
                ($0.isLoaded, $0.name, $0.flag) = (true, "Zoë Strauß", "🇩🇪")
                $0.fields = [
                    PersonField(label: "Email", value: "zs?cc=x@example.com", link: "mailto:zs%3Fcc%3Dx@example.com"),
                    PersonField(label: "Phone", value: "(272) 790-0888", link: "tel:2727900888"),
                    PersonField(label: "Lives in", value: "Köln"),
                ]
            }
            try store.send(.toggledFavourite)
            try await store.receive { $0.isFavourite = true }
        }
    }

    @Test func aFavouriteWhoLeavesTheServerStaysAmongTheFavourites() async throws {
        let app = try await synced()
        try await app.directory.toggleFavourite("z")
        await server.reply(.text(#"{"results": []}"#))
        _ = try await app.sync()
        #expect(try await app.people().isEmpty)
        #expect(try await app.search("example").map(\.id) == ["z"])
        let navigation = Navigation(app)
        navigation.selectTab(1)
        let favourites = try top(PeopleScreen.self, of: navigation)
        try await waitUntil { favourites.state.list.rows.map(\.id) == ["z"] }
    }

    @Test func typingNarrowsTheListAndClearingRestoresIt() async throws {
        let navigation = Navigation(try await synced())
        let people = try top(PeopleScreen.self, of: navigation)
        try await waitUntil { people.state.list.rows.map(\.badge) == ["🇩🇪", nil] }
        people.send(.typed(query: "ad"))
        try await waitUntil { people.state.list.rows.map(\.id) == ["a"] }
        people.send(.typed(query: ""))
        try await waitUntil { people.state.list.rows.map(\.id) == ["z", "a"] && people.state.list.refresh == .idle }
        people.send(.opened(id: "a"))
        #expect(navigation.link == "/people/a")
        #expect(await server.requests.count == 1)
    }

    @Test func linksLeadToTabsAndPeople() async throws {
        let navigation = Navigation(try await synced())
        for link in ["/favourites", "/favourites/z", "/", "/people/nobody"] {
            #expect(navigation.open(link: link) && navigation.link == link)
        }
        #expect(!navigation.open(link: "/people/a/b") && !navigation.open(link: "/other"))
        let person = try top(PersonScreen.self, of: navigation)
        try await waitUntil { person.state.missingText != nil }
    }

    @Test func theSampleIsMarkedAndHasDistinctPeopleWithPhotos() async throws {
        let app = Contacts.sample(folder: folder)
        #expect(try await app.sync().end == .complete)
        let people = try await app.people()
        #expect(Set(people.map(\.name)).count == 240 && people.allSatisfy { $0.flag != nil })
        #expect(try await app.file(for: Picture(url: try #require(people[0].photo))).pathExtension == "png")
        #expect(try top(PeopleScreen.self, of: Navigation(app)).state.title == "Sample people")
    }

    @Test nonisolated func itsPagerSurvivesTheFaultSimulation() async throws {
        let simulation = PagingSimulation(
            migrations: Directory.migrations, policy: .mirror,
            respond: { request, rows in
                let page = rows.dropFirst(((Int(request.query("page") ?? "") ?? 1) - 1) * 3).prefix(3)
                let people = page.map { RandomUser.Person(login: .init(uuid: $0.id), name: .init(first: $0.text)) }
                return HTTPResponse(body: try JSONEncoder().encode(RandomUser.Page(results: people)))
            },
            makePager: { Directory(database: $0, client: $1, limit: 5000, pageSize: 3, now: { Date() }).pager },
            listed: { db in
                try db.fetchAll("SELECT id, name FROM tandemListItems JOIN people ON id = item ORDER BY position") {
                    ($0.string(0), $0.string(1))
                }
            },
            own: { try $1.execute("UPDATE people SET isFavourite = 1 WHERE id = \($0)") },
            owned: { try $0.fetchAll(String.self, "SELECT id FROM people WHERE isFavourite") })
        for seed in SeededGenerator.seeds.prefix(100) { try await simulation.run(seed: seed) }
    }
}
