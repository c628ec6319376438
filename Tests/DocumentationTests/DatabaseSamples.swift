import Foundation
import TandemDatabase
import TestSupport
import Testing

/// The samples of docs/database.md.
struct DatabaseSamples {
    @Test func recordsAreWrittenAndFollowed() async throws {
        let temporary = try TemporaryFolder()
        let folder = temporary.url
        struct Person: Codable, Equatable {
            var id: Int
            var name: String
        }

        let people = Migration("people", sql: "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL)")
        let database = Database(file: folder.appending(path: "people.sqlite"), migrations: [people])

        try await database.write { db in _ = try db.upsert([Person(id: 1, name: "Ada")], into: "people") }

        // `for try await` gives its value now, and after each change.
        let everyone = database.observe { db in try db.fetchAll(Person.self, "SELECT * FROM people ORDER BY name") }
        #expect(try await everyone.current == [Person(id: 1, name: "Ada")])
    }

    @Test func aSearchIndexIsFilledSearchedAndSafeguarded() async throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "people.sqlite")
        let index = SearchIndex("peopleSearch")

        @Sendable func indexEveryone(_ db: Connection) throws {
            let names = try db.fetchAll("SELECT id, name FROM people") { (id: $0.int64(0), text: $0.string(1)) }
            try index.store(SearchIndex.entries(names), in: db)
        }

        @Sendable func names(matching typed: String, in db: Connection) throws -> [String] {
            try db.fetchAll(
                String.self,
                """
                SELECT name FROM peopleSearch JOIN people ON people.id = peopleSearch.rowid
                WHERE \(index.matches(SearchQuery(typed), in: db))
                """)
        }

        let table = "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, isFavourite INT)"
        let migrations = [Migration("people", sql: table), Migration("search", sql: index.schema)]
        var safeguards = Safeguards()
        safeguards.derived = [index.derivedTables(refill: indexEveryone)]
        safeguards.snapshots = SnapshotPlan(
            rows: ["people": "SELECT * FROM people WHERE isFavourite"],
            signature: "SELECT group_concat(id) FROM people WHERE isFavourite")
        safeguards.keptFlags = ["people": "isFavourite"]
        let database = Database(file: file, migrations: migrations, safeguards: safeguards)

        try await database.write { db in
            try db.execute("INSERT INTO people VALUES (1, 'Ada Lovelace', 1), (2, 'Alan Turing', 0)")
            try indexEveryone(db)
        }
        #expect(try await database.read { try names(matching: "love", in: $0) } == ["Ada Lovelace"])
        await database.shutDown()
    }
}
