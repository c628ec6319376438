import Foundation
import TandemDatabase
import Testing

/// Backups, snapshots and repair, as an app other than Headlines would use them.
struct KeepingTests {
    private static let migrations = [
        Migration(
            "notes",
            sql: """
                CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT NOT NULL, isPinned INTEGER NOT NULL DEFAULT 0);
                CREATE TABLE lengths (length INTEGER NOT NULL);
                """)
    ]

    private let scratch = Scratch()
    private var backup: URL { scratch.folder.appending(path: "backup") }

    private func open(_ migrations: [Migration] = migrations) -> Database {
        var safeguards = Safeguards()
        safeguards.advice = "Choose Repair."
        safeguards.derived = [
            DerivedTables(["lengths"]) { try $0.execute("INSERT INTO lengths SELECT length(text) FROM notes") }
        ]
        safeguards.snapshots = SnapshotPlan(
            rows: ["notes": "SELECT * FROM notes WHERE isPinned"],
            signature: "SELECT group_concat(id) FROM notes WHERE isPinned")
        safeguards.keptFlags = ["notes": "isPinned"]
        return Database(file: scratch.file, migrations: migrations, safeguards: safeguards)
    }

    /// Stores a pinned note and another, and writes over the first page of `table`.
    private func storeNotes(spoiling table: String) async throws {
        let database = open()
        try await database.run("INSERT INTO notes VALUES (1, 'pinned', 1), (2, 'loose', 0)")
        let page = try await database.read {
            try $0.fetchOne(Int.self, "SELECT rootpage FROM sqlite_master WHERE name = \(table)")
        }
        await database.shutDown()
        let pageSize = 16384
        let start = (try #require(page) - 1) * pageSize
        var content = try Data(contentsOf: scratch.file)
        content.replaceSubrange(start..<start + pageSize, with: Data(repeating: 0xA5, count: pageSize))
        try content.write(to: scratch.file)
    }

    @Test func commitsAskForTheDrivesOwnFlush() async throws {
        #expect(try await scratch.database().write { try $0.fetchOne(Int.self, "PRAGMA fullfsync") } == 1)
    }

    @Test func aLiveQueryGoesOnThroughARestore() async throws {
        let database = open()
        try await database.run("INSERT INTO notes (text) VALUES ('first')")
        try await database.backUp(to: backup)
        try await database.run("INSERT INTO notes (text) VALUES ('second')")
        var texts = database.observe { try $0.fetchAll(String.self, "SELECT text FROM notes") }.makeAsyncIterator()
        #expect(try await texts.next() == ["first", "second"])
        let replaced = try #require(try await database.restore(from: backup))
        #expect(try await texts.next() == ["first"])
        try await database.restore(from: replaced)
        #expect(try await texts.next() == ["first", "second"])
    }

    @Test func aRestoreIsRefusedUntilOthersHaveLetGo() async throws {
        let other = open()
        try await other.run("INSERT INTO notes (text) VALUES ('first')")
        try await other.backUp(to: backup)
        await #expect { try await open().restore(from: backup) } throws: { ($0 as? DatabaseError)?.reason == .busy }
        await other.close()
        #expect(try await open().restore(from: backup) != nil)
    }

    @Test func aBackupFromAnEarlierVersionIsUpgraded() async throws {
        let earlier = open()
        try await earlier.run("INSERT INTO notes (text) VALUES ('first')")
        try await earlier.backUp(to: backup)
        await earlier.shutDown()
        let colours = Migration("colours", sql: "ALTER TABLE notes ADD COLUMN colour TEXT DEFAULT 'red'")
        let later = open(Self.migrations + [colours])
        try await later.restore(from: backup)
        #expect(try await later.strings("SELECT text || colour FROM notes") == ["firstred"])
    }

    @Test func aDamagedDerivedTableIsRebuiltByTheReadThatMeetsIt() async throws {
        try await storeNotes(spoiling: "lengths")
        #expect(try await open().strings("SELECT length FROM lengths") == ["6", "5"])
    }

    @Test func otherDamageStopsWritesUntilARepairFillsTheGapFromTheSnapshot() async throws {
        try await storeNotes(spoiling: "notes")
        let database = open()
        let error = await #expect(throws: DatabaseError.self) { try await database.strings("SELECT text FROM notes") }
        #expect(error?.description.hasSuffix("Choose Repair.") == true)
        await #expect(throws: DatabaseError.self) { try await database.run("INSERT INTO lengths VALUES (1)") }

        let report = try await database.repair()
        #expect(report.damagedTables == ["notes"])
        #expect(report.rowsFromSnapshot == ["notes": 1])
        try await database.run("INSERT INTO notes (text) VALUES ('later')")
        #expect(try await database.strings("SELECT text FROM notes") == ["pinned", "later"])
    }

    @Test func nothingOpensADatabaseAgainOnceItIsShutDown() async throws {
        let database = scratch.database()
        try await database.run("INSERT INTO notes (text) VALUES ('first')")
        await database.shutDown()
        await #expect(throws: CancellationError.self) { try await database.run("DELETE FROM notes") }
        await #expect(throws: CancellationError.self) { try await database.strings("SELECT text FROM notes") }
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.folder.path) == ["test.sqlite"])
    }
}
