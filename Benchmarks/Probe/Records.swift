import TandemDatabase
import TandemEssentials

/// Ten columns: four texts, three integers, two real numbers and a flag.
struct Place: Codable, Equatable, Sendable {
    var id: Int64
    var name: String
    var street: String
    var town: String
    var note: String?
    var visits: Int
    var rating: Int
    var latitude: Double
    var longitude: Double
    var isOpen: Bool

    static let schema = """
        CREATE TABLE places (id INTEGER PRIMARY KEY, name TEXT NOT NULL, street TEXT NOT NULL, town TEXT NOT NULL,
            note TEXT, visits INTEGER NOT NULL, rating INTEGER NOT NULL, latitude REAL NOT NULL,
            longitude REAL NOT NULL, isOpen INTEGER NOT NULL)
        """
    static let insert = "INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
}

enum Records {
    static func measure(in folder: URL) async throws -> [String: Double] {
        let places = (1...100_000).map { (number: Int) in
            Place(
                id: Int64(number), name: "The place called \(number)", street: "\(number % 400) Harbour Road",
                town: "Town \(number % 90)",
                note: number % 3 == 0 ? nil : "A note of ordinary length on place \(number)",
                visits: number * 7, rating: number % 5, latitude: Double(number) / 1e4,
                longitude: Double(number) / -3e3,
                isOpen: number % 2 == 0)
        }
        var times: [String: Double] = [:]
        func measure(_ way: String, insert: () async throws -> Void, fetch: () async throws -> [Place]) async throws {
            var fetched: [Place] = []
            times["insert \(way)"] = try await seconds(of: insert)
            times["fetch \(way)"] = try await seconds { fetched = try await fetch() }
            guard fetched == places else { throw ProbeFailure(description: "The \(way) path changed the records.") }
        }
        func open(_ name: String) async throws -> Database {
            let database = Database(file: folder.appending(path: name), migrations: [Migration("1", sql: Place.schema)])
            _ = try await database.read { try $0.fetchOne(Int.self, "SELECT count(*) FROM places") }
            return database
        }

        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let raw = try RawSQLite(path: folder.appending(path: "c").path)
        try await measure("C") {
            try raw.insert(places)
        } fetch: {
            try raw.fetch()
        }

        let codable = try await open("codable")
        try await measure("Codable") {
            try await codable.write { try $0.insert(places, into: "places") }
        } fetch: {
            try await codable.read { try $0.fetchAll(Place.self, "SELECT * FROM places") }
        }

        let direct = try await open("direct")
        try await measure("direct") {
            try await direct.write { try insert(places, $0) }
        } fetch: {
            try await direct.read(fetch)
        }
        return times
    }

    private static func insert(_ places: [Place], _ db: Connection) throws {
        let insert = try db.prepare(Place.insert)
        for place in places {
            insert.bind(place.id, at: 0)
            insert.bind(place.name, at: 1)
            insert.bind(place.street, at: 2)
            insert.bind(place.town, at: 3)
            insert.bind(place.note, at: 4)
            insert.bind(place.visits, at: 5)
            insert.bind(place.rating, at: 6)
            insert.bind(place.latitude, at: 7)
            insert.bind(place.longitude, at: 8)
            insert.bind(place.isOpen, at: 9)
            try insert.execute()
        }
    }

    @Sendable private static func fetch(_ db: Connection) throws -> [Place] {
        try db.fetchAll("SELECT * FROM places") { row in
            Place(
                id: row.int64(0), name: row.string(1), street: row.string(2), town: row.string(3),
                note: row.optionalString(4),
                visits: row.int(5), rating: row.int(6), latitude: row.double(7), longitude: row.double(8),
                isOpen: row.bool(9))
        }
    }
}
