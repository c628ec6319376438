import Foundation
import TandemDatabase
import Testing

struct RecordTests {
    private struct Note: Codable, Equatable {
        var id: Int
        var text: String?
    }

    private struct Everything: Codable, Equatable {
        enum Size: String, Codable { case small }

        var flag = true
        var big = Int64.min
        var byte: UInt8 = 255
        var real = 0.1
        var text = "'\"; \0 🐈"
        var empty = ""
        var bytes = Data([0, 255])
        var noBytes = Data()
        var date = Date(timeIntervalSince1970: 1_700_000_000.5)
        var url = URL(string: "https://example.com/a?b=c")
        var size = Size.small
        var list = ["a", "b"]
        var nested = Note(id: 1)
        var absent: Date?
    }

    private let database = Database.inMemory(migrations: [Scratch.notes])

    @Test(arguments: ["txet", "Text_", "texxt"])
    func aMisspeltColumnOfAnOptionalPropertyIsNamed(column: String) async throws {
        let error = await #expect(throws: DatabaseError.self) {
            try await database.read { try $0.fetchOne(Note.self, "SELECT 1 AS id, 'Hi' AS \(name: column)") }
        }
        #expect(error?.description.contains("property text has no column, and column \(column) no property") == true)
    }

    @Test(arguments: ["rank", "next", "texts"])
    func aQueryMayLeaveOutTheColumnOfAnOptionalProperty(other: String) async throws {
        let note = try await database.read { try $0.fetchOne(Note.self, "SELECT 1 AS id, 2 AS \(name: other)") }
        #expect(note == Note(id: 1))
    }

    @Test func everyKindOfPropertySurvivesARoundTrip() async throws {
        let columns = Mirror(reflecting: Everything()).children.compactMap(\.label).joined(separator: ", ")
        let fetched = try await database.write { db in
            try db.executeScript("CREATE TABLE everything (\(columns))")
            try db.insert([Everything(), Everything(absent: .distantPast)], into: "everything")
            return try db.fetchAll(Everything.self, "SELECT * FROM everything")
        }
        #expect(fetched == [Everything(), Everything(absent: .distantPast)])
    }

    @Test func anUpsertWritesOnlyWhatDiffersAndKeepsOtherColumns() async throws {
        let changes = try await database.write { db in
            try db.executeScript("ALTER TABLE notes ADD isStarred; INSERT INTO notes VALUES (1, 'a', 1), (2, 'b', 1)")
            let notes = [Note(id: 1, text: "a"), Note(id: 2), Note(id: 3)]
            return [try db.upsert(notes, into: "notes"), try db.upsert(notes, into: "notes")]
        }
        #expect(changes == [2, 0])
        #expect(try await database.strings("SELECT id FROM notes WHERE isStarred AND text IS NULL") == ["2"])
    }

    @Test func valuesNeverBecomeSQL() async throws {
        let (text, nothing) = ("'); DROP TABLE notes; --", String?.none)
        try await database.run("INSERT INTO notes VALUES (1, \(text)), (2, \(nothing))")
        #expect(try await database.strings("SELECT id FROM notes WHERE text IN \(set: [text, "\"]"])") == ["1"])
        #expect(
            try await database.strings("SELECT id FROM notes WHERE id IN \(set: 2...50000) AND text IS NULL") == ["2"])
    }

    @Test func aRowThatDoesNotFitNamesItsColumn() async throws {
        let error = await #expect(throws: DatabaseError.self) {
            try await database.read { try $0.fetchAll(Note.self, "SELECT NULL AS id") }
        }
        #expect(error?.description.contains("column id") == true)
    }

    @Test func aWriteThatThrowsRollsBack() async throws {
        let error = await #expect(throws: DatabaseError.self) {
            try await database.write { try $0.insert([Note(id: 1), Note(id: 1)], into: "notes") }
        }
        #expect(error?.reason == .constraint)
        try await database.run("INSERT INTO notes VALUES (2, 'b')")
        #expect(try await database.strings("SELECT id FROM notes") == ["2"])
    }

    @Test func aReadCannotWrite() async throws {
        let scratch = Scratch()
        for database in [database, scratch.database()] {
            await #expect(throws: DatabaseError.self) {
                try await database.read { try $0.execute("DELETE FROM notes") }
            }
            try await database.run("DELETE FROM notes")
        }
    }

    @Test func aStatementMayRunInsideItself() async throws {
        let pairs = try await database.write { db in
            try db.insert([Note(id: 1), Note(id: 2)], into: "notes")
            return try db.fetchAll("SELECT id FROM notes") { outer in
                try db.fetchAll("SELECT id FROM notes") { outer.int(0) * 10 + $0.int(0) }
            }
        }
        #expect(pairs == [[11, 12], [21, 22]])
    }
}
