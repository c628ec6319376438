import Foundation
import TandemDatabase
import TandemHTTP
import TandemSync

/// The stored people. The network only writes here, through `pager`, and screens only read from here.
struct Directory: Sendable {
    static let migrations = [
        .tandemLists,
        Migration(
            "people",
            sql: """
                CREATE TABLE people (
                    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, email TEXT NOT NULL,
                    phone TEXT NOT NULL, mobile TEXT NOT NULL, place TEXT NOT NULL, nationality TEXT NOT NULL,
                    photo TEXT, isFavourite INTEGER NOT NULL DEFAULT 0
                );
                \(searchIndex.schema)
                CREATE TRIGGER forgetPerson AFTER DELETE ON people BEGIN
                    DELETE FROM peopleSearch WHERE rowid = old.number;
                END;
                """),
        Migration(
            "favouriteTimes",
            sql: """
                CREATE TABLE favouriteTimes (id TEXT PRIMARY KEY REFERENCES people (id) ON DELETE CASCADE, time REAL NOT NULL)
                """),
    ]

    let database: Database
    let pager: Pager
    private let now: @Sendable () -> Date

    init(database: Database, client: HTTPClient, limit: Int, pageSize: Int = 100, now: @escaping @Sendable () -> Date) {
        self.database = database
        self.now = now
        let client = client.reportingErrorBodies
        // The server has an order of its own, so those who have left are known only when a pass reaches the end.
        pager = Pager(
            "people", in: database, policy: .mirror, freshness: .minutes(60), now: now,
            source: .numbered(size: pageSize) { number in
                let sent = try await client.send(RandomUser.people(page: number, results: pageSize, seed: "tandem"))
                let room = max(0, limit - (number - 1) * pageSize)
                let isCapped = sent.results.count > room || (sent.results.count == room && room == pageSize)
                return Page(sent.results.prefix(room).map(Person.init), end: isCapped ? .capped : nil)
            },
            store: .upsert(into: "people", keeping: "isFavourite", then: Self.index))
    }

    /// Everyone, in the server's order.
    var everyone: Window<Int64, Contact> { pager.window(of: Contact.self, from: "people") }

    func contact(_ id: String) -> LiveQuery<Contact?> {
        database.observe { try $0.fetchOne(Contact.self, "SELECT * FROM people WHERE id = \(id)") }
    }

    func toggleFavourite(_ id: String) async throws {
        try await database.write { try Self.setFavourite(id, to: "NOT isFavourite", at: now(), in: $0) }
    }

    /// Sets what the user chose earlier in a browser, unless they have chosen since. Returns what holds now.
    func setFavourite(_ id: String, to isFavourite: Bool, madeAt time: Date) async throws -> Bool? {
        try await database.write { db in
            let later: SQL = "SELECT 1 FROM favouriteTimes WHERE id = \(id) AND time BETWEEN \(time) AND \(now())"
            if try db.fetchOne(Int.self, later) == nil {
                try Self.setFavourite(id, to: "\(isFavourite)", at: time, in: db)
            }
            return try db.fetchOne(Bool.self, "SELECT isFavourite FROM people WHERE id = \(id)")
        }
    }

    private static func setFavourite(_ id: String, to value: SQL, at time: Date, in db: Connection) throws {
        try db.execute("UPDATE people SET isFavourite = \(value) WHERE id = \(id)")
        try db.execute("REPLACE INTO favouriteTimes SELECT id, \(time) FROM people WHERE id = \(id)")
    }

    func photosOfFavourites() async throws -> Set<String> {
        try await database.read {
            Set(try $0.fetchAll(String.self, "SELECT photo FROM people WHERE isFavourite AND photo IS NOT NULL"))
        }
    }
}

extension HTTPClient {
    /// randomuser.me can answer 200 with `{"error": "…"}`, which must never pass for a page with nobody on it.
    fileprivate var reportingErrorBodies: HTTPClient {
        struct Complaint: Decodable { let error: String }
        return intercepted { request, send in
            let response = try await send(request)
            guard response.status == 200, let complaint = try? response.json(Complaint.self) else { return response }
            throw SyncFailure(.server, message: "The directory reported an error: \(complaint.error.prefix(300))")
        }
    }
}
