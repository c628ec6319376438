import Foundation
import TandemDatabase
import Testing

struct MigrationTests {
    private let scratch = Scratch()
    private let colours = Migration("colours", sql: "ALTER TABLE notes ADD COLUMN colour TEXT DEFAULT 'red'")

    private func reason(_ work: () async throws -> Void) async -> DatabaseError.Reason? {
        await #expect(throws: DatabaseError.self) { try await work() }?.reason
    }

    @Test func laterStepsApplyOnceAndKeepTheRows() async throws {
        try await scratch.database().run("INSERT INTO notes VALUES (1, 'a')")
        for _ in 0..<2 {
            #expect(
                try await scratch.database([Scratch.notes, colours]).strings("SELECT text || colour FROM notes") == [
                    "ared"
                ])
        }
    }

    @Test func aQueryThatRanBeforeAColumnWasAddedThenGivesTheColumn() async throws {
        struct Note: Decodable { var colour: String? }
        let database = scratch.database()
        try await database.run("INSERT INTO notes VALUES (1, 'a')")
        let colours = try await database.write { db in
            let before = try db.fetchOne(Note.self, "SELECT * FROM notes")
            try db.execute("ALTER TABLE notes ADD COLUMN colour TEXT DEFAULT 'red'")
            return [before?.colour, try db.fetchOne(Note.self, "SELECT * FROM notes")?.colour]
        }
        #expect(colours == [nil, "red"])
    }

    @Test func aFailingStepRollsBackTheWholeUpgrade() async throws {
        try await scratch.database().run("INSERT INTO notes VALUES (1, 'a')")
        let broken = Migration("broken", sql: "DELETE FROM notes; DROP TABLE absent")
        #expect(
            await reason { try await scratch.database([Scratch.notes, colours, broken]).open() }
                == .migrationFailed("broken"))
        #expect(try await scratch.database().strings("SELECT text FROM notes") == ["a"])
        #expect(try await scratch.database().strings("SELECT name FROM pragma_table_info('notes')") == ["id", "text"])
    }

    @Test func rebuildingATableKeepsTheRowsThatReferToIt() async throws {
        let links = Migration(
            "links",
            sql: """
                CREATE TABLE links (note REFERENCES notes ON DELETE CASCADE);
                INSERT INTO notes VALUES (1, 'a'); INSERT INTO links VALUES (1);
                """)
        let rebuild = Migration(
            "rebuild",
            sql: """
                CREATE TABLE copy (id INTEGER PRIMARY KEY); INSERT INTO copy SELECT id FROM notes;
                DROP TABLE notes; ALTER TABLE copy RENAME TO notes;
                """)
        #expect(try await scratch.database([Scratch.notes, links, rebuild]).strings("SELECT note FROM links") == ["1"])
    }

    @Test func aNewerVersionsFileIsRefusedAndUntouched() async throws {
        let newer = scratch.database([Scratch.notes, colours])
        try await newer.run("INSERT INTO notes (text) VALUES ('a')")
        await newer.close()
        let before = try Data(contentsOf: scratch.file)
        #expect(await reason { try await scratch.database().run("DELETE FROM notes") } == .newerVersion)
        #expect(await reason { _ = try await scratch.database().strings("SELECT text FROM notes") } == .newerVersion)
        #expect(try Data(contentsOf: scratch.file) == before)
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.folder.path) == ["test.sqlite"])
    }

    @Test func manyOpenersAtOnceMigrateOnce() async throws {
        let writers = (0..<6).map { _ in
            Task { try await scratch.database([Scratch.notes, colours]).run("INSERT INTO notes (text) VALUES ('a')") }
        }
        for writer in writers { try await writer.value }
        #expect(try await scratch.database([Scratch.notes, colours]).strings("SELECT text FROM notes").count == 6)
    }

    @Test func damageStopsAllWritingEvenToSoundTables() async throws {
        let database = scratch.database()
        try await database.run("INSERT INTO notes VALUES (1, 'a')")
        let page = try await database.read {
            try $0.fetchOne(
                Int.self, "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size WHERE name = 'notes'")
        }
        await database.close()
        var bytes = try Data(contentsOf: scratch.file)
        bytes[try #require(page)] = 0xFF
        try bytes.write(to: scratch.file)
        #expect(await reason { _ = try await database.strings("SELECT text FROM notes") } == .damaged)
        #expect(await reason { try await database.run("INSERT INTO tags VALUES ('a')") } == .damaged)
        await database.close()
        #expect(try Data(contentsOf: scratch.file) == bytes)
    }

    @Test func aFileThatIsNoDatabaseIsLeftAlone() async throws {
        try FileManager.default.createDirectory(at: scratch.folder, withIntermediateDirectories: true)
        let text = Data(String(repeating: "Not a database. ", count: 100).utf8)
        try text.write(to: scratch.file)
        #expect(await reason { try await scratch.database().open() } == .damaged)
        #expect(try Data(contentsOf: scratch.file) == text)
    }
}
