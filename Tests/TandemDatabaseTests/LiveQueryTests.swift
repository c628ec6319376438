import Foundation
import TandemEssentials
import Testing

@testable import TandemDatabase

@Suite(.timeLimit(.minutes(2)))
struct LiveQueryTests {
    private let scratch = Scratch()
    private let runs = Locked(0)
    private let database: Database

    init() { database = scratch.database() }

    private func count(of table: String) -> LiveQuery<Int?>.AsyncIterator {
        database.observe { db in
            runs.withLock { $0 += 1 }
            return try db.fetchOne(Int.self, "SELECT count(*) FROM \(name: table)")
        }.makeAsyncIterator()
    }

    /// Whether a query that read `table` would run again after `write`.
    private func wakes(_ table: String, _ write: @escaping @Sendable (Connection) throws -> Void) async throws -> Bool {
        try await database.write { db in
            try write(db)
            return db.changedTables.touches(Interest(tables: [table]))
        }
    }

    @Test func anIgnoredColumnAloneWakesNoQuery() async throws {
        try await database.write {
            try $0.executeScript("CREATE TABLE tally (name, count); INSERT INTO tally VALUES (1, 1)")
        }
        let ignored = database.observe { _ in 0 }.ignoring(updatesOf: "Count", in: "Tally").ignored
        let changes: [(SQL, wakes: Bool)] = [
            ("UPDATE tally SET count = 2", false), ("UPDATE tally SET count = 3, name = 2", true),
            ("INSERT INTO tally VALUES (5, 5)", true), ("DELETE FROM tally", true),
        ]
        for (change, wakes) in changes {
            let isTouched = try await database.write { db in
                try db.execute(change)
                return db.changedTables.touches(Interest(tables: ["tally"], ignored: ignored))
            }
            #expect(isTouched == wakes)
        }
    }

    @Test func commitsMadeWhileTheConsumerIsBusyCostOneRun() async throws {
        var counts = count(of: "notes")
        #expect(try await counts.next() == 0)
        for _ in 0..<20 { try await database.run("INSERT INTO notes (text) VALUES ('a')") }
        #expect(try await counts.next() == 20)
        #expect(runs.withLock { $0 } == 2)
    }

    @Test func aCommitToAnotherTableDoesNotRunIt() async throws {
        var counts = count(of: "notes")
        _ = try await counts.next()
        #expect(counts.last?.tables == ["notes"])
        #expect(try await !wakes("notes") { try $0.execute("INSERT INTO tags VALUES ('a')") })
        #expect(try await !wakes("notes") { try $0.execute("UPDATE notes SET text = 'no row has this'") })
        #expect(try await wakes("notes") { try $0.execute("INSERT INTO Notes (text) VALUES ('a')") })
    }

    @Test func anEqualResultIsNotDelivered() async throws {
        try await database.run("INSERT INTO notes VALUES (1, 'a')")
        var counts = count(of: "notes")
        _ = try await counts.next()
        try await database.run("UPDATE notes SET text = 'b'")
        let writer = Task {
            while runs.withLock({ $0 }) < 2 { await Task.yield() }
            try await database.run("INSERT INTO notes VALUES (2, 'c')")
        }
        #expect(try await counts.next() == 2)
        try await writer.value
    }

    @Test(arguments: ["notes", "tags"]) func seesInsertsAndABareDeleteWithOrWithoutRowID(table: String) async throws {
        var counts = count(of: table)
        _ = try await counts.next()
        try await database.run(table == "tags" ? "INSERT INTO tags VALUES ('a')" : "INSERT INTO notes DEFAULT VALUES")
        #expect(try await counts.next() == 1)
        try await database.run("DELETE FROM \(name: table)")
        #expect(try await counts.next() == 0)
    }

    @Test func seesWritesByTriggersCascadesAndReturningStatements() async throws {
        try await database.write {
            try $0.executeScript(
                """
                CREATE TRIGGER tag AFTER INSERT ON notes BEGIN INSERT INTO tags VALUES (new.text); END;
                CREATE TABLE links (note REFERENCES notes ON DELETE CASCADE);
                """)
        }
        #expect(try await wakes("tags") { try $0.execute("INSERT INTO notes VALUES (1, 'a')") })
        #expect(
            try await wakes("links") { _ = try $0.fetchOne(Int.self, "INSERT INTO links VALUES (1) RETURNING note") })
        #expect(try await wakes("links") { try $0.execute("DELETE FROM notes") })
    }

    @Test func seesAnotherProcessesWrite() async throws {
        var counts = count(of: "notes")
        _ = try await counts.next()
        try await scratch.database().run("INSERT INTO notes (text) VALUES ('a')")
        #expect(try await counts.next() == 1)
    }

    @Test func endsWhenCancelled() async throws {
        let query = database.observe { try $0.fetchAll(String.self, "SELECT text FROM notes") }
        let (started, start) = AsyncStream.makeStream(of: Void.self)
        let observer = Task { try await query.reduce(into: 0) { count, _ in (count, _) = (count + 1, start.yield()) } }
        for await _ in started { break }
        observer.cancel()
        #expect(try await observer.value == 1)
    }
}
